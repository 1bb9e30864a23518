"""Output feedback."""

from typing import Any

from migen import Cat, Constant, If, Mux, Replicate, Signal

from speckbox_gateware.engine.programs import feedback
from speckbox_gateware.engine.steps import Program
from speckbox_gateware.interfaces import BlockCore, MessageCore
from speckbox_model.modes import CounterOrder
from speckbox_model.modes.mode import Parameters

USAGE = "Never use an IV twice under one key."


class Ofb(MessageCore):
    """OFB with no data register: the core's output is the keystream, and its next input.

    A set-up is taken in its second cycle. A beat passes from `sink` to `source` combinationally,
    in a cycle where its keystream is ready, so the rate is the block core's own. After the beat
    marked `last`, nothing is fed back and the next set-up may follow.

    `source.data` is zero past `count` and without `valid`. Otherwise it would show spare keystream,
    and the core's rounds, from which the key can be read.
    """

    def __init__(self, core: BlockCore, beat_bytes: int | None = None) -> None:
        super().__init__(core.spec, beat_bytes)
        self.core = core
        setup, sink, source = self.setup, self.sink, self.source

        # # #

        keyed, running = Signal(name="keyed"), Signal(name="running")
        size = self.beat_bytes
        used, shown = Signal(size, name="used_bytes"), Signal(size, name="shown_bytes")
        mask = Cat(Replicate(shown[byte], 8) for byte in range(size))
        self.comb += [
            # A shift, as comparisons would each become a carry chain.
            used.eq(~(Constant(2**size - 1) << sink.count)),
            shown.eq(used & Replicate(source.valid, size)),
            core.key.valid.eq(setup.valid & ~keyed & ~running),
            core.key.data.eq(setup.key),
            setup.ready.eq(keyed & core.sink.ready),
            core.source.ready.eq(sink.valid & source.ready),
            core.sink.valid.eq(keyed | (source.valid & source.ready & ~sink.last)),
            core.sink.data.eq(Mux(running, self.feedback(), setup.iv)),
            sink.ready.eq(core.source.valid & source.ready),
            source.valid.eq(core.source.valid & sink.valid),
            source.data.eq((sink.data ^ self.keystream()) & mask),
            source.count.eq(sink.count),
            source.last.eq(sink.last),
        ]
        self.sync += [
            If(core.key.valid & core.key.ready, keyed.eq(1)),
            If(setup.ready, keyed.eq(0), running.eq(1)),
            If(source.valid & source.ready & sink.last, running.eq(0)),
        ]

    def keystream(self) -> Any:
        """As wide as a beat."""
        return self.core.source.data

    def feedback(self) -> Any:
        """The core's next block, in the cycle that a beat passes."""
        return self.core.source.data


def build(core: BlockCore, given: Parameters) -> MessageCore:
    return Ofb(core)


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    return feedback(chain=None)
