"""Tools that move the bytes of each block about on their way to the cipher, and back after it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from speckbox.mismatch.question import Difference
from speckbox_model.specs import CipherSpec

#: What becomes of a last unit that is not whole. It is `filled` with zeros and cut again
#: afterwards, `turned` within its own length, or `kept` as it is.
Tail = Literal["filled", "turned", "kept"]

WORD_BYTES = 4


@dataclass(frozen=True)
class Layout:
    """A permutation of each unit of a message, which is its own inverse."""

    difference: Difference | None = None
    unit: tuple[int, ...] = (0,)
    moves_key: bool = False
    moves_iv: bool = True
    #: Whether it happens within the cipher, so that the tool's counter counts before it.
    inside: bool = False

    def tails(self, length: int) -> tuple[Tail, ...]:
        return ("filled", "turned", "kept") if length % len(self.unit) else ("kept",)

    def places(self, length: int, tail: Tail) -> list[int]:
        """For each byte that the cipher sees, its place in the message. A filler's is past it."""
        size = len(self.unit)
        whole = length + -length % size if tail == "filled" else length - length % size
        rest = range(whole, length)
        moved = [start + at for start in range(0, whole, size) for at in self.unit]
        return moved + list(reversed(rest) if tail == "turned" else rest)

    def arrange(self, data: bytes, tail: Tail = "turned") -> bytes:
        """As the cipher sees it; or, of the cipher's output, as the tool gives it."""
        if not self.difference:
            return data
        filled = data + bytes(len(self.unit))
        return bytes(filled[at] for at in self.places(len(data), tail))

    def arrange_key(self, key: bytes) -> bytes:
        if not self.moves_key:
            return key
        return self.arrange(key) if len(self.unit) == WORD_BYTES else key[::-1]


AS_IT_IS = Layout()

_PORT = (
    "as a Verilog port does that is read with byte 0 lowest. No setting does that. In the other "
    "tool, put byte 0 of each in bits 7:0: in a test bench, reverse the bytes of each `'h` literal."
)
_UNIT = (
    "as a microcontroller's AES unit does. No setting does that. In the other tool, turn on the "
    "unit's byte swapping, or reverse each word as it is written and read."
)
_REVERSED = Difference(
    "reversed", f"The key, the IV and each block in and out are reversed, {_PORT}"
)
_BLOCKS_REVERSED = Difference(
    "reversed", f"The IV and each block in and out are reversed, but not the key, {_PORT}"
)
_WORDS = "The bytes of each 32-bit word are swapped in"
_WORDS_SWAPPED = Difference("word_bytes", f"{_WORDS} the key, the IV and the data, {_UNIT}")
_DATA_SWAPPED = Difference("word_bytes", f"{_WORDS} the data, but not the key or the IV, {_UNIT}")
_HALVES_SWAPPED = Difference(
    "block_words",
    "The two words of each block, x and y, change places. No setting does that. In the other "
    "tool, swap the halves of each block as it enters the cipher, and as it leaves.",
)


def layouts(spec: CipherSpec) -> Iterator[Layout]:
    size = spec.block_bytes
    backwards, word = tuple(reversed(range(size))), tuple(reversed(range(WORD_BYTES)))
    yield AS_IT_IS
    if spec.byte_orders:
        yield Layout(_HALVES_SWAPPED, (*range(size // 2, size), *range(size // 2)), inside=True)
    if not size % WORD_BYTES:
        yield Layout(_WORDS_SWAPPED, word, moves_key=True)
        yield Layout(_DATA_SWAPPED, word, moves_iv=False)
    if size > WORD_BYTES:
        yield Layout(_REVERSED, backwards, moves_key=True)
        yield Layout(_BLOCKS_REVERSED, backwards)
