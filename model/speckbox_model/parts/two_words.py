"""Ciphers whose block is two words, x above y, and whose round key is one."""

from abc import ABC, abstractmethod

from speckbox_model.specs import CipherSpec
from speckbox_model.trace import Step


class TwoWordCipher(ABC):
    """Runs a family's round over the `round_keys` that the family computes."""

    words = ("x", "y")
    round_keys: list[int]

    def __init__(self, spec: CipherSpec) -> None:
        self._bits = self.round_key_bits = spec.word_bits
        self._mask = (1 << spec.word_bits) - 1

    @abstractmethod
    def _round(self, x: int, y: int, k: int) -> tuple[int, int]: ...

    @abstractmethod
    def _unround(self, x: int, y: int, k: int) -> tuple[int, int]: ...

    def _rotate_left(self, word: int, count: int) -> int:
        count %= self._bits
        return (word << count | word >> (self._bits - count)) & self._mask

    def encrypt(self, block: int) -> int:
        x, y = block >> self._bits, block & self._mask
        for k in self.round_keys:
            x, y = self._round(x, y, k)
        return x << self._bits | y

    def decrypt(self, block: int) -> int:
        x, y = block >> self._bits, block & self._mask
        for k in reversed(self.round_keys):
            x, y = self._unround(x, y, k)
        return x << self._bits | y

    def trace(self, block: int, *, inverse: bool = False) -> list[Step]:
        x, y = block >> self._bits, block & self._mask
        steps = []
        for k in reversed(self.round_keys) if inverse else self.round_keys:
            x, y = self._unround(x, y, k) if inverse else self._round(x, y, k)
            steps.append(Step(x << self._bits | y, k))
        return steps
