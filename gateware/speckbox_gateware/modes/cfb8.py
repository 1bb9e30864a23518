"""Cipher feedback, of one byte."""

from typing import Any

from migen import Cat, If, Signal

from speckbox_gateware.engine.programs import (
    BLOCK,
    CHAIN,
    CIPHER,
    CIPHERTEXT,
    END_OF_IV,
    FEED,
    PREVIOUS,
)
from speckbox_gateware.engine.steps import Feed, Program, Step
from speckbox_gateware.interfaces import BlockCore, MessageCore
from speckbox_gateware.modes.cfb import Cfb
from speckbox_model.modes import CounterOrder
from speckbox_model.modes.mode import Parameters

USAGE = (
    "Each byte takes a block of the cipher, and is fed back. An empty message is one last beat of "
    "no bytes. Give each message an IV that nobody can foresee."
)


class Cfb8(Cfb):
    """`Cfb` with beats of one byte, each of which takes as long as a block does there."""

    def __init__(self, core: BlockCore, *, decrypt: bool = False) -> None:
        #: The block inside the core, less its first byte.
        self.window = Signal(core.spec.block_bits - 8, name="window")
        super().__init__(core, beat_bytes=1, decrypt=decrypt)

        # # #

        self.sync += If(core.sink.valid & core.sink.ready, self.window.eq(core.sink.data[8:]))

    def keystream(self) -> Any:
        return self.core.source.data[:8]

    def feedback(self) -> Any:
        return Cat(self.window, super().feedback())


def build(core: BlockCore, given: Parameters) -> MessageCore:
    return Cfb8(core, decrypt=given.decrypt)


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    return [
        Step(feed=Feed.INPUT, slot=CHAIN, block=FEED, store=FEED),
        END_OF_IV,
        "loop",
        CIPHER,
        Step(
            feed=Feed.INPUT,
            single=True,
            slot=PREVIOUS,
            emit=FEED | BLOCK,
            store=CIPHERTEXT,
            on_end="done",
        ),
        Step(feed=Feed.DELAYED, slot=CHAIN, block=FEED, store=FEED, backwards=True, goto="loop"),
    ]
