"""SKINNY, after Beierle et al., "The SKINNY Family of Block Ciphers", with no tweak."""

from collections.abc import Sequence

from speckbox_model.ciphers.skinny import (
    CELLS,
    FIXED_CONSTANT,
    ROUND_CONSTANTS,
    SBOX_4,
    SBOX_8_WIRING,
    SHIFT_ROWS,
    TWEAKEY_PERMUTATION,
    cell_bits,
    cell_place,
)
from speckbox_model.specs import CipherSpec
from speckbox_model.trace import Step


def _sbox_8(byte: int) -> int:
    for wiring in SBOX_8_WIRING:
        byte ^= ~(byte >> 3 | byte >> 2) & 0x11
        byte = sum((byte >> source & 1) << bit for bit, source in enumerate(wiring))
    return byte


def _inverse(table: Sequence[int]) -> list[int]:
    return sorted(range(len(table)), key=table.__getitem__)


def _xor(left: Sequence[int], right: Sequence[int]) -> list[int]:
    return [a ^ b for a, b in zip(left, right, strict=True)]


_SBOXES = {4: SBOX_4, 8: tuple(map(_sbox_8, range(256)))}
_INVERSE_SBOXES = {bits: _inverse(table) for bits, table in _SBOXES.items()}
_UNSHIFT_ROWS = _inverse(SHIFT_ROWS)


class Cipher:
    """SKINNY under one key. The lowest byte of a block or key is the specification's first."""

    words = ("row 3", "row 2", "row 1", "row 0")

    def __init__(self, spec: CipherSpec, key: int) -> None:
        self._bits = cell_bits(spec)
        self._shifts = [cell_place(spec, cell) * self._bits for cell in range(CELLS)]
        self.round_key_bits = spec.block_bits // 2
        # A key as long as a block leaves TK2 zero; only 4-bit cells come with a longer one.
        tk1, tk2 = self._cells(key), self._cells(key >> spec.block_bits)
        #: For each round: its key, and all that it adds to the state.
        self._rounds: list[tuple[int, list[int]]] = []
        for constant in ROUND_CONSTANTS[: spec.rounds]:
            added = _xor(tk1[:8], tk2[:8]) + [0] * 8
            round_key = self._block(added)
            added[0] ^= constant & 0xF
            added[4] ^= constant >> 4
            added[8] ^= FIXED_CONSTANT
            self._rounds.append((round_key, added))
            tk1, tk2 = ([tk[cell] for cell in TWEAKEY_PERMUTATION] for tk in (tk1, tk2))
            tk2[:8] = [cell << 1 & 0xF | (cell >> 3 ^ cell >> 2) & 1 for cell in tk2[:8]]

    def _cells(self, block: int) -> list[int]:
        return [block >> shift & (1 << self._bits) - 1 for shift in self._shifts]

    def _block(self, cells: list[int]) -> int:
        return sum(cell << shift for cell, shift in zip(cells, self._shifts, strict=True))

    def _round(self, cells: list[int], added: list[int]) -> list[int]:
        cells = _xor([_SBOXES[self._bits][cell] for cell in cells], added)
        a, b, c, d = ([cells[n] for n in SHIFT_ROWS[at : at + 4]] for at in range(0, CELLS, 4))
        return _xor(_xor(a, c), d) + a + _xor(b, c) + _xor(a, c)

    def _unround(self, cells: list[int], added: list[int]) -> list[int]:
        a, b, c, d = (cells[at : at + 4] for at in range(0, CELLS, 4))
        cells = b + _xor(_xor(b, c), d) + _xor(b, d) + _xor(a, d)
        cells = _xor([cells[n] for n in _UNSHIFT_ROWS], added)
        return [_INVERSE_SBOXES[self._bits][cell] for cell in cells]

    def encrypt(self, block: int) -> int:
        cells = self._cells(block)
        for _, added in self._rounds:
            cells = self._round(cells, added)
        return self._block(cells)

    def decrypt(self, block: int) -> int:
        cells = self._cells(block)
        for _, added in reversed(self._rounds):
            cells = self._unround(cells, added)
        return self._block(cells)

    def trace(self, block: int, *, inverse: bool = False) -> list[Step]:
        cells, steps = self._cells(block), []
        for key, added in reversed(self._rounds) if inverse else self._rounds:
            cells = self._unround(cells, added) if inverse else self._round(cells, added)
            steps.append(Step(self._block(cells), key))
        return steps
