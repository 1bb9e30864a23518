"""Simon (Beaulieu et al., ePrint 2013/404, section 3) and Simeck (Yang et al., CHES 2015).

They share nothing with the gateware or the model, not even their tables of sizes and constants.
A block is (x, y) and a schedule is (k[i+m-1], ..., k[i]), highest word first.
"""

from abc import ABC, abstractmethod

import z3

from speckbox_proofs.families.words import rotated, words
from speckbox_proofs.prover.system import Term

_SIMON_Z = (
    "11111010001001010110000111001101111101000100101011000011100110",
    "10001110111110010011000010110101000111011111001001100001011010",
    "10101111011100000011010010011000101000010001111110010110110011",
    "11011011101011000110010111100000010010001010011100110100001111",
    "11010001111001101011011000100000010111000011001010010011101111",
)
#: The number of rounds T and the sequence j, by word size n and number of key words m.
_SIMON = {
    16: {4: (32, 0)},
    24: {3: (36, 0), 4: (36, 1)},
    32: {3: (42, 2), 4: (44, 3)},
    48: {2: (52, 2), 3: (54, 3)},
    64: {2: (68, 2), 3: (69, 3), 4: (72, 4)},
}
#: The number of rounds T and the sequence, first bit lowest, by word size n.
_SIMECK = {16: (32, 0x9A42BB1F), 24: (36, 0x9A42BB1F), 32: (44, 0x938BCA3083F)}


class _Feistel(ABC):
    def __init__(self, n: int, rounds: int, z: int) -> None:
        self.n, self.rounds, self.z = n, rounds, z

    def round(self, block: Term, schedule: Term, _i: Term) -> Term:
        """R_k(x, y) = (y ^ f(x) ^ k, x)."""
        x, y = words(block, self.n)
        return z3.Concat(y ^ self.f(x) ^ words(schedule, self.n)[-1], x)

    def step(self, schedule: Term, i: Term) -> Term:
        """k[i+m] = c ^ z[i] ^ k[i] ^ the family's own term, where c = 2^n - 4."""
        k = words(schedule, self.n)[::-1]
        z = z3.LShR(z3.BitVecVal(self.z, 128), z3.ZeroExt(128 - i.size(), i))
        constant = (2**self.n - 4) ^ z3.ZeroExt(self.n - 1, z3.Extract(0, 0, z))
        return z3.Concat(constant ^ k[0] ^ self.mixed(k), *k[:0:-1])

    def output(self, block: Term, _schedule: Term) -> Term:
        return block

    @abstractmethod
    def f(self, x: Term) -> Term:
        """The round function."""

    @abstractmethod
    def mixed(self, k: list[Term]) -> Term:
        """What the later words add to k[i+m], given k[i] to k[i+m-1]."""


class Simon(_Feistel):
    def __init__(self, block_bits: int, key_bits: int) -> None:
        n = block_bits // 2
        rounds, j = _SIMON[n][key_bits // n]
        super().__init__(n, rounds, int((2 * _SIMON_Z[j])[::-1], 2))

    def f(self, x: Term) -> Term:
        return (rotated(x, 1) & rotated(x, 8)) ^ rotated(x, 2)

    def mixed(self, k: list[Term]) -> Term:
        """(I ^ S^-1) S^-3 k[i+m-1], or with four words (I ^ S^-1)(S^-3 k[i+3] ^ k[i+1])."""
        term = rotated(k[-1], -3)
        if len(k) == 4:
            term ^= k[1]
        return term ^ rotated(term, -1)


class Simeck(_Feistel):
    def __init__(self, block_bits: int, _key_bits: int) -> None:
        super().__init__(block_bits // 2, *_SIMECK[block_bits // 2])

    def f(self, x: Term) -> Term:
        return (x & rotated(x, 5)) ^ rotated(x, 1)

    def mixed(self, k: list[Term]) -> Term:
        return self.f(k[1])
