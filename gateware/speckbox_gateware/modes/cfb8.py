"""Cipher feedback, of one byte."""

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
from speckbox_model.modes import CounterOrder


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
