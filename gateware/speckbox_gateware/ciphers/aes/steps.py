"""The steps of a round, which both architectures are made of."""

from collections.abc import Callable
from typing import Any

from migen import Cat, Constant, Mux, Signal

from speckbox_gateware.parts.part import Part
from speckbox_gateware.parts.words import rotate_right, split


def shift_rows(block: Signal, way: int = 1) -> Cat:
    """ShiftRows, which is only wiring; its inverse if `way` is -1."""
    cells = split(block, 8)
    return Cat(cells[(n + way * 4 * (n % 4)) % 16] for n in range(16))


def each(owner: Any, part: Callable[[], Part], label: str, value: Signal, **inputs: Any) -> Cat:
    """`value` through as many of these parts as it is wide, side by side."""
    results: list[Signal] = []
    while (at := sum(map(len, results))) < len(value):
        one = part()
        piece = value[at : at + len(one.ports["value"])]
        results.append(one.place(owner, f"{label}{len(results)}", value=piece, **inputs))
    return Cat(results)


def _doubled(column: Signal) -> Cat:
    """Each byte times 2, in GF(2^8)."""
    return Cat(
        Cat(Constant(0), column[at : at + 7]) ^ Mux(column[at + 7], Constant(0x1B, 8), 0)
        for at in range(0, 32, 8)
    )


class MixColumn(Part):
    def __init__(self) -> None:
        super().__init__(
            "mix_column",
            "MixColumns on one column: each byte a, with b, c and d below it, becomes "
            "2(a + b) + b + (c + d).",
        )
        self.value, self.result = Signal(32), Signal(32)

        # # #

        below = self.wire("below", rotate_right(self.value, 8))
        pairs = self.wire("pairs", self.value ^ below)
        doubled = self.wire("doubled", _doubled(pairs))
        self.comb += self.result.eq(doubled ^ below ^ rotate_right(pairs, 16))


class UnmixColumn(Part):
    def __init__(self) -> None:
        super().__init__(
            "unmix_column",
            "InvMixColumns on one column. Mixing four times changes nothing, so this mixes three "
            "times. The first two come to a + 4(a + c).",
        )
        self.value, self.result = Signal(32), Signal(32)

        # # #

        across = self.wire("across", self.value ^ rotate_right(self.value, 16))
        quadrupled = self.wire("quadrupled", _doubled(self.wire("doubled", _doubled(across))))
        self.comb += self.result.eq(MixColumn().place(self, "mix", value=self.value ^ quadrupled))
