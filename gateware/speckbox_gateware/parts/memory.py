"""Memories that may hold secrets, and so forget them."""

from litex.gen import LiteXModule
from litex.soc.interconnect import stream
from migen import READ_FIRST, If, Memory, Mux, Signal


class ScrubbedMemory(LiteXModule):
    """A RAM of bytes that zeroes itself after a reset, one entry a cycle.

    `read_data` follows `read_address` by one cycle. Writes are ignored while `clearing`.
    `depth` is a power of two.
    """

    #: LiteX would otherwise map the memory, secrets and all, onto the CSR bus.
    autocsr_exclude = frozenset({"memory"})

    def __init__(self, depth: int, name: str) -> None:
        self.read_address = Signal(max=depth)
        self.read_data = Signal(8)
        self.write = Signal()
        self.write_address = Signal(max=depth)
        self.write_data = Signal(8)
        self.clearing = Signal(reset=1)

        # # #

        self.memory = memory = Memory(8, depth, name=name)
        writer = memory.get_port(write_capable=True, async_read=True)
        reader = memory.get_port(mode=READ_FIRST)
        self.specials += writer, reader

        sweep = Signal(max=depth)
        self.sync += If(
            self.clearing, sweep.eq(sweep + 1), If(sweep == depth - 1, self.clearing.eq(0))
        )
        self.comb += [
            writer.we.eq(self.clearing | self.write),
            writer.adr.eq(Mux(self.clearing, sweep, self.write_address)),
            writer.dat_w.eq(Mux(self.clearing, 0, self.write_data)),
            reader.adr.eq(self.read_address),
            self.read_data.eq(reader.dat_r),
        ]


class ScrubbedFifo(LiteXModule):
    """A FIFO of bytes that zeroes each entry as it is read, and all of them after a reset.

    It holds `depth` - 1 bytes, takes one every cycle and gives one every second cycle. The zero is
    written in the first cycle with no byte coming in, so a writer that cannot wait never has to.
    """

    def __init__(self, depth: int, name: str) -> None:
        self.sink = sink = stream.Endpoint([("data", 8)])
        self.source = source = stream.Endpoint([("data", 8)])
        self.empty = Signal()
        self.ram = ram = ScrubbedMemory(depth, name)
        self.clearing = ram.clearing

        # # #

        head, tail, spent = Signal(max=depth), Signal(max=depth), Signal(max=depth)
        push, pop, dirty = Signal(), Signal(), Signal()
        self.comb += [
            self.empty.eq(head == tail),
            sink.ready.eq((head != spent) & ~ram.clearing),
            push.eq(sink.valid & sink.ready),
            pop.eq(source.valid & source.ready),
            ram.read_address.eq(tail),
            source.data.eq(ram.read_data),
            ram.write.eq(push | dirty),
            ram.write_address.eq(Mux(push, head, spent)),
            ram.write_data.eq(Mux(push, sink.data, 0)),
        ]
        # `spent` trails `tail` by one: the entry last read, which is never the writer's to fill.
        spent.reset = depth - 1
        self.sync += [
            If(push, head.eq(head + 1)).Else(dirty.eq(0)),
            source.valid.eq(~self.empty & ~pop & ~(dirty & push)),
            If(pop, spent.eq(tail), tail.eq(tail + 1), dirty.eq(1)),
        ]
