"""An ideal Wishbone master."""

from typing import Any

from litex.gen import LiteXModule
from litex.soc.interconnect import wishbone
from migen import Cat, If, Memory, Mux, Record, Signal

from speckbox_bench.link.rig.registers import ENTRY, LOG_WORDS, PROGRAM_ENTRIES


class Master(LiteXModule):
    """Plays a list of transfers, each in the cycle after the last was acknowledged.

    It keeps what it reads in a log, and can write that back, so state really goes out and in.
    A poll repeats until it reads an odd word, and is not logged.

    `program`, `run` and `log` are CSRs. The first takes entries, high word first; a write to the
    second plays them, once; the third then gives the log.

    Ports:
        bus: the master, which holds the bus for as long as it plays.
        logged: a word goes into the log.
    """

    def __init__(self, program: Any, run: Any, log: Any) -> None:
        bus: Any = wishbone.Interface(data_width=32, address_width=32, addressing="word")
        self.bus = bus
        self.logged = Signal()

        # # #

        entries = Memory(64, PROGRAM_ENTRIES, name="entries")
        words = Memory(32, LOG_WORDS, name="words")
        load, store = (m.get_port(write_capable=True, async_read=True) for m in (entries, words))
        fetch, recall = (memory.get_port(async_read=True) for memory in (entries, words))
        self.specials += entries, words, load, store, fetch, recall

        entry: Any = Record(list(ENTRY))
        playing, second_half, high = Signal(), Signal(), Signal(32)
        given = Signal(max=LOG_WORDS)
        self.comb += [
            load.we.eq(program.re & second_half),
            load.dat_w.eq(Cat(program.r, high)),
            entry.raw_bits().eq(fetch.dat_r),
            recall.adr.eq(Mux(playing, entry.earlier, given)),
            bus.cyc.eq(playing),
            bus.stb.eq(playing),
            bus.sel.eq(0b1111),
            bus.we.eq(entry.write),
            bus.adr.eq(entry.address),
            bus.dat_w.eq(entry.value ^ Mux(entry.chained, recall.dat_r, 0)),
            self.logged.eq(bus.ack & ~entry.write & ~entry.poll),
            store.we.eq(self.logged),
            store.dat_w.eq(bus.dat_r),
            log.w.eq(recall.dat_r),
        ]
        self.sync += [
            If(program.re, second_half.eq(~second_half), high.eq(program.r)),
            If(load.we, load.adr.eq(load.adr + 1)),
            If(run.re, playing.eq(1)),
            If(
                bus.ack & (~entry.poll | bus.dat_r[0]),
                fetch.adr.eq(fetch.adr + 1),
                If(fetch.adr + 1 == load.adr, playing.eq(0)),
            ),
            If(self.logged, store.adr.eq(store.adr + 1)),
            If(log.we, given.eq(given + 1)),
        ]
