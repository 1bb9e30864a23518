"""A buffer that keeps a stall off a long pipeline's critical paths."""

from litex.gen import LiteXModule
from litex.soc.interconnect import stream
from migen import If, Mux, Signal


class SkidBuffer(LiteXModule):
    """Passes `data` from `sink` to `source` in two cycles, one beat a clock.

    Every output is a register, and no logic follows `sink.data`. `sink.ready` falls a cycle after
    `source` stalls, and the beat on its way waits in a spare register. Unlike LiteX's buffers, it
    is cleared by a reset, and is always ready while it holds only the beat on `source`.
    """

    CAPACITY = 3

    def __init__(self, bits: int) -> None:
        self.sink = sink = stream.Endpoint([("data", bits)], name="skid_sink")
        self.source = source = stream.Endpoint([("data", bits)], name="skid_source")

        # # #

        first, spare, final = (Signal(bits, name=f"skid_{n}") for n in ("first", "spare", "final"))
        first_full, spare_free = Signal(name="first_full"), Signal(reset=1, name="spare_free")
        arriving, moving = Signal(name="skid_arriving"), Signal(name="skid_moving")
        self.comb += [
            sink.ready.eq(spare_free),
            arriving.eq(first_full | ~spare_free),
            moving.eq(~source.valid | source.ready),
            source.data.eq(final),
        ]
        self.sync += [
            If(spare_free, first.eq(sink.data), first_full.eq(sink.valid), spare.eq(first)),
            If(moving, final.eq(Mux(spare_free, first, spare)), source.valid.eq(arriving)),
            spare_free.eq(moving | ~arriving),
        ]
