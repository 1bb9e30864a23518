"""What Simon and Simeck have in common: everything but one term of the key schedule."""

from abc import abstractmethod

from speckbox_model.ciphers.feistel import FeistelSpec
from speckbox_model.parts.two_words import TwoWordCipher


class FeistelCipher(TwoWordCipher):
    """A cipher under one key. A block is x above y; a key is k[m-1], ..., k[1] above k[0]."""

    def __init__(self, spec: FeistelSpec, key: int) -> None:
        super().__init__(spec)
        self._spec = spec
        keys = [key >> (i * self._bits) & self._mask for i in range(spec.key_words)]
        for i, z in enumerate(spec.z):
            keys.append(keys[i] ^ self._feedback(keys[i:]) ^ (self._mask - 3) ^ z)
        self.round_keys = keys

    @abstractmethod
    def _feedback(self, keys: list[int]) -> int:
        """Given k[i] to k[i+m-1], what k[i+m] has besides k[i] and the constant."""

    def _f(self, word: int) -> int:
        a, b, c = (self._rotate_left(word, count) for count in self._spec.rotations)
        return (a & b) ^ c

    def _round(self, x: int, y: int, k: int) -> tuple[int, int]:
        return y ^ self._f(x) ^ k, x

    def _unround(self, x: int, y: int, k: int) -> tuple[int, int]:
        return y, x ^ self._f(y) ^ k
