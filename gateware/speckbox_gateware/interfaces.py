"""The interfaces that cores are written against.

Every port is a LiteX stream: a beat moves on a clock edge with `valid` and `ready` both high, and
a sender holds `valid` and its payload steady until then. A payload means nothing without `valid`.
The clock domain's synchronous reset clears every register, keys included.
"""

from collections.abc import Sequence

from litex.gen import LiteXModule
from litex.soc.interconnect import stream

from speckbox_model.specs import CipherSpec, StreamSpec

#: The width of a length in a set-up.
LENGTH_BITS = 32


class BlockCore(LiteXModule):
    """Takes a key and blocks, and gives blocks in the same order.

    Ports:
        key: `data` is the key as an integer with k0 lowest. `decrypt` picks the inverse cipher,
            in a core built with it. A key holds for every block taken in a later cycle; offer one
            only while no block is on offer or inside.
        sink, source: `data` is the block as an integer. In the cycle that a core's only block
            leaves, `sink` is ready: feedback modes rely on that to keep no copy.
    """

    #: Blocks that the core can hold at once.
    capacity = 1

    def __init__(self, spec: CipherSpec, *, decrypt: bool, name: str = "core") -> None:
        self.spec = spec
        self.decrypts = decrypt
        self.key = stream.Endpoint([("data", spec.key_bits), ("decrypt", 1)], name=f"{name}_key")
        self.sink = stream.Endpoint([("data", spec.block_bits)], name=f"{name}_sink")
        self.source = stream.Endpoint([("data", spec.block_bits)], name=f"{name}_source")


class MessageCore(LiteXModule):
    """Takes a set-up, then one message, and gives the message transformed.

    Ports:
        setup: `key` (an integer with k0 lowest), `iv` and `decrypt`. One beat opens a message.
        sink, source: `data` is a block whose first byte is its lowest; `iv` is laid out likewise.
            `count` says how many bytes are in use: all of them, except in the beat marked `last`.
            Bytes past `count` are ignored on `sink`, and zero on `source`.
    """

    def __init__(
        self,
        spec: CipherSpec,
        beat_bytes: int | None = None,
        iv_bits: int | None = None,
        more_setup: Sequence[tuple[str, int]] = (),
    ) -> None:
        self.spec = spec
        #: The width of `sink` and `source`: a block, unless the core chooses another.
        self.beat_bytes = size = beat_bytes or spec.block_bytes
        setup = [("key", spec.key_bits), ("iv", iv_bits or spec.block_bits), ("decrypt", 1)]
        self.setup = stream.Endpoint([*setup, ("short_key", 1), *more_setup], name="setup")
        self.sink, self.source = _bytes(size, "sink"), _bytes(size, "source")


class AuthenticatedCore(MessageCore):
    """A message core that also gives a tag. `setup.iv` is unused.

    Ports:
        setup: with `lengths`, also `aad_length` and `data_length`, in bytes.
        nonce, aad: laid out as `sink`. After its set-up, each message brings a nonce, then
            associated data, then its data. An empty one is one beat of no bytes.
        tag: one beat closes the message. In both directions it is the tag that the core computed,
            first byte lowest: whoever decrypts compares it, and holds the plaintext until then.
    """

    def __init__(self, spec: CipherSpec, *, lengths: bool = False) -> None:
        told = [("aad_length", LENGTH_BITS), ("data_length", LENGTH_BITS)] if lengths else []
        super().__init__(spec, more_setup=told)
        self.nonce, self.aad = _bytes(self.beat_bytes, "nonce"), _bytes(self.beat_bytes, "aad")
        self.tag = stream.Endpoint([("data", spec.block_bits)], name="tag")


class MacCore(LiteXModule):
    """Takes a set-up, then one message, and gives only its tag.

    Ports:
        setup: `key`, as in `MessageCore`. One beat opens a message.
        message: laid out as a message core's `sink`.
        tag: as in `AuthenticatedCore`.
    """

    def __init__(self, spec: CipherSpec) -> None:
        self.spec = spec
        self.beat_bytes = spec.block_bytes
        self.setup = stream.Endpoint([("key", spec.key_bits)], name="setup")
        self.message = _bytes(self.beat_bytes, "message")
        self.tag = stream.Endpoint([("data", spec.block_bits)], name="tag")


class StreamCore(MessageCore):
    """A stream cipher: a message core with no block core inside.

    `source` gives one beat for each beat of `sink`, without waiting for the next. A last beat may
    have any count from 0 up. `beat_bytes` divides the cipher's block.

    Ports:
        setup: `key` and `iv` have their first byte lowest. `iv` is the nonce, with the number of
            the first block above it if the cipher can seek. `short_key` picks the cipher's
            shorter key, in the low bits of `key`; the bits above it mean nothing.
        aad, tag: in an authenticated cipher only, and as in `AuthenticatedCore`.
    """

    def __init__(self, spec: StreamSpec, beat_bytes: int | None = None) -> None:
        super().__init__(spec, beat_bytes, 8 * (spec.nonce_bytes + spec.position_bytes))
        self.spec: StreamSpec = spec
        if spec.tag_bytes:
            self.aad = _bytes(self.beat_bytes, "aad")
            self.tag = stream.Endpoint([("data", 8 * spec.tag_bytes)], name="tag")


def _bytes(size: int, name: str) -> stream.Endpoint:
    return stream.Endpoint([("data", 8 * size), ("count", size.bit_length())], name=name)
