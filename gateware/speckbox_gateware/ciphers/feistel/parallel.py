"""Simon or Simeck, a round a clock."""

from migen import Cat, If, Mux, Signal

from speckbox_gateware.ciphers.feistel.round import Feedback, KeyStep, Round
from speckbox_gateware.ciphers.feistel.sequencer import Sequencer
from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_model.ciphers.feistel import FeistelSpec


class ParallelFeistel(NarrowCore):
    """Block and key schedule as shift registers of words, which the ports feed and drain.

    Ports: those of `NarrowCore`, one word wide, in the default order. The key is the ordinary one
    in both directions. While `source` is not valid, its `data` shows the cipher's inner state.

    Latency: with m key words, a block takes m + rounds + 2 cycles to encrypt and 2 * rounds + 2 to
    decrypt, loading and unloading included.

    Back-pressure: it holds one block, and `sink` is not ready until the result has left.
    """

    def __init__(self, spec: FeistelSpec, feedback: Feedback, *, decrypt: bool = False) -> None:
        bits = spec.word_bits
        super().__init__(spec, decrypt=decrypt, block_width=bits, key_width=bits)

        # # #

        self.state = state = Signal(spec.block_bits, name="state")
        self.schedule = schedule = Signal(spec.key_bits, name="schedule")
        self.sequencer = control = Sequencer(spec, self)
        self.round = Round(spec)
        self.step = KeyStep(spec, feedback)
        self.comb += [
            self.round.block.eq(state),
            self.round.key.eq(schedule[:bits]),
            self.step.schedule.eq(schedule),
            self.step.z.eq(control.z),
            self.source.data.eq(state[:bits]),
        ]
        # A round moves x to y, so it also serves to unload.
        next_state = Mux(control.loading, Cat(state[bits:], self.sink.block), self.round.result)
        next_schedule = Mux(control.loading, Cat(schedule[bits:], self.sink.key), self.step.result)
        if decrypt:
            self.unround = Round(spec, inverse=True, name="unround")
            self.unstep = KeyStep(spec, feedback, inverse=True, name="unstep")
            self.comb += [
                self.unround.block.eq(state),
                self.unround.key.eq(schedule[-bits:]),
                self.unstep.schedule.eq(schedule),
                self.unstep.z.eq(control.z),
            ]
            next_state = Mux(control.undoing, self.unround.result, next_state)
            next_schedule = Mux(control.undoing, self.unstep.result, next_schedule)
        self.sync += If(
            control.advance,
            schedule.eq(next_schedule),
            If(~control.winding, state.eq(next_state)),
        )
