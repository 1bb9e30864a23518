"""AES-128, folded onto one round."""

from speckbox_gateware.ciphers.aes.round import KeyStep, Round
from speckbox_gateware.parts.alternating import KeyAlternating
from speckbox_model.ciphers.aes import SPEC


class Aes(KeyAlternating):
    """11 cycles a block, or 21 to decrypt, with its S-boxes in logic."""

    def __init__(self, *, decrypt: bool = False) -> None:
        super().__init__(SPEC, SPEC.key_bits, decrypt=decrypt)

        # # #

        self.round, self.step = Round(decrypt=decrypt), KeyStep()
        self.comb += [
            self.first_schedule.eq(self.sink.key),
            self.round.block.eq(self.keyed),
            self.round.last.eq(self.index == SPEC.rounds - 1 + self.inverse),
            self.round.inverse.eq(self.inverse),
            self.step.key.eq(self.schedule),
            self.step.index.eq(self.index),
            self.step.inverse.eq(self.inverse),
            self.next_schedule.eq(self.step.result),
        ]
        first, keyed, following = self.sink.block, self.state, self.round.result
        if decrypt:
            keyed ^= self.schedule
        else:
            # Adding the key before the register feeds the S-boxes straight from flip-flops, which
            # nearly halves their LUTs. Decryption cannot: its first key is not known yet.
            first, following = first ^ self.sink.key, following ^ self.step.result
        self.comb += [
            self.first_state.eq(first),
            self.keyed.eq(keyed),
            self.next_state.eq(following),
        ]
