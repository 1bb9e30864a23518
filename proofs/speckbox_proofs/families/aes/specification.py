"""AES as FIPS 197 defines it. It shares no code and no table with the gateware or the model.

Byte 0 of a block or key is its lowest; byte r + 4c is in row r and column c.
"""

from collections.abc import Sequence
from functools import cache, reduce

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


def sub_bytes(value: Term) -> list[Term]:
    return [sbox(byte) for byte in bytes_of(value)]


def joined(parts: Sequence[Term]) -> Term:
    """The first is the lowest."""
    return z3.Concat(*reversed(parts))


def shift_rows(s: Sequence[Term]) -> list[Term]:
    return [s[r + 4 * ((c + r) % 4)] for c in range(4) for r in range(4)]


def mix_columns(s: Sequence[Term]) -> list[Term]:
    return [
        _xtime(a[r]) ^ _xtime(a[r - 3]) ^ a[r - 3] ^ a[r - 2] ^ a[r - 1]
        for a in (s[at : at + 4] for at in range(0, 16, 4))
        for r in range(4)
    ]


def round_key(schedule: Term) -> Term:
    return z3.Extract(127, 0, schedule)


class Aes:
    """A round starts by adding its key, so the last key is added to the output.

    The schedule of round i is Nk words of the expanded key, from w[4i] on.
    """

    def __init__(self, _block_bits: int, key_bits: int) -> None:
        self._nk = key_bits // 32
        self.rounds = self._nk + 6

    def round(self, block: Term, schedule: Term, i: Term) -> Term:
        """AddRoundKey, SubBytes, ShiftRows and, in all but the last round, MixColumns."""
        return self.diffused(sub_bytes(block ^ round_key(schedule)), i)

    def diffused(self, substituted: Sequence[Term], i: Term) -> Term:
        """The rest of round `i`, after SubBytes."""
        shifted = shift_rows(substituted)
        return z3.If(i == self.rounds - 1, joined(shifted), joined(mix_columns(shifted)))

    def output(self, block: Term, schedule: Term) -> Term:
        return block ^ round_key(schedule)

    def step(self, schedule: Term, i: Term) -> Term:
        """`i` must be a number."""
        return self.expanded(schedule, i.as_long())[0]

    def expanded(self, schedule: Term, i: int) -> tuple[Term, Term | None]:
        """Four turns of KeyExpansion's loop, and the word that they gave SubWord, if any."""
        nk, w, given = self._nk, words(schedule, 32)[::-1], None
        for j in range(nk + 4 * i, nk + 4 * i + 4):
            temp = w[-1]
            if j % nk == 0:
                first, *others = sub_bytes(given := temp)
                temp = joined([*others, first]) ^ reduce(_product, [2] * (j // nk - 1), 1)
            elif nk > 6 and j % nk == 4:
                temp = joined(sub_bytes(given := temp))
            w.append(w[-nk] ^ temp)
        return joined(w[4:]), given
