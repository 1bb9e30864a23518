"""Salsa20, after Bernstein's specification."""

from speckbox_model.ciphers.salsa20 import DIAGONALS, ROTATIONS, SPEC
from speckbox_model.modes import Output, xor
from speckbox_model.parts.words import rotate_left, to_bytes, to_words
from speckbox_model.setup import Setup

_COLUMNS = ((0, 4, 8, 12), (5, 9, 13, 1), (10, 14, 2, 6), (15, 3, 7, 11))
_ROWS = ((0, 1, 2, 3), (5, 6, 7, 4), (10, 11, 8, 9), (15, 12, 13, 14))


def _hash(block: bytes) -> bytes:
    first = to_words(block, 4)
    x = list(first)
    for quarter in (_COLUMNS + _ROWS) * (SPEC.rounds // 2):
        for n, count in enumerate(ROTATIONS):
            x[quarter[(n + 1) % 4]] ^= rotate_left(x[quarter[n]] + x[quarter[n - 1]], count, 32)
    return to_bytes((a + b for a, b in zip(x, first, strict=True)), 4)


def run(setup: Setup, data: bytes) -> Output:
    key, c = setup.key, DIAGONALS[len(setup.key)]
    middles = (setup.iv + to_bytes([setup.position + n], 8) for n in range(-(-len(data) // 64)))
    blocks = (c[:4] + key[:16] + c[4:8] + m + c[8:12] + key[-16:] + c[12:] for m in middles)
    return Output(xor(data, b"".join(map(_hash, blocks))))
