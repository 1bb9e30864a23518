"""Wishbone words to and from the engine's byte streams."""

from typing import Any

from litex.gen import LiteXModule
from litex.soc.interconnect import stream, wishbone
from migen import Array, Cat, If, Mux, Signal

from speckbox_gateware.engine.sequencer import BYTE_STREAM
from speckbox_gateware.parts.memory import ScrubbedFifo
from speckbox_gateware.parts.words import split

#: Holds a frame's output, as the bridge writes a whole frame before it reads any.
OUTPUT_DEPTH = 1024


class StreamPorts(LiteXModule):
    """The data and end ports of the register map.

    A write is acknowledged once `source` has given all its bytes, and a read once four bytes are
    there, so the bus carries the back-pressure. An end marker on `sink` fills the last word with
    zeros. No written word is kept, so a key cannot be read back.
    """

    def __init__(self) -> None:
        bus: Any = wishbone.Interface(data_width=32, address_width=32, addressing="word")
        self.bus = bus
        self.source = source = stream.Endpoint(list(BYTE_STREAM))
        self.sink = sink = stream.Endpoint(list(BYTE_STREAM))
        self.fifo = fifo = ScrubbedFifo(OUTPUT_DEPTH, "output_fifo")
        self.clearing = fifo.clearing

        # # #

        index, filled = Signal(2), Signal(2)
        # A register, or the FIFO's own test for room would lead the engine's longest path.
        room, level = Signal(), Signal(max=OUTPUT_DEPTH)
        # A register, or the bus's address decoder would lead the engine's longest path.
        access = Signal()
        closing, count = bus.adr[2], bus.adr[:2]
        self.comb += [
            source.valid.eq(access & bus.we),
            source.data.eq(Array(reversed(split(bus.dat_w, 8)))[index]),
            source.end.eq(closing & (index == count)),
            fifo.source.ready.eq(access & ~bus.we),
            fifo.sink.valid.eq(room & sink.valid & (~sink.end | (filled != 0))),
            fifo.sink.data.eq(Mux(sink.end, 0, sink.data)),
            sink.ready.eq(Mux(sink.end, filled == 0, room)),
        ]
        written = source.valid & source.ready
        read = fifo.source.valid & fifo.source.ready
        self.sync += [
            bus.ack.eq(0),
            access.eq(bus.cyc & bus.stb & ~bus.ack),
            If(
                written | read,
                index.eq(index + 1),
                If((index == 3) | (written & source.end), index.eq(0), bus.ack.eq(1), access.eq(0)),
            ),
            If(read, bus.dat_r.eq(Cat(fifo.source.data, bus.dat_r))),
            If(fifo.sink.valid, filled.eq(filled + 1)),
            level.eq(level + fifo.sink.valid - read),
            room.eq(level < OUTPUT_DEPTH - 4),
        ]
