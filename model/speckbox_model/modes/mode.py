"""What a mode of operation says of itself. Callers ask what it can do, never which it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil
from typing import ClassVar, Literal, NamedTuple

CounterOrder = Literal["big", "little"]
#: No IV, one block, or a nonce of any length.
IvKind = Literal["none", "block", "any"]
#: What the cipher takes for a block: the block; the block mixed with the ciphertext before it;
#: the keystream or the ciphertext before it; or a counter.
CipherInput = Literal["block", "chained", "keystream", "ciphertext", "counter"]
#: A keyed block cipher, or its inverse.
BlockFunction = Callable[[bytes], bytes]


class Parameters(NamedTuple):
    """All that a mode is told of a message, beside its data."""

    block_bytes: int
    iv: bytes
    aad: bytes = b""
    counter: CounterOrder = "big"
    decrypt: bool = False

    def blocks(self, data: bytes) -> Iterator[bytes]:
        size = self.block_bytes
        return (data[at : at + size] for at in range(0, len(data), size))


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
    #: Zero if it does not authenticate. With a tag it takes associated data, and cannot resume.
    tag_bytes: ClassVar[int] = 0
    #: The only block sizes that it is defined for, in bytes; empty for any.
    block_sizes: ClassVar[tuple[int, ...]] = ()
    #: Whether it takes whole blocks only, and decrypts with the inverse cipher.
    whole_blocks: ClassVar[bool] = False
    #: Whether it decrypts by encrypting again.
    self_inverse: ClassVar[bool] = False
    #: Whether no block waits for the one before.
    parallel: ClassVar[bool] = False
    #: Whether the user chooses the order in which a counter's bytes count.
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
        return 0 if self.iv == "none" else block_bytes

    def check(self, given: Parameters) -> None:
        """Raise `ValueError` for what this mode cannot take."""
        if not self.fits(given.block_bytes):
            raise ValueError(f"{self} is not defined for blocks of {given.block_bytes} bytes")
        if self.iv != "any" and len(given.iv) != (size := self.iv_bytes(given.block_bytes)):
            raise ValueError(f"{self} needs a {size}-byte IV here")
        if given.aad and not self.tag_bytes:
            raise ValueError(f"{self} takes no associated data")

    @abstractmethod
    def run(self, cipher: BlockFunction, given: Parameters, data: bytes) -> Output:
        """The reference: what the gateware must give for `data`."""

    def next_iv(self, given: Parameters, data: bytes, output: bytes) -> bytes:
        """The IV that goes on after the whole blocks `data` became `output`. No cipher runs.

        By default it is the last block of ciphertext.
        """
        return bytes((data if given.decrypt else output)[-given.block_bytes :])

    def cipher_inputs(
        self, cipher: BlockFunction, given: Parameters, data: bytes, output: bytes
    ) -> Iterator[bytes]:
        """What the cipher took for each block when `data` became `output`."""
        for block, result in zip(given.blocks(data), given.blocks(output), strict=True):
            yield given.iv
            given = given._replace(iv=self.next_iv(given, block, result))

    def cipher_calls(self, given: Parameters, length: int) -> int:
        """How often the cipher runs for `length` bytes."""
        return ceil(length / given.block_bytes)

    def iv_for(self, cipher: BlockFunction, inverse: BlockFunction, first: bytes) -> bytes:
        """The IV that makes `first` the keystream's first input."""
        return first
