"""The form in which a cipher family states its specification."""

from typing import Protocol

import z3

from speckbox_proofs.prover.system import Term


class Statement(Protocol):
    """An iterated block cipher, as functions on z3 bit-vectors.

    The schedule starts as the key, and has its width. Round i uses the schedule after i steps.
    Decryption needs no statement: it is whatever undoes encryption.
    """

    @property
    def rounds(self) -> int: ...

    def round(self, block: Term, schedule: Term, i: Term, /) -> Term:
        """The block after round `i`."""

    def output(self, block: Term, schedule: Term, /) -> Term:
        """The ciphertext, from the block and schedule that the last round leaves."""

    def step(self, schedule: Term, i: Term) -> Term:
        """The schedule of round i + 1, from that of round `i`."""


def encrypted(statement: Statement, key: Term, block: Term) -> Term:
    """The whole cipher, with its rounds unrolled."""
    for index in range(statement.rounds):
        i = z3.BitVecVal(index, statement.rounds.bit_length())
        block, key = statement.round(block, key, i), statement.step(key, i)
    return statement.output(block, key)
