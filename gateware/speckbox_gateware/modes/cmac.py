"""CMAC."""

from speckbox_gateware.engine.programs import (
    BLOCK,
    CIPHER,
    CLEAR,
    FEED,
    PADDED_SUBKEY,
    SLOT,
    WHOLE_SUBKEY,
)
from speckbox_gateware.engine.steps import Feed, Op, Program, Step
from speckbox_model.modes import CounterOrder


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    """The message is the associated data. An empty section of data follows it."""
    return [*subkeys(), *mac_of_section("message"), Step(Op.PEEK), Step(emit=BLOCK)]


def subkeys() -> Program:
    """The cipher of zero, doubled once and twice."""
    steps = [CLEAR, CIPHER]
    for slot in (WHOLE_SUBKEY, PADDED_SUBKEY):
        steps += [
            Step(feed=Feed.SHIFT, block=FEED, backwards=True),
            Step(feed=Feed.REDUCE, slot=slot, block=FEED | BLOCK, store=FEED | BLOCK),
        ]
    return steps


def mac_of_section(name: str, tweak: int | None = None) -> Program:
    """Leave in the block register the CMAC of the next section, behind any block of `tweak`."""
    loop, take, padded, whole, final = (
        f"{name} {part}" for part in ("loop", "take", "padded", "whole", "final")
    )
    return [
        Step(constant=tweak or 0, block=FEED, goto=take if tweak is None else loop),
        loop,
        Step(Op.PEEK, on_end=whole),
        CIPHER,
        take,
        Step(feed=Feed.INPUT, block=FEED | BLOCK, hold_place=True, goto=loop, on_end=padded),
        padded,
        Step(feed=Feed.PADDING, block=FEED | BLOCK),
        Step(slot=PADDED_SUBKEY, block=BLOCK | SLOT, goto=final),
        whole,
        Step(slot=WHOLE_SUBKEY, block=BLOCK | SLOT),
        final,
        CIPHER,
    ]
