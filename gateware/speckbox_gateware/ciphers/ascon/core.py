"""Ascon-AEAD128, folded onto one round."""

from typing import Any

from migen import Cat, Constant, If, Mux, Replicate, Signal

from speckbox_gateware.ciphers.ascon.round import Round
from speckbox_gateware.interfaces import StreamCore
from speckbox_gateware.parts.keystream import byte_mask, pass_through
from speckbox_model.ciphers.ascon import INITIAL_WORD, OUTER_ROUNDS, SPEC

_PHASES = ("idle", "opening", "absorbing", "separating", "ciphering", "closing", "tagging")


class Ascon(StreamCore):
    """A round a clock, and one more clock to add each block in: 9 clocks for 16 bytes.

    A beat passes from `sink` to `source` within a cycle. A last beat that is whole is followed by a
    block of padding, which the core makes itself.
    """

    def __init__(self) -> None:
        super().__init__(SPEC)
        setup, aad, sink, tag = self.setup, self.aad, self.sink, self.tag

        # # #

        key, state = Signal(128, name="master_key"), Signal(320, name="state")
        decrypt, permuting = Signal(name="decrypt"), Signal(name="permuting")
        padding, any_aad = Signal(name="padding"), Signal(name="any_aad")
        # One-hot. Each phase acts in a cycle with no permutation under way.
        phases = {name: Signal(name=name, reset=name == "idle") for name in _PHASES}
        idle, opening, absorbing, separating, ciphering, closing, tagging = (
            phase & ~permuting for phase in phases.values()
        )
        self.round = Round()
        self.comb += self.round.block.eq(state)

        def enter(name: str, rounds: int = 0) -> list[Any]:
            chosen = [phase.eq(other == name) for other, phase in phases.items()]
            return [*chosen, *permute(rounds)] if rounds else chosen

        def permute(rounds: int) -> list[Any]:
            return [permuting.eq(1), self.round.index.eq(OUTER_ROUNDS - rounds)]

        moved = pass_through(self, state[:128], ciphering & ~padding)
        count, last = Signal.like(sink.count), Signal(name="last")
        given, adding = Signal(128, name="given"), Signal(name="adding")
        whole, skipping = count[4], absorbing & ~any_aad & (count == 0)
        in_aad = phases["absorbing"]
        self.comb += [
            setup.ready.eq(idle),
            aad.ready.eq(absorbing & ~padding),
            count.eq(Mux(padding, 0, Mux(in_aad, aad.count, sink.count))),
            last.eq(Mux(in_aad, aad.last, sink.last)),
            given.eq(Mux(in_aad, aad.data, Mux(decrypt, sink.data ^ state[:128], sink.data))),
            adding.eq(moved | (aad.valid & aad.ready) | (padding & ~permuting)),
            tag.valid.eq(tagging),
            tag.data.eq((state[192:] ^ key) & Replicate(tag.valid, 128)),
        ]

        def when(condition: Any, value: Any) -> Any:
            return value & Replicate(condition, len(value))

        pad = Cat(Cat(count == byte, Constant(0, 7)) for byte in range(16))
        change = (
            when(adding & ~skipping, (given & byte_mask(self, count, 16)) | pad)
            ^ Cat(Constant(0, 128), when(closing, key))
            ^ Cat(Constant(0, 192), when(opening, key))
            ^ Cat(Constant(0, 319), separating)
        )
        self.sync += [
            If(
                permuting,
                state.eq(self.round.result),
                self.round.index.eq(self.round.index + 1),
                permuting.eq(self.round.index != OUTER_ROUNDS - 1),
            )
            .Elif(
                idle,
                state.eq(Cat(Constant(INITIAL_WORD, 64), setup.key, setup.iv)),
                key.eq(setup.key),
                decrypt.eq(setup.decrypt),
                any_aad.eq(0),
                If(setup.valid, *enter("opening", OUTER_ROUNDS)),
            )
            .Else(state.eq(state ^ change)),
            If(opening, *enter("absorbing")),
            If(
                adding,
                any_aad.eq(1),
                padding.eq(whole & last),
                If(whole | (in_aad & ~skipping), *permute(SPEC.rounds)),
                If(~whole, If(in_aad, *enter("separating")).Else(*enter("closing"))),
            ),
            If(separating, *enter("ciphering")),
            If(closing, *enter("tagging", OUTER_ROUNDS)),
            If(tagging & tag.ready, *enter("idle")),
        ]
