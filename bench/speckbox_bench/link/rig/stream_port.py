"""A Wishbone data port with back-pressure."""

import math
from itertools import pairwise
from typing import Any

from litex.gen import LiteXModule
from litex.soc.interconnect import stream, wishbone
from migen import Mux

from speckbox_gateware.parts.words import swap_bytes
from speckbox_soc.registers import FRAME_BYTES

#: Enough for the whole of a bare core's run, however wide its blocks.
_LEAST_BLOCKS = 32


class StreamPort(LiteXModule):
    """The board's data port, but a word wide inside, where the board's is a byte.

    A write is acknowledged once there is room, and a read once there is a word: at best in its
    second cycle, as a CSR's is. Blocks are packed into words with no gaps.

    Ports:
        source, sink: to and from the core. Each has a queue that holds a frame, and can move a
            block in every cycle.
    """

    def __init__(self, block_bits: int) -> None:
        bus: Any = wishbone.Interface(data_width=32, address_width=32, addressing="word")
        self.bus = bus
        depth = max(_LEAST_BLOCKS, 8 * FRAME_BYTES // block_bits)
        self.waiting = waiting = stream.SyncFIFO([("data", block_bits)], depth)
        self.finished = finished = stream.SyncFIFO([("data", block_bits)], depth)
        self.source, self.sink = waiting.source, finished.sink

        # # #

        common = math.lcm(32, block_bits)
        inward = [stream.Converter(32, common), stream.Converter(common, block_bits)]
        outward = [stream.Converter(block_bits, common), stream.Converter(common, 32)]
        self.submodules += *inward, *outward
        chains: list[list[Any]] = [[*inward, waiting], [finished, *outward]]
        for chain in chains:
            self.comb += [first.source.connect(second.sink) for first, second in pairwise(chain)]

        written, read = inward[0].sink, outward[-1].source
        access = bus.cyc & bus.stb & ~bus.ack
        self.comb += [
            written.valid.eq(access & bus.we),
            written.data.eq(swap_bytes(bus.dat_w)),
            read.ready.eq(access & ~bus.we),
        ]
        self.sync += [
            bus.ack.eq(access & Mux(bus.we, written.ready, read.valid)),
            bus.dat_r.eq(swap_bytes(read.data)),
        ]
