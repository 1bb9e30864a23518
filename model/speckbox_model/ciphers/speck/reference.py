"""SPECK, after Beaulieu et al., "The SIMON and SPECK Families of Lightweight Block Ciphers"."""

from speckbox_model.ciphers.speck import SpeckSpec
from speckbox_model.parts.two_words import TwoWordCipher


class Cipher(TwoWordCipher):
    """SPECK under one key. A block is x above y; a key is l[m-2], ..., l[0] above k[0]."""

    def __init__(self, spec: SpeckSpec, key: int) -> None:
        super().__init__(spec)
        self._spec = spec
        k, *words = (key >> (i * self._bits) & self._mask for i in range(spec.key_words))
        self.round_keys = [k]
        for i in range(spec.rounds - 1):
            word, k = self._round(words[i], k, i)
            words.append(word)
            self.round_keys.append(k)

    def _round(self, x: int, y: int, k: int) -> tuple[int, int]:
        x = (self._rotate_left(x, -self._spec.alpha) + y & self._mask) ^ k
        return x, self._rotate_left(y, self._spec.beta) ^ x

    def _unround(self, x: int, y: int, k: int) -> tuple[int, int]:
        y = self._rotate_left(x ^ y, -self._spec.beta)
        return self._rotate_left((x ^ k) - y & self._mask, self._spec.alpha), y
