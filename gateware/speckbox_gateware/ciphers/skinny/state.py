"""The state of a round-parallel SKINNY core, whose load multiplexers fit in the round's LUTs."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from litex.gen import LiteXModule
from migen import Cat, If, Mux, Signal

from speckbox_gateware.ciphers.skinny.round import (
    CONSTANT_BITS,
    HALF,
    Round,
    add,
    assign,
    from_cells,
    groups,
    new_cells,
    next_constant,
    to_cells,
)
from speckbox_model.ciphers.skinny import CELLS, FIXED_CONSTANT, SBOX_OF_ZERO, cell_bits
from speckbox_model.specs import CipherSpec

#: The constant of row 2, after ShiftRows.
_FIXED_ROW = (0, 0, FIXED_CONSTANT, 0)
#: By the width of a cell: the S-box's simplest bits, which leave room for a multiplexer.
_SIMPLE_BITS = {4: (2, 3), 8: (2, 3, 5, 6)}


class State(LiteXModule):
    """The block, its round and its round constant.

    On a cleared state a round yields its key, give or take constants: the key's row 0 in row 1,
    and its row 1 in row 2. So the key's register, which has multiplexers anyway, can carry those
    two rows in. `block` must hold still through the first three of these:

        inputs high      the state
        clearing         is cleared
        top              takes rows 0 to 2, and the round key must be `carried`
        bottom           takes row 3
        top and bottom   goes through a round

    With no input high, it holds.

    Ports, besides those:
        carried: out. The round key that yields rows 1 and 2 of `block`.
        value, constant: out. The state, and the constant of its next round.
    """

    def __init__(self, spec: CipherSpec, block: Signal, tweakeys: Sequence[Sequence[Any]]) -> None:
        self.clearing = clearing = Signal(name="clearing")
        self.top = top = Signal(name="top_rows")
        self.bottom = bottom = Signal(name="bottom_row")
        self.constant = constant = Signal(CONSTANT_BITS, name="round_constant")

        # # #

        self._bits = bits = cell_bits(spec)
        cells, mixed = new_cells(spec, "state", CELLS), new_cells(spec, "mixed", CELLS)
        given = to_cells(spec, block)
        self.value = from_cells(spec, cells)
        self.round = Round(cells, tweakeys, constant, mix=False)

        # The carried rows come with the constants that the round will add to them again.
        rows = groups(given, 4)
        row_1 = add(rows[1], [SBOX_OF_ZERO[bits]] * 4)
        row_2 = add(rows[2], _FIXED_ROW)
        self.carried = new_cells(spec, "carried", HALF)
        # Row 2 goes one cell to the left, which undoes ShiftRows.
        self.comb += assign(self.carried, [*row_1, *row_2[1:], row_2[0]])

        for column, bit in product(range(4), range(bits)):
            shifted, loaded, results = (
                [cell[bit] for cell in each[column::4]]
                for each in (self.round.result, given, mixed)
            )
            self.comb += assign(results, self._mixed(column, bit, shifted, loaded))
        self.sync += [
            If(top, *assign(cells[:12], mixed[:12]), constant.eq(next_constant(constant))),
            If(bottom, *assign(cells[12:], mixed[12:])),
            If(clearing, Cat(*cells).eq(0), constant.eq(0)),
        ]

    def _mixed(
        self, column: int, bit: int, shifted: Sequence[Any], given: Sequence[Any]
    ) -> list[Any]:
        """MixColumns on one bit of a column, or the load. Each list has that bit of each row.

        The three forms differ only in how they map to LUTs.
        """
        top, bottom = self.top, self.bottom
        a, b, c, d = shifted
        row_3 = Signal(name="row_3")
        if bit in _SIMPLE_BITS[self._bits]:
            # Rows 0 and 2 build on row 3, multiplexer and all, so `c` needs no LUT of its own.
            self.comb += row_3.eq(Mux(top, a ^ c, given[3]))
            return [Mux(bottom, row_3 ^ d, given[0]), a, b ^ (a ^ row_3), row_3]
        if self._bits == 4:
            # The S-box of `d` fills row 0's LUT, so row 0 enters by way of row 3's multiplexer.
            # That is inverted on both sides, or Yosys builds it twice, once for each polarity.
            entering = Mux(top, given[0] ^ (SBOX_OF_ZERO[4] >> bit & 1), given[3])
            self.comb += row_3.eq(~Mux(top & bottom, ~(a ^ c), ~entering))
            return [row_3 ^ d, a, b ^ c, row_3]
        # These bits are the critical path, which a multiplexer would lengthen. So row 0 is added
        # to what the cleared state yields, which is row 1 and the fixed constant.
        yielded = given[1] ^ (_FIXED_ROW[column] >> bit & 1)
        self.comb += row_3.eq(Mux(top, a ^ c, given[3]))
        return [a ^ c ^ (d ^ Mux(bottom, 0, given[0] ^ yielded)), a, b ^ c, row_3]
