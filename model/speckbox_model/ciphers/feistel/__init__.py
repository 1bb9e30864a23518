"""The shape of a parameter table that Simon and Simeck have in common."""

from dataclasses import dataclass

from speckbox_model.specs import BYTE_ORDERS, PARALLEL, Architecture, CipherSpec

WITH_SERIAL = {"parallel": PARALLEL, "serial": Architecture("a bit a clock")}


@dataclass(frozen=True)
class FeistelSpec(CipherSpec):
    """A Feistel cipher whose round function is (x <<< a & x <<< b) ^ x <<< c."""

    #: a, b and c.
    rotations: tuple[int, int, int]
    #: One period of z. Step i of the key schedule adds the constant 2^n - 4 + z[i].
    sequence: tuple[int, ...]
    byte_orders = BYTE_ORDERS

    @property
    def z(self) -> tuple[int, ...]:
        """The sequence's bit for each step of the key schedule."""
        steps = range(self.rounds - self.key_words)
        return tuple(self.sequence[step % len(self.sequence)] for step in steps)
