"""CCM."""

from speckbox_gateware.engine.programs import (
    BLOCK,
    CIPHER,
    FEED,
    IV_TO_CHAIN,
    MAC,
    PLAINTEXT,
    SLOT,
    TAG,
    next_keystream,
)
from speckbox_gateware.engine.steps import Feed, Op, Program, Step
from speckbox_model.modes import CounterOrder


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    """A block of the CBC-MAC waits in `MAC`, unencrypted, until the next begins or all ends."""
    return [
        *IV_TO_CHAIN,
        *next_keystream("big"),
        Step(slot=TAG, store=BLOCK),
        Step(feed=Feed.INPUT, block=FEED),
        "header",
        Step(Op.PEEK, on_end="data"),
        CIPHER,
        Step(feed=Feed.INPUT, block=FEED | BLOCK, goto="header"),
        "data",
        Step(slot=MAC, store=BLOCK),
        "loop",
        Step(Op.PEEK, on_end="tag"),
        Step(slot=MAC, block=SLOT),
        CIPHER,
        Step(slot=MAC, store=BLOCK),
        *next_keystream("big"),
        Step(feed=Feed.INPUT, slot=MAC, emit=FEED | BLOCK, store=SLOT | PLAINTEXT, goto="loop"),
        "tag",
        Step(slot=MAC, block=SLOT),
        CIPHER,
        Step(slot=TAG, emit=BLOCK | SLOT),
    ]
