"""A long message in pieces, each of which is a transaction of its own."""

import time
from collections.abc import Callable

from speckbox_model.modes import Output
from speckbox_model.setup import Setup

FIRST_PIECE_BYTES = 1024
MAX_PIECE_BYTES = 256 * 1024


class PieceSizer:
    """Sizes pieces to take `seconds` each, on boards whose rates differ a hundredfold."""

    def __init__(self, seconds: float, first: int = FIRST_PIECE_BYTES) -> None:
        self._seconds = seconds
        self.size = first

    def took(self, size: int, seconds: float) -> None:
        """Learn from one piece. The size falls at once, and at most doubles."""
        fits = int(size * self._seconds / seconds) if seconds > 0 else MAX_PIECE_BYTES
        self.size = max(FIRST_PIECE_BYTES, min(fits, 2 * self.size, MAX_PIECE_BYTES))

    def update(self, update: Callable[[bytes], bytes], piece: bytes) -> bytes:
        """Feed `piece` to `update`, and learn from the time that it takes."""
        began = time.perf_counter()
        output = update(piece)
        self.took(len(piece), time.perf_counter() - began)
        return output


def first_piece(setup: Setup, data: memoryview, size: int) -> bytes:
    """Whole blocks of up to `size` bytes, or all of a message that is short or cannot be cut."""
    if len(data) <= size or not setup.resumable:
        return bytes(data)
    return bytes(data[: size - size % setup.cipher.block_bytes])


def run_in_pieces(
    run_piece: Callable[[Setup, memoryview], Output], setup: Setup, data: bytes
) -> Output:
    """Put all of `data` through `run_piece`, which runs a `first_piece` of what it is given."""
    rest, parts = memoryview(data), []
    while True:
        got, tag = run_piece(setup, rest)
        parts.append(got)
        given, rest = rest[: len(got)], rest[len(got) :]
        if not rest:
            return Output(b"".join(parts), tag)
        setup = setup.after(bytes(given), got)
