"""Electronic codebook."""

from migen import If, Mux, Replicate, Signal

from speckbox_gateware.engine.programs import FEED, whole_blocks
from speckbox_gateware.engine.steps import Program
from speckbox_gateware.interfaces import BlockCore, MessageCore
from speckbox_gateware.parts.occupancy import Occupancy
from speckbox_model.modes import CounterOrder
from speckbox_model.modes.mode import Parameters

USAGE = (
    "Pad the message to whole blocks: a short last beat gives a beat of no bytes. Equal blocks "
    "give equal ciphertext."
)


class Ecb(MessageCore):
    """ECB at the block core's own rate and latency, with all of its stages in use.

    `setup.decrypt` counts if the core decrypts, and `setup.iv` never does. The next set-up is
    taken once the beat marked `last` has left.

    ECB has no answer for part of a block: a last beat that is short gives a beat of no bytes.
    `source.data` is zero then, and without `valid`, when it would show the core's rounds.
    """

    def __init__(self, core: BlockCore) -> None:
        super().__init__(core.spec)
        self.core = core
        setup, sink, source = self.setup, self.sink, self.source

        # # #

        self.occupancy = occupancy = Occupancy(core)
        size = core.spec.block_bytes
        # Before the last beat enters, and from then until it leaves.
        taking, ending = Signal(name="taking"), Signal(name="ending")
        short, empty = Signal(name="short_end"), Signal(name="empty_beat")
        self.comb += [
            core.key.valid.eq(setup.valid & ~taking & ~ending),
            core.key.data.eq(setup.key),
            core.key.decrypt.eq(setup.decrypt if core.decrypts else 0),
            setup.ready.eq(core.key.ready & ~taking & ~ending),
            core.sink.valid.eq(sink.valid & taking),
            core.sink.data.eq(sink.data),
            sink.ready.eq(core.sink.ready & taking),
            core.source.ready.eq(source.ready),
            source.valid.eq(core.source.valid),
            source.last.eq(ending & (occupancy.blocks == 1)),
            empty.eq(source.last & short),
            source.count.eq(Mux(empty, 0, size)),
            source.data.eq(core.source.data & Replicate(source.valid & ~empty, 8 * size)),
        ]
        self.sync += [
            If(setup.valid & setup.ready, taking.eq(1)),
            If(
                sink.valid & sink.ready & sink.last,
                taking.eq(0),
                ending.eq(1),
                short.eq(sink.count != size),
            ),
            If(source.valid & source.ready & source.last, ending.eq(0)),
        ]


def build(core: BlockCore, given: Parameters) -> MessageCore:
    return Ecb(core)


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    return whole_blocks(FEED)
