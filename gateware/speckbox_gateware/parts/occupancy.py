"""Counting the blocks inside a core."""

from litex.gen import LiteXModule
from migen import If, Signal

from speckbox_gateware.interfaces import BlockCore


class Occupancy(LiteXModule):
    """Watches `core`'s ports: `blocks` is how many it held at the start of this cycle."""

    def __init__(self, core: BlockCore) -> None:
        self.blocks = blocks = Signal(max=core.capacity + 1, name="blocks_inside")

        # # #

        enters, leaves = Signal(name="block_enters"), Signal(name="block_leaves")
        self.comb += [
            enters.eq(core.sink.valid & core.sink.ready),
            leaves.eq(core.source.valid & core.source.ready),
        ]
        self.sync += [
            If(enters & ~leaves, blocks.eq(blocks + 1)),
            If(leaves & ~enters, blocks.eq(blocks - 1)),
        ]
