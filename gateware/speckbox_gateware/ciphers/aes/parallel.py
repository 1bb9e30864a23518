"""AES, folded onto one round."""

from collections.abc import Callable

from migen import Constant, Mux, Signal

from speckbox_gateware.ciphers.aes.schedule import KeySchedule
from speckbox_gateware.ciphers.aes.steps import MixColumn, UnmixColumn, each, shift_rows
from speckbox_gateware.parts.alternating import KeyAlternating
from speckbox_gateware.parts.part import Part
from speckbox_gateware.parts.words import rotate_left
from speckbox_model.specs import CipherSpec


class Unaffine(Part):
    def __init__(self) -> None:
        super().__init__(
            "unaffine",
            "Undoes the S-box's affine map. On both sides of the S-box, it makes its inverse.",
        )
        self.value, self.result = Signal(8), Signal(8)

        # # #

        a, b, c = (rotate_left(self.value, count) for count in (1, 3, 6))
        self.comb += self.result.eq(a ^ b ^ c ^ Constant(5, 8))


class Round(Part):
    def __init__(self, sbox: Callable[[], Part], *, decrypt: bool) -> None:
        super().__init__(
            "round",
            "SubBytes, ShiftRows and, unless `last`, MixColumns. No key is added here."
            + " With `inverse` it undoes that, through the same sixteen S-boxes." * decrypt,
        )
        self.block, self.last, self.inverse = Signal(128), Signal(), Signal()
        self.result = Signal(128)

        # # #

        cells = self.block
        if decrypt:
            unmixed = Mux(self.last, self.block, each(self, UnmixColumn, "unmix", self.block))
            unshifted = self.wire("unshifted", shift_rows(self.wire("unmixed", unmixed), -1))
            cells = self.wire(
                "cells", Mux(self.inverse, each(self, Unaffine, "pre", unshifted), cells)
            )
        boxed = self.wire("boxed", each(self, sbox, "sbox", cells))
        shifted = self.wire("shifted", shift_rows(boxed))
        result = Mux(self.last, shifted, each(self, MixColumn, "mix", shifted))
        if decrypt:
            result = Mux(self.inverse, each(self, Unaffine, "post", boxed), result)
        self.comb += self.result.eq(result)


class ParallelAes(KeyAlternating):
    """A cycle a round and one more, with twenty S-boxes in logic."""

    def __init__(self, spec: CipherSpec, sbox: Callable[[], Part], *, decrypt: bool) -> None:
        super().__init__(spec, spec.key_bits, decrypt=decrypt)

        # # #

        self.round = Round(sbox, decrypt=decrypt)
        self.key_schedule = step = KeySchedule(spec, decrypt=decrypt)
        self.comb += [
            self.first_schedule.eq(self.sink.key),
            self.round.block.eq(self.keyed),
            self.round.last.eq(self.index == spec.rounds - 1 + self.inverse),
            step.window.eq(self.schedule),
            step.index.eq(self.index),
            step.from_sboxes.eq(each(self, sbox, "key_sbox", step.to_sboxes)),
            self.next_schedule.eq(step.result),
        ]
        first, keyed, following = self.sink.block, self.state, self.round.result
        if decrypt:
            self.comb += [self.round.inverse.eq(self.inverse), step.inverse.eq(self.inverse)]
            keyed ^= self.schedule[:128]
        else:
            # Adding the key before the register feeds the S-boxes straight from flip-flops, which
            # saves LUTs. Decryption cannot: its first key is not known yet.
            first, following = first ^ self.sink.key[:128], following ^ step.result[:128]
        self.comb += [
            self.first_state.eq(first),
            self.keyed.eq(keyed),
            self.next_state.eq(following),
        ]
