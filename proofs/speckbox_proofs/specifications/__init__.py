"""Each cipher family's specification, stated apart from its gateware."""

from collections.abc import Callable, Mapping

import z3

from speckbox_model.specs import CipherSpec
from speckbox_proofs.engine.btor import UnsupportedError
from speckbox_proofs.engine.evaluate import to_python
from speckbox_proofs.specifications.aes import Aes
from speckbox_proofs.specifications.feistel import Simeck, Simon
from speckbox_proofs.specifications.speck import Speck
from speckbox_proofs.specifications.statement import Statement

#: By family: the statement for a block size and a key size, in bits.
STATEMENTS: Mapping[str, Callable[[int, int], Statement]] = {
    "speck": Speck,
    "simon": Simon,
    "simeck": Simeck,
    "aes": Aes,
}


def statement_of(spec: CipherSpec) -> Statement:
    if spec.family not in STATEMENTS:
        raise UnsupportedError(f"The {spec.family} family has no statement of its specification.")
    return STATEMENTS[spec.family](spec.block_bits, spec.key_bits)


def encryption(spec: CipherSpec) -> Callable[[int, int], int]:
    """The statement run on numbers: a function from key and plaintext to ciphertext."""
    statement = statement_of(spec)
    block, schedule = z3.BitVec("block", spec.block_bits), z3.BitVec("schedule", spec.key_bits)
    i = z3.BitVec("i", statement.rounds.bit_length())
    run = to_python(
        [block, schedule, i], [statement.round(block, schedule, i), statement.step(schedule, i)]
    )
    output = to_python([block, schedule], [statement.output(block, schedule)])

    def encrypt(key: int, text: int) -> int:
        for index in range(statement.rounds):
            text, key = run(text, key, index)
        return output(text, key)[0]

    return encrypt
