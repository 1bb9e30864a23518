"""The sequencing of ciphers that add a round key before each round, and one after the last."""

from typing import Any

from migen import If, Mux, Signal

from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_model.specs import CipherSpec


class KeyAlternating(NarrowCore):
    """A round a clock, with the key schedule computed alongside. Key and block enter in one beat.

    The result is on `source` `rounds` + 1 cycles later, and the next block can enter as it leaves.
    To decrypt, the core first runs the schedule to its end, which takes `rounds` more cycles.

    A cipher drives `keyed`, the block with round key `index` added, which is the result in the end;
    the values of `state` and `schedule` to load from `sink`; and their next values, which step
    backwards while `inverse`.
    """

    def __init__(self, spec: CipherSpec, schedule_bits: int, *, decrypt: bool) -> None:
        bits = spec.block_bits
        super().__init__(spec, decrypt=decrypt, block_width=bits, key_width=spec.key_bits)
        sink, source = self.sink, self.source
        self.state = state = Signal(bits, name="state")
        self.schedule = schedule = Signal(schedule_bits, name="schedule")
        self.index = index = Signal(max=spec.rounds + 1, name="index")
        self.keyed = Signal(bits, name="keyed")
        self.first_state = Signal(bits, name="first_state")
        self.first_schedule = Signal(schedule_bits, name="first_schedule")
        self.next_schedule = Signal(schedule_bits, name="next_schedule")
        self.next_state = Signal(bits, name="next_state")
        self.inverse = inverse = Signal(name="inverse")

        # # #

        busy, deriving, done = (Signal(name=name) for name in ("busy", "deriving", "done"))
        closing: Any = index == Mux(inverse, 1, spec.rounds - 1)
        self.comb += [
            source.valid.eq(done),
            source.data.eq(self.keyed),
            sink.ready.eq(~busy & (~done | source.ready)),
        ]
        self.sync += If(
            busy,
            If(~deriving, state.eq(self.next_state)),
            schedule.eq(self.next_schedule),
            index.eq(Mux(inverse, index - 1, index + 1)),
            If(closing & ~deriving, busy.eq(0), done.eq(1)),
        ).Elif(
            sink.ready,
            state.eq(self.first_state),
            schedule.eq(self.first_schedule),
            index.eq(0),
            busy.eq(sink.valid),
            done.eq(0),
        )
        if decrypt:
            self.sync += If(sink.ready, deriving.eq(sink.decrypt), inverse.eq(0)).Elif(
                deriving & closing, deriving.eq(0), inverse.eq(1)
            )
