"""Wiring for words: no logic, only order."""

from migen import Cat, Signal


def rotate_left(word: Signal, count: int) -> Cat:
    """`word` rotated. Never pass a bare sum: Migen makes it a bit wider than its terms."""
    cut = len(word) - count % len(word)
    return Cat(word[cut:], word[:cut]) if cut < len(word) else Cat(word)


def rotate_right(word: Signal, count: int) -> Cat:
    return rotate_left(word, -count)


def split(value: Signal, bits: int) -> list[Signal]:
    """`value` in slices of `bits`, lowest first."""
    return [value[at : at + bits] for at in range(0, len(value), bits)]


def swap_bytes(value: Signal) -> Cat:
    return Cat(*reversed(split(value, 8)))
