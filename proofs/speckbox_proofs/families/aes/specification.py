"""AES-128 as FIPS 197 defines it. It shares no code and no table with the gateware or the model.

Byte 0 of a block or key is its lowest; byte r + 4c is in row r and column c.
"""

from collections.abc import Sequence
from functools import cache

import z3

from speckbox_proofs.families.words import words
from speckbox_proofs.prover.system import Term, high

#: x^8 + x^4 + x^3 + x + 1.
_MODULUS = 0x11B


def _product(a: int, b: int) -> int:
    """In GF(2^8)."""
    result = 0
    for at in reversed(range(8)):
        result = result << 1 ^ _MODULUS * (result >> 7) ^ a * (b >> at & 1)
    return result


def _substituted(byte: int) -> int:
    """The inverse b of `byte`, or zero; then b[i] ^ b[i+4] ^ b[i+5] ^ b[i+6] ^ b[i+7] ^ c[i]."""
    b = next((other for other in range(256) if _product(byte, other) == 1), 0)
    bits = (sum(b >> (i + ahead) % 8 & 1 for ahead in (0, 4, 5, 6, 7)) % 2 for i in range(8))
    return sum(bit << i for i, bit in enumerate(bits)) ^ 0x63


def _choice(values: Sequence[int], index: Term) -> Term:
    """The byte `values[index]`, of a value for every index."""
    level = [z3.BitVecVal(value, 8) for value in values]
    for at in range(index.size()):
        odd = high(z3.Extract(at, at, index))
        level = [z3.If(odd, b, a) for a, b in zip(level[::2], level[1::2], strict=True)]
    return level[0]


@cache
def _sbox() -> tuple[Term, Term]:
    byte = z3.BitVec("sbox.byte", 8)
    return byte, _choice([_substituted(value) for value in range(256)], byte)


def sbox(byte: Term) -> Term:
    variable, result = _sbox()
    return z3.substitute(result, (variable, byte))


def bytes_of(value: Term) -> list[Term]:
    return words(value, 8)[::-1]


def _xtime(byte: Term) -> Term:
    carry = z3.If(high(z3.Extract(7, 7, byte)), z3.BitVecVal(_MODULUS % 256, 8), 0)
    return z3.Concat(z3.Extract(6, 0, byte), z3.BitVecVal(0, 1)) ^ carry


class Aes:
    """A round starts by adding its key, so the last key is added to the output."""

    rounds = 10

    def __init__(self, block_bits: int, key_bits: int) -> None:
        if (block_bits, key_bits) != (128, 128):
            raise ValueError("only AES-128 is stated")

    def round(self, block: Term, schedule: Term, i: Term) -> Term:
        """AddRoundKey, SubBytes, ShiftRows and, in all but the last round, MixColumns."""
        s = self.sub_bytes(block, schedule)
        columns = [[s[r + 4 * ((c + r) % 4)] for r in range(4)] for c in range(4)]
        shifted = [byte for column in columns for byte in column]
        mixed = [
            _xtime(a[r]) ^ _xtime(a[r - 3]) ^ a[r - 3] ^ a[r - 2] ^ a[r - 1]
            for a in columns
            for r in range(4)
        ]
        return z3.If(i == self.rounds - 1, z3.Concat(shifted[::-1]), z3.Concat(mixed[::-1]))

    def output(self, block: Term, schedule: Term) -> Term:
        return block ^ schedule

    def step(self, schedule: Term, i: Term) -> Term:
        """w[j] = w[j-4] ^ w[j-1], with SubWord(RotWord(w[j-1])) ^ Rcon for the first of four."""
        powers = [1]
        while len(powers) < 2 ** i.size():
            powers.append(_product(powers[-1], 2))
        new = [z3.Concat(self.sub_word(schedule)[::-1]) ^ z3.ZeroExt(24, _choice(powers, i))]
        for word in words(schedule, 32)[::-1]:
            new.append(word ^ new[-1])
        return z3.Concat(new[:0:-1])

    def sub_bytes(self, block: Term, schedule: Term) -> list[Term]:
        return [sbox(byte) for byte in bytes_of(block ^ schedule)]

    def sub_word(self, schedule: Term) -> list[Term]:
        """SubWord(RotWord()) of the key's last word."""
        a = bytes_of(schedule)[12:]
        return [sbox(byte) for byte in (*a[1:], a[0])]
