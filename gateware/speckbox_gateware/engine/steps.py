"""The steps that a mode is made of, and their encoding as words of the sequencer's ROM."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, IntFlag

#: The engine's `mode` that runs the throughput counter, and the width of its count of blocks.
THROUGHPUT_MODE = 7
BLOCK_COUNT_BITS = 20


class Op(IntEnum):
    #: Do nothing, for ever.
    HALT = 0
    #: Visit each byte of the block once.
    PASS = 1
    #: Hand the block register to the core as its key.
    KEY = 2
    #: Put the block register through the core.
    CIPHER = 3
    #: Wait for input; if it is an end marker, take it and go to `on_end`.
    PEEK = 4
    #: Give an end marker.
    FINISH = 5
    #: As CIPHER, for as many blocks as the throughput counter was told.
    REPEAT = 6


class Term(IntFlag):
    """The bytes that a pass can XOR together."""

    #: The byte chosen by the step's `feed`.
    FEED = 1
    BLOCK = 2
    SLOT = 4
    #: BLOCK when decrypting, and otherwise zero.
    BLOCK_TO_DECRYPT = 8


class Feed(IntEnum):
    #: `constant` at the block's last byte, zero elsewhere.
    CONSTANT = 0
    #: The next input byte; an end marker leads to `on_end`.
    INPUT = 1
    #: As INPUT, but filling the register from its lowest byte up, until the end marker.
    KEY = 2
    #: 0x80, then zeros.
    PADDING = 3
    #: The slot's byte, plus the carry if it is one of the counter's. That starts at one.
    INCREMENT = 4
    #: The block's byte shifted left through the carry, which starts at zero.
    SHIFT = 5
    #: At the last byte, CMAC's polynomial for this block size if the last shift carried out.
    REDUCE = 6
    #: The slot's byte of the visit before; at first, the byte that a `single` step stored.
    DELAYED = 7
    #: The next byte of the multiplier's product, from the last.
    PRODUCT = 8


class Multiply(IntEnum):
    """What GHASH's multiplier does at each byte of a pass, which must go backwards."""

    NOTHING = 0
    #: Take the slot as the hash key.
    KEY = 1
    #: Multiply the slot by that key.
    SLOT = 2
    #: Move on through the product, and forget it.
    DRAIN = 3


@dataclass(frozen=True)
class Step:
    """One step. A pass writes `block`, `store` and `emit`, each an XOR of terms, where given."""

    op: Op = Op.PASS
    feed: Feed = Feed.CONSTANT
    constant: int = 0
    slot: int = 0
    block: Term | None = None
    store: Term | None = None
    emit: Term | None = None
    #: Visit the last byte first.
    backwards: bool = False
    #: Visit the first byte alone.
    single: bool = False
    multiply: Multiply = Multiply.NOTHING
    #: At an end marker, the step at `on_end` goes on from the same byte.
    hold_place: bool = False
    #: For KEY: load it for the inverse cipher.
    inverse: bool = False
    #: Labels; None is the step that follows.
    goto: str | None = None
    on_end: str | None = None


#: Steps, with a label before any that is jumped to.
Program = Sequence[Step | str]

ADDRESS_BITS = 8
SLOT_BITS = 3
LAYOUT = [
    ("op", 3),
    ("feed", 4),
    ("constant", 2),
    ("slot", SLOT_BITS),
    ("block", 4),
    ("store", 4),
    ("emit", 3),
    ("backwards", 1),
    ("single", 1),
    ("multiply", 2),
    ("hold_place", 1),
    ("inverse", 1),
    ("goto", ADDRESS_BITS),
    ("on_end", ADDRESS_BITS),
]


def assemble(program: Program, origin: int) -> list[int]:
    """The ROM words of `program`, when its first step lies at `origin`."""
    steps: list[Step] = []
    labels: dict[str, int] = {}
    for item in program:
        if isinstance(item, str):
            labels[item] = origin + len(steps)
        else:
            steps.append(item)
    words = []
    for following, step in enumerate(steps, origin + 1):
        word = 0
        for name, bits in reversed(LAYOUT):
            value = getattr(step, name)
            if name in ("goto", "on_end"):
                value = following if value is None else labels[value]
            if (value or 0) >> bits:
                raise ValueError(f"{name} = {value} does not fit in {bits} bits")
            word = word << bits | int(value or 0)
        words.append(word)
    return words
