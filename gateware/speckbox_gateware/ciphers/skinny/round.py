"""SKINNY's round, key step and constants, and their inverses, as combinational logic."""

from collections.abc import Sequence
from functools import reduce
from operator import xor
from typing import Any

from litex.gen import LiteXModule
from migen import Cat, Signal

from speckbox_gateware.parts.words import split
from speckbox_model.ciphers.skinny import (
    CELLS,
    FIXED_CONSTANT,
    SBOX_8_WIRING,
    SHIFT_ROWS,
    TWEAKEY_PERMUTATION,
    cell_bits,
    cell_place,
)
from speckbox_model.specs import CipherSpec

#: The cells of the two rows that take a key.
HALF = CELLS // 2
CONSTANT_BITS = 6
_SBOX_WIRING = {4: (*[(3, 0, 1, 2)] * 3, (0, 1, 2, 3)), 8: SBOX_8_WIRING}


def to_cells(spec: CipherSpec, value: Signal) -> list[Any]:
    """The cells of a block, a key or half of one, in the specification's order."""
    parts = split(value, cell_bits(spec))
    return [parts[cell_place(spec, cell)] for cell in range(len(parts))]


def from_cells(spec: CipherSpec, cells: Sequence[Any]) -> Cat:
    return Cat(cells[cell_place(spec, cell)] for cell in range(len(cells)))


def new_cells(spec: CipherSpec, name: str, count: int) -> list[Signal]:
    return [Signal(cell_bits(spec), name=name) for _ in range(count)]


def assign(signals: Sequence[Signal], values: Sequence[Any]) -> list[Any]:
    return [signal.eq(value) for signal, value in zip(signals, values, strict=True)]


def groups(cells: Sequence[Any], size: int) -> list[list[Any]]:
    return [list(cells[at : at + size]) for at in range(0, len(cells), size)]


def add(*rows: Sequence[Any]) -> list[Any]:
    """Rows added cell by cell."""
    return [reduce(xor, cells) for cells in zip(*rows, strict=True)]


def next_constant(constant: Signal) -> Cat:
    return Cat(constant[5] == constant[4], constant[:5])


def previous_constant(constant: Signal) -> Cat:
    return Cat(constant[1:], constant[0] == constant[5])


def lfsr(cell: Any) -> Cat:
    """TK2's step for a cell of four bits."""
    return Cat(cell[3] ^ cell[2], cell[:3])


def next_tweakey(cells: Sequence[Any], *, second: bool) -> list[Any]:
    """TK1, or with `second` TK2, a round later."""
    moved = [cells[cell] for cell in TWEAKEY_PERMUTATION]
    return [*map(lfsr, moved[:HALF]), *moved[HALF:]] if second else moved


def previous_tweakey(cells: Sequence[Any], *, second: bool) -> list[Any]:
    if second:
        cells = [*(Cat(cell[1:], cell[0] ^ cell[3]) for cell in cells[:HALF]), *cells[HALF:]]
    return [cells[TWEAKEY_PERMUTATION.index(cell)] for cell in range(CELLS)]


class Sbox(LiteXModule):
    """`result` is the S-box of `cell`, or its inverse: four layers of a NOR and an XOR a nibble."""

    def __init__(self, cell: Any, *, inverse: bool = False) -> None:
        self.result = Signal(len(cell), name="substituted")

        # # #

        bits = [cell[at] for at in range(len(cell))]
        layers = _SBOX_WIRING[len(cell)]
        for wiring in reversed(layers) if inverse else layers:
            if inverse:
                bits = [bits[wiring.index(at)] for at in range(len(bits))]
            for at in range(0, len(bits), 4):
                flipped = Signal(name="sbox_bit")
                self.comb += flipped.eq(bits[at] ^ ~(bits[at + 3] | bits[at + 2]))
                bits[at] = flipped
            if not inverse:
                bits = [bits[at] for at in wiring]
        self.comb += self.result.eq(Cat(*bits))


class Round(LiteXModule):
    """`result` is the cells one round after `state`, or with `inverse` one round before.

    `tweakeys` are TK1 and any TK2, of which the first two rows count. Without `mix`, a forward
    round stops short of MixColumns.
    """

    def __init__(
        self,
        state: Sequence[Any],
        tweakeys: Sequence[Sequence[Any]],
        constant: Signal,
        *,
        inverse: bool = False,
        mix: bool = True,
    ) -> None:
        self._bits = len(state[0])
        self._key = add(*(tweakey[:HALF] for tweakey in tweakeys))
        self._constants = {0: constant[:4], 4: constant[4:], 8: FIXED_CONSTANT}
        self.result = self._backward(state) if inverse else self._forward(state, mix=mix)

    def _forward(self, cells: Sequence[Any], *, mix: bool) -> list[Signal]:
        cells = self._keyed(self._substituted(cells, inverse=False))
        a, b, c, d = groups([cells[cell] for cell in SHIFT_ROWS], 4)
        if not mix:
            return [*a, *b, *c, *d]
        return self._wires([*add(c, d, a), *a, *add(b, c), *add(a, c)], "mixed")

    def _backward(self, cells: Sequence[Any]) -> list[Signal]:
        a, b, c, d = groups(cells, 4)
        cells = [*b, *add(b, d, c), *add(b, d), *add(a, d)]
        cells = self._keyed([cells[SHIFT_ROWS.index(cell)] for cell in range(CELLS)])
        return self._substituted(cells, inverse=True)

    def _substituted(self, cells: Sequence[Any], *, inverse: bool) -> list[Signal]:
        sboxes = [Sbox(cell, inverse=inverse) for cell in cells]
        self.submodules += sboxes
        return [sbox.result for sbox in sboxes]

    def _keyed(self, cells: Sequence[Any]) -> list[Signal]:
        keyed = [*add(cells[:HALF], self._key), *cells[HALF:]]
        for cell, constant in self._constants.items():
            keyed[cell] ^= constant
        return self._wires(keyed, "keyed")

    def _wires(self, values: Sequence[Any], name: str) -> list[Signal]:
        wires = [Signal(self._bits, name=name) for _ in values]
        self.comb += assign(wires, values)
        return wires
