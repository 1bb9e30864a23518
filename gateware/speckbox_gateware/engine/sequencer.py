"""The sequencer that runs a mode's steps over a bank of cores."""

from collections.abc import Sequence
from functools import reduce
from itertools import product
from operator import xor
from typing import Any

from litex.gen import LiteXModule
from litex.soc.interconnect import stream
from migen import Case, Cat, If, Memory, Mux, Record, Replicate, Signal

from speckbox_gateware.engine.bank import CoreBank
from speckbox_gateware.engine.counter import ThroughputCounter
from speckbox_gateware.engine.programs import keyed, throughput_program
from speckbox_gateware.engine.steps import LAYOUT, SLOT_BITS, THROUGHPUT_MODE, Feed, Op, assemble
from speckbox_gateware.interfaces import BlockCore
from speckbox_gateware.modes import gateware_of
from speckbox_gateware.parts.memory import ScrubbedMemory
from speckbox_model.modes import MODES, CounterOrder

#: A byte, or with `end` a marker that closes a section and carries none.
BYTE_STREAM = [("data", 8), ("end", 1)]
COUNTER_ORDERS: tuple[CounterOrder, ...] = ("big", "little")


class ModeEngine(LiteXModule):
    """Every mode of every core given, a byte at a time. It runs one message, then needs a reset.

    Ports:
        core, mode, decrypt, little_counter, big_endian: steady from `start` on. `mode` is an
            `Mode.code`, or `THROUGHPUT_MODE` to run `counter`.
        start: a pulse, once `clearing` is low.
        sink: sections, each closed by an end marker: the key (lowest byte first), the IV (not in
            ECB), associated data (EAX only), data.
        source: the data, then EAX's tag, then an end marker. A byte comes out as soon as it can
            be known, with no wait for later input.
        clearing: high while the scratch memory is zeroed after a reset.

    A pass over the block takes two cycles a byte. No count of cycles depends on key or data.
    """

    def __init__(self, cores: Sequence[BlockCore]) -> None:
        self.bank = bank = CoreBank(cores)
        self.core = bank.select
        self.mode = Signal(3)
        self.decrypt = Signal()
        self.little_counter = Signal()
        self.big_endian = Signal()
        self.start = Signal()
        self.sink = sink = stream.Endpoint(list(BYTE_STREAM))
        self.source = source = stream.Endpoint(list(BYTE_STREAM))
        self.scratch = scratch = ScrubbedMemory(1 << SLOT_BITS + len(bank.last_byte), "scratch")
        self.clearing = scratch.clearing
        self.counter = counter = ThroughputCounter(bank)

        # # #

        pc, entry, step = self._add_rom(cores)
        up, down = Signal.like(bank.address), Signal.like(bank.last_byte)
        # A step is fetched, then each of its bytes is read and acted on: one cycle for each.
        started, reading, acting = Signal(), Signal(), Signal()
        first, carry = Signal(), Signal()

        passing = acting & (step.op == Op.PASS)
        loading_key = step.feed == Feed.KEY
        takes_input, at_last = Signal(), Signal()
        ended, visited, finished = Signal(), Signal(), Signal()
        can_emit = (step.emit == 0) | source.ready
        has_byte = ~takes_input | (sink.valid & ~sink.end)
        self.comb += [
            takes_input.eq((step.feed == Feed.INPUT) | loading_key),
            at_last.eq((down == 0) & ~loading_key),
            ended.eq(acting & (takes_input | (step.op == Op.PEEK)) & sink.valid & sink.end),
            visited.eq(passing & has_byte & can_emit),
            sink.ready.eq(ended | (visited & takes_input)),
            source.end.eq(step.op == Op.FINISH),
            source.valid.eq((passing & has_byte & (step.emit != 0)) | (acting & source.end)),
            bank.load_key.eq(acting & (step.op == Op.KEY)),
            bank.inverse.eq(step.inverse),
            counter.run.eq(acting & (step.op == Op.REPEAT)),
            bank.cipher.eq((acting & (step.op == Op.CIPHER)) | counter.run),
            finished.eq(
                (visited & at_last)
                | bank.done
                | (acting & (step.op == Op.PEEK) & sink.valid)
                | (acting & source.end & source.ready)
            ),
        ]

        feed, carry_out = self._add_feed(step, first, at_last, carry)
        terms = (feed, bank.read_data, scratch.read_data)
        place = Mux(step.backwards, down, up)[: len(down)]
        self.comb += [
            bank.address.eq(Mux((step.backwards ^ self.big_endian) & ~loading_key, down, up)),
            bank.write.eq(visited & (step.block != 0)),
            bank.write_data.eq(_xor_of(step.block, terms)),
            scratch.read_address.eq(Cat(place, step.slot)),
            scratch.write_address.eq(scratch.read_address),
            scratch.write.eq(visited & (step.store != 0)),
            scratch.write_data.eq(_xor_of(step.store, terms)),
            source.data.eq(_xor_of(step.emit, terms)),
        ]

        rewind = [up.eq(0), down.eq(bank.last_byte)]
        self.sync += [
            reading.eq(started & ~reading & ~acting),
            If(reading, acting.eq(1)),
            If(
                visited,
                acting.eq(0),
                reading.eq(~at_last),
                first.eq(0),
                carry.eq(carry_out),
                up.eq(up + 1),
                down.eq(down - 1),
            ),
            If(
                ended | finished,
                acting.eq(0),
                first.eq(1),
                pc.eq(Mux(ended, step.on_end, step.goto)),
                If(~(ended & step.hold_place), *rewind),
            ),
            If(self.start & ~started, started.eq(1), first.eq(1), pc.eq(entry), *rewind),
        ]

    def _add_rom(self, cores: Sequence[BlockCore]) -> tuple[Signal, Signal, Any]:
        """The program counter, the chosen mode's first address, and the step a cycle later."""
        words = [0]  # A mode that is not here starts at address 0, and halts.
        origins: dict[tuple[object, ...], int] = {}
        entries = {}
        for mode, decrypt, little in product(MODES.values(), (0, 1), (0, 1)):
            if any(mode in core.spec.modes for core in cores):
                counter = COUNTER_ORDERS[little]
                body = gateware_of(mode).program(decrypt=bool(decrypt), counter=counter)
                steps = tuple(keyed(body, inverse=bool(decrypt) and mode.whole_blocks))
                if steps not in origins:
                    origins[steps] = len(words)
                    words += assemble(steps, len(words))
                entries[mode.code << 2 | decrypt << 1 | little] = origins[steps]
        entries[THROUGHPUT_MODE << 2] = len(words)
        words += assemble(throughput_program(), len(words))

        step = Record(LAYOUT, name="step")
        rom = Memory(len(step), len(words), init=words, name="steps")
        port = rom.get_port()
        pc, entry = Signal.like(port.adr), Signal.like(port.adr)
        self.specials += rom, port
        self.comb += [
            port.adr.eq(pc),
            step.raw_bits().eq(port.dat_r),
            Case(
                Cat(self.little_counter, self.decrypt, self.mode),
                {choice: entry.eq(origin) for choice, origin in entries.items()},
            ),
        ]
        return pc, entry, step

    def _add_feed(
        self, step: Any, first: Signal, at_last: Signal, carry: Signal
    ) -> tuple[Signal, Signal]:
        """The byte that `step.feed` chooses, and the carry that it leaves."""
        feed, carry_out = Signal(8), Signal()
        both = Cat(feed, carry_out)
        self.comb += [
            carry_out.eq(carry),
            Case(
                step.feed,
                {
                    int(Feed.CONSTANT): feed.eq(Mux(at_last, step.constant, 0)),
                    int(Feed.PADDING): feed.eq(Mux(first, 0x80, 0)),
                    int(Feed.INCREMENT): both.eq(self.scratch.read_data + (first | carry)),
                    int(Feed.SHIFT): both.eq(Cat(~first & carry, self.bank.read_data)),
                    int(Feed.REDUCE): feed.eq(Mux(at_last & carry, step.constant, 0)),
                    "default": feed.eq(self.sink.data),
                },
            ),
        ]
        return feed, carry_out


def _xor_of(mask: Signal, terms: Sequence[Signal]) -> Any:
    return reduce(xor, (term & Replicate(mask[bit], 8) for bit, term in enumerate(terms)))
