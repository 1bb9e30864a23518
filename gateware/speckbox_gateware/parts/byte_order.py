"""The big-endian byte orders, as wiring."""

from migen import Cat

from speckbox_gateware.interfaces import BlockCore
from speckbox_gateware.parts.words import split, swap_bytes
from speckbox_model.specs import ByteOrder

_CONTROL = {"valid", "ready"}


class BigEndian(BlockCore):
    """`core` for keys and blocks whose lowest byte is the first of a big-endian order.

    It adds no logic and no cycles, and leaves a mode around it nothing to know of byte order.
    """

    def __init__(self, core: BlockCore, order: ByteOrder) -> None:
        super().__init__(core.spec, decrypt=core.decrypts, name="big_endian")
        self.core = core
        self.capacity = core.capacity

        # # #

        # The key's bytes are reversed within each word, or as a whole.
        size = core.spec.word_bits // 8 if order == "big-k0-first" else core.spec.key_bytes
        lanes = split(self.key.data, 8)
        key = Cat(*(lanes[at : at + size][::-1] for at in range(0, len(lanes), size)))
        self.comb += [
            self.key.connect(core.key, keep=_CONTROL),
            core.key.data.eq(key),
            core.key.decrypt.eq(self.key.decrypt),
            self.sink.connect(core.sink, keep=_CONTROL),
            core.sink.data.eq(swap_bytes(self.sink.data)),
            core.source.connect(self.source, keep=_CONTROL),
            self.source.data.eq(swap_bytes(core.source.data)),
        ]
