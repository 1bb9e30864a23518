"""SPECK as Beaulieu et al. define it (ePrint 2013/404, section 4).

It shares nothing with the gateware or the model, not even their table of sizes.
"""

import z3

from speckbox_proofs.families.words import rotated, words
from speckbox_proofs.prover.system import Term

#: The number of rounds T, by word size n and number of key words m.
_ROUNDS = {
    16: {4: 22},
    24: {3: 22, 4: 23},
    32: {3: 26, 4: 27},
    48: {2: 28, 3: 29},
    64: {2: 32, 3: 33, 4: 34},
}


class Speck:
    """A block is (x, y) and a schedule is (l[i+m-2], ..., l[i], k[i]), highest word first."""

    def __init__(self, block_bits: int, key_bits: int) -> None:
        self.n = block_bits // 2
        self.rounds = _ROUNDS[self.n][key_bits // self.n]
        self.alpha, self.beta = (7, 2) if self.n == 16 else (8, 3)

    def round(self, block: Term, schedule: Term, _i: Term) -> Term:
        """R_k(x, y) = ((S^-alpha x + y) ^ k, S^beta y ^ (S^-alpha x + y) ^ k)."""
        x, y = words(block, self.n)
        k = words(schedule, self.n)[-1]
        return z3.Concat(
            (rotated(x, -self.alpha) + y) ^ k,
            rotated(y, self.beta) ^ (rotated(x, -self.alpha) + y) ^ k,
        )

    def step(self, schedule: Term, i: Term) -> Term:
        """l[i+m-1] = (k[i] + S^-alpha l[i]) ^ i, and k[i+1] = S^beta k[i] ^ l[i+m-1]."""
        *later, l_i, k_i = words(schedule, self.n)
        l_new = (k_i + rotated(l_i, -self.alpha)) ^ z3.ZeroExt(self.n - i.size(), i)
        return z3.Concat(l_new, *later, rotated(k_i, self.beta) ^ l_new)

    def output(self, block: Term, _schedule: Term) -> Term:
        return block
