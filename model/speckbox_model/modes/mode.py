"""What a mode of operation says of itself. Callers ask what it can do, never which it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import ClassVar, Literal, NamedTuple

CounterOrder = Literal["big", "little"]
#: No IV, one block, or a nonce, whose length is the caller's to choose.
IvKind = Literal["none", "block", "any"]
#: What the cipher takes for a block: the block; the block mixed with the ciphertext before it;
#: the keystream or the ciphertext before it; or a counter.
CipherInput = Literal["block", "chained", "keystream", "ciphertext", "counter"]
#: A keyed block cipher, or its inverse.
BlockFunction = Callable[[bytes], bytes]

SHORTEST_TAG = 4


class Parameters(NamedTuple):
    """All that a mode is told of a message, beside its data."""

    block_bytes: int
    iv: bytes
    aad: bytes = b""
    counter: CounterOrder = "big"
    decrypt: bool = False
    #: How much of the tag is kept; None for all.
    short_tag: int | None = None
    #: How many bytes of the IV count, and the first of them. None is the default.
    counter_bytes: int | None = None
    counter_offset: int | None = None

    @property
    def counted(self) -> range:
        """The counter's bytes. By default all: a `big` one ends the block, a `little` starts it."""
        size = self.block_bytes if self.counter_bytes is None else self.counter_bytes
        usual = self.block_bytes - size if self.counter == "big" else 0
        start = usual if self.counter_offset is None else self.counter_offset
        return range(start, start + size)

    def blocks(self, data: bytes, size: int | None = None) -> Iterator[bytes]:
        size = size or self.block_bytes
        return (data[at : at + size] for at in range(0, len(data), size))

    def filled(self, data: bytes) -> bytes:
        """With zeros, to whole blocks."""
        return data + bytes(-len(data) % self.block_bytes)


class Output(NamedTuple):
    """What a mode gives. In both directions `tag` is the one computed; the caller compares it."""

    data: bytes
    tag: bytes = b""


def xor(left: bytes, right: bytes) -> bytes:
    """XOR two byte strings, as far as the shorter one goes."""
    return bytes(a ^ b for a, b in zip(left, right, strict=False))


@dataclass(frozen=True, repr=False)
class Mode(ABC):
    """A way to put a message of many blocks through a block cipher."""

    #: As users give it.
    name: ClassVar[str]
    #: For a menu.
    description: ClassVar[str]
    #: Its value in the register map's `config.mode`.
    code: ClassVar[int]
    cipher_input: ClassVar[CipherInput]
    iv: ClassVar[IvKind] = "block"
    #: Where `iv` is `any`: the lengths that a nonce may have, and the usual one if not a block.
    nonce_sizes: ClassVar[range] = range(2**32)
    nonce_bytes: ClassVar[int | None] = None
    #: Whether it gives a tag, of a block. It then takes associated data, and cannot resume.
    authenticates: ClassVar[bool] = False
    #: False for a MAC, whose message is its associated data, and which takes no other.
    encrypts: ClassVar[bool] = True
    #: Whether it must know the lengths of associated data and data before their first bytes.
    needs_lengths: ClassVar[bool] = False
    #: The bytes that each call of the cipher encrypts, if not a block.
    segment_bytes: ClassVar[int | None] = None
    #: The only block sizes that it is defined for, in bytes; empty for any.
    block_sizes: ClassVar[tuple[int, ...]] = ()
    #: Whether it takes whole blocks only, and decrypts with the inverse cipher.
    whole_blocks: ClassVar[bool] = False
    #: Whether it decrypts by encrypting again.
    self_inverse: ClassVar[bool] = False
    #: Whether no block waits for the one before.
    parallel: ClassVar[bool] = False
    #: Whether the user chooses a counter's width, place and byte order.
    has_counter: ClassVar[bool] = False
    #: What a user should know before choosing it.
    caution: ClassVar[str | None] = None

    def __repr__(self) -> str:
        return self.name

    @property
    def label(self) -> str:
        return self.name.upper()

    def fits(self, block_bytes: int) -> bool:
        return not self.block_sizes or block_bytes in self.block_sizes

    def iv_bytes(self, block_bytes: int) -> int:
        """The IV's length; where any will do, the usual one."""
        return 0 if self.iv == "none" else self.nonce_bytes or block_bytes

    def iv_sizes(self, block_bytes: int) -> Sequence[int]:
        return self.nonce_sizes if self.iv == "any" else [self.iv_bytes(block_bytes)]

    def tag_sizes(self, block_bytes: int) -> Sequence[int]:
        """The lengths that its standard allows, shortest first."""
        return range(SHORTEST_TAG, block_bytes + 1) if self.authenticates else ()

    def longest(self, given: Parameters) -> int | None:
        """The most data in one message, if there is a limit within reach."""
        return None

    def check(self, given: Parameters) -> None:
        """Raise `ValueError` for what this mode cannot take."""
        size, counted = given.block_bytes, given.counted
        if not self.fits(size):
            raise ValueError(f"{self} is not defined for blocks of {size} bytes")
        if len(given.iv) not in self.iv_sizes(size):
            raise ValueError(f"{self} takes no IV of {len(given.iv)} bytes here")
        if given.aad and not self.authenticates:
            raise ValueError(f"{self} takes no associated data")
        fits = counted and counted.start >= 0 and counted.stop <= size
        if not (fits if self.has_counter else counted == range(size)):
            raise ValueError(f"{self} has no such counter")

    def sections(self, given: Parameters, length: int) -> list[bytes]:
        """What a board takes between the key and `length` bytes of data. No cipher runs."""
        return [given.iv] * (self.iv != "none") + [given.aad] * self.authenticates

    def counted(self, given: Parameters) -> range:
        """The bytes of a counter block that count."""
        return given.counted

    @abstractmethod
    def run(self, cipher: BlockFunction, given: Parameters, data: bytes) -> Output:
        """The reference: what the gateware must give for `data`."""

    def next_iv(self, given: Parameters, data: bytes, output: bytes) -> bytes:
        """The IV that goes on after the whole blocks `data` became `output`. No cipher runs.

        By default it is the last block of ciphertext.
        """
        size = given.block_bytes
        return (given.iv + bytes((data if given.decrypt else output)[-size:]))[-size:]

    def cipher_inputs(
        self, cipher: BlockFunction, given: Parameters, data: bytes, output: bytes
    ) -> Iterator[bytes]:
        """What the cipher took for each block, or segment, when `data` became `output`."""
        size = self.segment_bytes
        for block, result in zip(given.blocks(data, size), given.blocks(output, size), strict=True):
            yield given.iv
            given = given._replace(iv=self.next_iv(given, block, result))

    def cipher_calls(self, given: Parameters, length: int) -> int:
        """How often the cipher runs for `length` bytes."""
        return ceil(length / (self.segment_bytes or given.block_bytes))

    def iv_for(self, cipher: BlockFunction, inverse: BlockFunction, first: bytes) -> bytes | None:
        """The IV that makes `first` the keystream's first input, unless its form is fixed."""
        return first
