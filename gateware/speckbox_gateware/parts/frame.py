"""What every mode with a tag does around its own steps."""

from litex.gen import LiteXModule
from litex.soc.interconnect import stream
from migen import Cat, Constant, If, Replicate, Signal

from speckbox_gateware.interfaces import BlockCore


class Frame(LiteXModule):
    """Takes a set-up, lets one block into `core` at a time, and offers the tag.

    The mode drives `core.sink.data` and `core.source.ready`.

    Ports:
        opening: out, a pulse. A set-up is taken, and `core` has its key.
        ciphering, done: hold `ciphering` and the block until `done`, in which the result leaves.
        closing, whole_tag: in. From the cycle after a pulse of `closing`, `whole_tag` is on offer,
            and must hold until the next `opening`. `tag.data` is zero without `valid`.
    """

    def __init__(self, core: BlockCore, setup: stream.Endpoint, tag: stream.Endpoint) -> None:
        self.opening, self.closing = Signal(name="opening"), Signal(name="last_step_done")
        self.ciphering, self.done = Signal(name="ciphering"), Signal(name="block_done")
        self.whole_tag = Signal(len(tag.data), name="final_tag")

        # # #

        idle, busy = Signal(reset=1, name="idle"), Signal(name="block_inside")
        offering = Signal(name="offering_tag")
        self.comb += [
            core.key.valid.eq(setup.valid & idle),
            core.key.data.eq(setup.key),
            setup.ready.eq(core.key.ready & idle),
            self.opening.eq(setup.valid & setup.ready),
            core.sink.valid.eq(self.ciphering & ~busy),
            self.done.eq(core.source.valid & core.source.ready),
            tag.valid.eq(offering),
            tag.data.eq(self.whole_tag & Replicate(offering, len(tag.data))),
        ]
        self.sync += [
            If(self.opening, idle.eq(0)),
            If(core.sink.valid & core.sink.ready, busy.eq(1)),
            If(self.done, busy.eq(0)),
            If(self.closing, offering.eq(1)),
            If(tag.valid & tag.ready, offering.eq(0), idle.eq(1)),
        ]


class UsedBytes(LiteXModule):
    """What is in use of `beat`: a flag for each of its `bytes` and `bits`, and its `data` alone."""

    def __init__(self, beat: stream.Endpoint) -> None:
        size = len(beat.data) // 8
        self.bytes = Signal(size, name="used_bytes")
        self.bits = Signal(8 * size, name="used_bits")
        self.data = Signal(8 * size, name="used_data")

        # # #

        self.comb += [
            # A shift, as comparisons would each become a carry chain.
            self.bytes.eq(~(Constant(2**size - 1) << beat.count)),
            self.bits.eq(Cat(Replicate(self.bytes[byte], 8) for byte in range(size))),
            self.data.eq(beat.data & self.bits),
        ]
