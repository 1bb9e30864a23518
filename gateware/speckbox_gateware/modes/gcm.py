"""GCM."""

from speckbox_gateware.engine.programs import (
    BLOCK,
    CHAIN,
    CIPHER,
    CIPHERTEXT,
    CLEAR,
    FEED,
    MAC,
    PREVIOUS,
    SLOT,
    TAG,
    next_keystream,
)
from speckbox_gateware.engine.steps import Feed, Multiply, Op, Program, Step
from speckbox_model.modes import CounterOrder

_LENGTHS = PREVIOUS
_TIMES_KEY: Program = [
    Step(slot=MAC, multiply=Multiply.SLOT, backwards=True),
    Step(feed=Feed.PRODUCT, slot=MAC, store=FEED, multiply=Multiply.DRAIN, backwards=True),
]


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    """A block of GHASH waits in `MAC`, unmultiplied, until the next begins or all ends."""
    return [
        CLEAR,
        CIPHER,
        Step(slot=TAG, store=BLOCK),
        Step(slot=TAG, multiply=Multiply.KEY, backwards=True),
        Step(feed=Feed.INPUT, slot=_LENGTHS, store=FEED),
        Step(feed=Feed.INPUT, block=FEED),
        *_hash("nonce"),
        *_TIMES_KEY,
        Step(slot=MAC, block=BLOCK | SLOT, store=FEED),
        Step(slot=CHAIN, store=BLOCK),
        *next_keystream("big"),
        Step(slot=TAG, store=BLOCK),
        *_hash("aad"),
        "loop",
        Step(Op.PEEK, on_end="tag"),
        *_TIMES_KEY,
        *next_keystream("big"),
        Step(feed=Feed.INPUT, slot=MAC, emit=FEED | BLOCK, store=SLOT | CIPHERTEXT, goto="loop"),
        "tag",
        *_TIMES_KEY,
        Step(slot=_LENGTHS, block=SLOT),
        Step(slot=MAC, store=SLOT | BLOCK),
        *_TIMES_KEY,
        Step(slot=MAC, block=SLOT),
        Step(slot=TAG, emit=BLOCK | SLOT),
    ]


def _hash(section: str) -> Program:
    return [
        section,
        Step(Op.PEEK, on_end=f"after {section}"),
        *_TIMES_KEY,
        Step(feed=Feed.INPUT, slot=MAC, store=SLOT | FEED, goto=section),
        f"after {section}",
    ]
