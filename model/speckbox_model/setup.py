"""Everything about one message but its data."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from speckbox_model.modes import OFB, Mode
from speckbox_model.modes.mode import CounterOrder, Parameters
from speckbox_model.specs import ByteOrder, CipherSpec, StreamSpec


def iv_size(cipher: CipherSpec, mode: Mode | None) -> int:
    """The IV's length in bytes; where any will do, the usual one."""
    if isinstance(cipher, StreamSpec):
        return cipher.nonce_bytes
    return mode.iv_bytes(cipher.block_bytes) if mode else cipher.block_bytes


def tag_sizes(cipher: CipherSpec, mode: Mode | None) -> Sequence[int]:
    """The lengths in bytes that a tag may have, shortest first; none if there is no tag."""
    if isinstance(cipher, StreamSpec) and cipher.tag_bytes:
        return range(cipher.shortest_tag or cipher.tag_bytes, cipher.tag_bytes + 1)
    return mode.tag_sizes(cipher.block_bytes) if mode else ()


def tag_size(cipher: CipherSpec, mode: Mode | None) -> int:
    """The whole tag's length in bytes, or zero where nothing is authenticated."""
    return max(tag_sizes(cipher, mode), default=0)


@dataclass(frozen=True)
class Setup:
    """Cipher, mode, key, IV and direction. Padding is the caller's business.

    A stream cipher has no `mode`, and its `iv` is its nonce.
    """

    cipher: CipherSpec
    key: bytes = field(repr=False)
    iv: bytes = field(default=b"", repr=False)
    mode: Mode | None = OFB
    byte_order: ByteOrder = "little"
    counter: CounterOrder = "big"
    aad: bytes = field(default=b"", repr=False)
    decrypt: bool = False
    #: In a stream cipher that can seek, the number of the message's first block.
    position: int = 0
    #: As in `Parameters`.
    short_tag: int | None = None
    counter_bytes: int | None = None
    counter_offset: int | None = None

    def __post_init__(self) -> None:
        cipher = self.cipher
        if self.mode not in (cipher.all_modes or (None,)):
            raise ValueError(f"{cipher.id} has no mode {self.mode}")
        if len(self.key) not in cipher.key_sizes:
            raise ValueError(f"{cipher.id} needs a {cipher.key_bytes}-byte key")
        if self.short_tag not in (None, *tag_sizes(cipher, self.mode)):
            raise ValueError(f"{self.mode or cipher.id} has no tag of {self.short_tag} bytes")
        if self.mode:
            self.mode.check(self.parameters)
        elif len(self.iv) != (size := iv_size(cipher, None)):
            raise ValueError(f"{cipher.id} needs a {size}-byte IV")
        elif self.aad and not self.tag_bytes:
            raise ValueError(f"{cipher.id} takes no associated data")

    @property
    def parameters(self) -> Parameters:
        """What the mode is told."""
        shared = (getattr(self, name) for name in Parameters._fields[1:])
        return Parameters(self.cipher.block_bytes, *shared)

    @property
    def takes_iv(self) -> bool:
        return bool(iv_size(self.cipher, self.mode))

    @property
    def tag_bytes(self) -> int:
        return self.short_tag or tag_size(self.cipher, self.mode)

    @property
    def wire_iv(self) -> bytes:
        """The IV as cores take it: followed by the position, where the cipher has one."""
        size = self.cipher.position_bytes if isinstance(self.cipher, StreamSpec) else 0
        return self.iv + self.position.to_bytes(size, "little")

    def sections(self, length: int) -> list[bytes]:
        """What a board takes before `length` bytes of data."""
        if self.mode:
            return [self.little_endian_key, *self.mode.sections(self.parameters, length)]
        return [self.little_endian_key, self.wire_iv, *[self.aad] * bool(self.tag_bytes)]

    @property
    def longest(self) -> int | None:
        """The most data that the mode allows, if it has a limit."""
        return self.mode.longest(self.parameters) if self.mode else None

    @property
    def whole_blocks(self) -> bool:
        """Whether the data must be a whole number of blocks."""
        return bool(self.mode and self.mode.whole_blocks)

    @property
    def inverse(self) -> bool:
        """Whether this takes the cipher's inverse, which a build may leave out."""
        return self.decrypt and self.whole_blocks

    @property
    def big_endian_blocks(self) -> bool:
        return self.byte_order != "little"

    @property
    def little_endian_key(self) -> bytes:
        """The key as one little-endian integer with k0 lowest, which is how cores take it."""
        if self.byte_order == "little":
            return self.key
        if self.byte_order == "big":
            return self.key[::-1]
        size = self.cipher.word_bits // 8
        return b"".join(self.key[at : at + size][::-1] for at in range(0, len(self.key), size))

    @property
    def resumable(self) -> bool:
        """Whether `after` can continue this message from a block boundary."""
        if isinstance(self.cipher, StreamSpec):
            return bool(self.cipher.position_bytes)
        return not self.tag_bytes

    def after(self, given: bytes, got: bytes) -> "Setup":
        """The set-up that continues a message whose whole blocks `given` became `got`.

        No cipher runs here: the state of each classic mode can be read from its data.
        """
        size = self.cipher.block_bytes
        if not self.resumable or len(given) != len(got) or len(given) % size:
            raise ValueError("this message cannot resume, or not after a part of a block")
        if not given:
            return self
        if self.mode is None:
            return replace(self, position=self.position + len(given) // size)
        return replace(self, iv=self.mode.next_iv(self.parameters, given, got))
