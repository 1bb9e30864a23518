"""Cipher feedback, of whole blocks."""

from typing import Any

from migen import If, Mux, Signal

from speckbox_gateware.engine.programs import CIPHERTEXT, feedback
from speckbox_gateware.engine.steps import Program
from speckbox_gateware.interfaces import BlockCore, MessageCore
from speckbox_gateware.modes.ofb import Ofb
from speckbox_model.modes import CounterOrder
from speckbox_model.modes.mode import Parameters

USAGE = "Whole blocks are fed back. Give each message an IV that nobody can foresee."


class Cfb(Ofb):
    """`Ofb`, with its ports and timing, but the ciphertext is what is fed back.

    It obeys `setup.decrypt` only if built with `decrypt`. Neither way takes the inverse cipher.
    """

    def __init__(
        self, core: BlockCore, beat_bytes: int | None = None, *, decrypt: bool = False
    ) -> None:
        self.decrypting = Signal(name="decrypting") if decrypt else None
        super().__init__(core, beat_bytes)

        # # #

        if self.decrypting is not None:
            self.sync += If(self.setup.ready, self.decrypting.eq(self.setup.decrypt))

    def feedback(self) -> Any:
        # Not `source.data`, whose mask would lengthen the loop: only whole beats are fed back.
        encrypted = self.sink.data ^ self.keystream()
        if self.decrypting is None:
            return encrypted
        return Mux(self.decrypting, self.sink.data, encrypted)


def build(core: BlockCore, given: Parameters) -> MessageCore:
    return Cfb(core, decrypt=given.decrypt)


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    return feedback(chain=CIPHERTEXT)
