"""The operations on words that specifications take for granted."""

import z3

from speckbox_proofs.prover.system import Term


def rotated(word: Term, j: int) -> Term:
    """S^j, the left circular shift by j bits."""
    cut = -j % word.size()
    return z3.Concat(z3.Extract(cut - 1, 0, word), z3.Extract(word.size() - 1, cut, word))


def words(value: Term, bits: int) -> list[Term]:
    """`value` cut into words, highest first."""
    return [z3.Extract(top - 1, top - bits, value) for top in range(value.size(), 0, -bits)]
