"""The sequencer that runs a mode's steps over a bank of cores."""

from collections.abc import Collection, Sequence
from functools import reduce
from itertools import product
from operator import xor
from typing import Any

from litex.gen import LiteXModule
from litex.soc.interconnect import stream
from migen import Case, Cat, If, Memory, Mux, Record, Replicate, Signal

from speckbox_gateware.engine.bank import CoreBank
from speckbox_gateware.engine.counter import ThroughputCounter
from speckbox_gateware.engine.multiplier import Multiplier
from speckbox_gateware.engine.programs import keyed, throughput_program
from speckbox_gateware.engine.steps import (
    LAYOUT,
    SLOT_BITS,
    THROUGHPUT_MODE,
    Feed,
    Op,
    Step,
    assemble,
)
from speckbox_gateware.interfaces import BlockCore
from speckbox_gateware.modes import gateware_of
from speckbox_gateware.parts.memory import ScrubbedMemory
from speckbox_model.modes import CounterOrder, Mode
from speckbox_model.modes.cmac import POLYNOMIALS

#: A byte, or with `end` a marker that closes a section and carries none.
BYTE_STREAM = [("data", 8), ("end", 1)]
COUNTER_ORDERS: tuple[CounterOrder, ...] = ("big", "little")


class ModeEngine(LiteXModule):
    """The modes and cores given, a byte at a time. It runs one message, then needs a reset.

    Ports:
        core, mode, decrypt, little_counter, big_endian: steady from `start` on. `mode` is a
            `Mode.code`, or `THROUGHPUT_MODE` to run `counter`.
        fixed_low, fixed_high: likewise; the bytes of a counter block that do not count, beyond
            the counter's lowest byte and beyond its highest.
        start: a pulse, once `clearing` is low.
        sink: the key, the mode's `sections` and the data, each closed by an end marker.
        source: the data, then any tag, then an end marker. A byte comes out as soon as it can
            be known, with no wait for later input.
        clearing: high while the scratch memory is zeroed after a reset.

    A pass over the block takes two cycles a byte. No count of cycles depends on key or data.
    """

    def __init__(self, cores: Sequence[BlockCore], modes: Collection[Mode]) -> None:
        self.bank = bank = CoreBank(cores)
        self.core = bank.select
        self.mode = Signal(4)
        self.decrypt = Signal()
        self.little_counter = Signal()
        self.fixed_low, self.fixed_high = Signal(4), Signal(4)
        self.big_endian = Signal()
        self.start = Signal()
        self.sink = sink = stream.Endpoint(list(BYTE_STREAM))
        self.source = source = stream.Endpoint(list(BYTE_STREAM))
        self.scratch = scratch = ScrubbedMemory(1 << SLOT_BITS + len(bank.last_byte), "scratch")
        self.clearing = scratch.clearing
        self.counter = counter = ThroughputCounter(bank)

        # # #

        pc, entry, step, multiplies = self._add_rom(modes)
        up, down = Signal.like(bank.address), Signal.like(bank.last_byte)
        # A step is fetched, then each of its bytes is read and acted on: one cycle for each.
        started, reading, acting = Signal(), Signal(), Signal()
        first, carry, counts, delayed = Signal(), Signal(), Signal(), Signal(8)

        passing = acting & (step.op == Op.PASS)
        loading_key = step.feed == Feed.KEY
        takes_input, at_last = Signal(), Signal()
        ended, visited, finished = Signal(), Signal(), Signal()
        can_emit = (step.emit == 0) | source.ready
        has_byte = ~takes_input | (sink.valid & ~sink.end)
        self.comb += [
            takes_input.eq((step.feed == Feed.INPUT) | loading_key),
            at_last.eq(((down == 0) & ~loading_key) | step.single),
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

        product, multiplying = Signal(8), Signal()
        if multiplies:
            self.multiplier = multiplier = Multiplier()
            self.comb += [
                # Such a pass neither takes nor gives, so it never waits.
                multiplier.start.eq(acting),
                multiplier.action.eq(step.multiply),
                multiplier.byte.eq(scratch.read_data),
                multiplying.eq(multiplier.busy),
                product.eq(multiplier.product_byte),
            ]

        feed, carry_out = Signal(8), Signal()
        both, stored = Cat(feed, carry_out), scratch.read_data
        polynomial = Mux(bank.last_byte == 15, POLYNOMIALS[16], POLYNOMIALS[8])
        feeds = {
            Feed.CONSTANT: feed.eq(Mux(down == 0, step.constant, 0)),
            Feed.PADDING: feed.eq(Mux(first, 0x80, 0)),
            Feed.INCREMENT: If(counts, both.eq(stored + (first | carry))).Else(
                both.eq(Cat(stored, 1))
            ),
            Feed.SHIFT: both.eq(Cat(~first & carry, bank.read_data)),
            Feed.REDUCE: feed.eq(Mux((down == 0) & carry, polynomial, 0)),
            Feed.DELAYED: feed.eq(delayed),
            Feed.PRODUCT: feed.eq(product),
        }
        self.comb += [
            carry_out.eq(carry),
            feed.eq(sink.data),
            Case(step.feed, {int(choice): then for choice, then in feeds.items()}),
        ]

        terms = (feed, bank.read_data, stored, Mux(self.decrypt, bank.read_data, 0))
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
            If(reading & ~multiplying, acting.eq(1)),
            counts.eq((up >= self.fixed_low) & (down >= self.fixed_high)),
            If(
                visited,
                acting.eq(0),
                reading.eq(~at_last),
                first.eq(0),
                carry.eq(carry_out),
                delayed.eq(Mux(step.single, scratch.write_data, stored)),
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

    def _add_rom(self, modes: Collection[Mode]) -> tuple[Signal, Signal, Any, bool]:
        """The program counter, the mode's entry, the step a cycle later, and if any multiplies."""
        words = [0]  # A mode that is not here starts at address 0, and halts.
        origins: dict[tuple[Step | str, ...], int] = {}
        entries = {}
        for mode, decrypt, little in product(modes, (0, 1), (0, 1)):
            body = gateware_of(mode).program(decrypt=bool(decrypt), counter=COUNTER_ORDERS[little])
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
        multiplies = any(isinstance(s, Step) and s.multiply for steps in origins for s in steps)
        return pc, entry, step, multiplies


def _xor_of(mask: Signal, terms: Sequence[Any]) -> Any:
    return reduce(xor, (terms[bit] & Replicate(mask[bit], 8) for bit in range(len(mask))))
