"""Cycles between two events."""

from litex.gen import LiteXModule
from migen import If, Signal


def span(first: int, last: int) -> int:
    """The word that times from event `first` to event `last`, counted from 1."""
    return last << 16 | first


class Stopwatch(LiteXModule):
    """Counts `cycles` between the two pulses of `event` that the word `chosen` names."""

    def __init__(self, event: Signal, chosen: Signal, cycles: Signal) -> None:
        seen = Signal(16)
        self.sync += [
            If(event, seen.eq(seen + 1)),
            If((seen >= chosen[:16]) & (seen < chosen[16:]), cycles.eq(cycles + 1)),
        ]
