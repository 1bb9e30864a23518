"""Counter mode."""

from typing import Any

from migen import Cat, Constant, If, Replicate, Signal

from speckbox_gateware.engine.programs import BLOCK, FEED, IV_TO_CHAIN, next_keystream
from speckbox_gateware.engine.steps import Feed, Program, Step
from speckbox_gateware.interfaces import BlockCore, MessageCore
from speckbox_gateware.parts.counter import Counter
from speckbox_gateware.parts.occupancy import Occupancy
from speckbox_gateware.parts.words import swap_bytes
from speckbox_model.modes import CounterOrder
from speckbox_model.modes.mode import Parameters

USAGE = (
    "The IV's bytes count up as a {counter}-endian integer, and wrap. Never let two messages "
    "under one key pass through the same count."
)


class Ctr(MessageCore):
    """CTR with no data register: the core runs ahead on the counter, with all its stages in use.

    The IV's `counted` bytes, by default all, count up as an integer of the order `counter`, and
    wrap. A beat passes from `sink` to `source` combinationally, in a cycle where its keystream is
    ready, so the rate is the block core's own. After the beat marked `last`, the keystream still in
    the core is thrown away, and then the next set-up is taken.

    `source.data` is zero past `count` and without `valid`. Otherwise it would show spare keystream,
    and the core's rounds, from which the key can be read.
    """

    def __init__(
        self, core: BlockCore, counter: CounterOrder = "big", counted: range | None = None
    ) -> None:
        super().__init__(core.spec)
        self.core = core
        setup, sink, source = self.setup, self.sink, self.source

        # # #

        self.occupancy = occupancy = Occupancy(core)
        size = core.spec.block_bytes
        counted = counted or range(size)
        self.count = count = Counter(8 * len(counted))
        idle, running = Signal(reset=1, name="idle"), Signal(name="running")
        start, block = setup.iv, swap_bytes(count.value) if counter == "big" else count.value
        if len(counted) < size:
            low, high = 8 * counted.start, 8 * counted.stop
            start = Signal(high - low, name="counted_bytes")
            self.comb += start.eq(setup.iv[low:high])
            before = self._held(setup.iv[:low], idle, "iv_before_counter")
            block = Cat(*before, block, *self._held(setup.iv[high:], idle, "iv_after_counter"))
        # Outlasts `running` until the block on offer is taken, as a stream may not withdraw one.
        feeding = Signal(name="feeding")
        used, shown = Signal(size, name="used_bytes"), Signal(size, name="shown_bytes")
        mask = Cat(Replicate(shown[byte], 8) for byte in range(size))
        # A shift, as comparisons would each become a carry chain.
        self.comb += used.eq(~(Constant(2**size - 1) << sink.count))
        if core.capacity > 1:
            # A pipeline spreads over the chip, where a mask that waits for `source.valid` limits
            # the clock. Kept, these two halves of it are a LUT each, and meet in the data's LUT.
            offered = Signal(size, name="offered_bytes", attr={("keep", "true")})
            available = Signal(name="available", attr={("keep", "true")})
            self.comb += [
                offered.eq(used & Replicate(sink.valid, size)),
                available.eq(running & core.source.valid),
                shown.eq(offered & Replicate(available, size)),
            ]
        else:
            self.comb += shown.eq(used & Replicate(source.valid, size))
        self.comb += [
            core.key.valid.eq(setup.valid & idle),
            core.key.data.eq(setup.key),
            setup.ready.eq(core.key.ready & idle),
            core.sink.valid.eq(feeding),
            core.sink.data.eq(block),
            count.load.eq(idle),
            count.start.eq(swap_bytes(start) if counter == "big" else start),
            count.step.eq(core.sink.ready),
            core.source.ready.eq(~running | (sink.valid & source.ready)),
            sink.ready.eq(running & core.source.valid & source.ready),
            source.valid.eq(running & core.source.valid & sink.valid),
            source.data.eq((sink.data ^ core.source.data) & mask),
            source.count.eq(sink.count),
            source.last.eq(sink.last),
        ]
        self.sync += [
            If(core.sink.ready & ~running, feeding.eq(0)),
            If(source.valid & source.ready & sink.last, running.eq(0)),
            If(~running & ~feeding & (occupancy.blocks == 0), idle.eq(1)),
            If(setup.valid & setup.ready, idle.eq(0), running.eq(1), feeding.eq(1)),
        ]

    def _held(self, value: Any, load: Signal, name: str) -> list[Signal]:
        """A register that takes `value` with `load`; none if `value` has no bits."""
        if not len(value):
            return []
        register = Signal(len(value), name=name)
        self.sync += If(load, register.eq(value))
        return [register]


def build(core: BlockCore, given: Parameters) -> MessageCore:
    return Ctr(core, given.counter, given.counted)


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    return [
        *IV_TO_CHAIN,
        "loop",
        *next_keystream(counter),
        Step(feed=Feed.INPUT, emit=FEED | BLOCK, goto="loop", on_end="done"),
    ]
