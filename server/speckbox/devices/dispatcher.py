"""One request's way to the boards: in short turns, and to another board if one fails."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from typing import TypeVar

from speckbox.devices.pool import POLL_SECONDS, Kind, Pool
from speckbox.messages.pieces import PieceSizer, first_piece, run_in_pieces
from speckbox_model.modes import Output
from speckbox_model.setup import Setup
from speckbox_soc.device.base import Device, DeviceInfo
from speckbox_soc.errors import BoardError, CancelledError, NotOnBoardError

T = TypeVar("T")

#: What a turn should take, and so about the longest that it keeps a short message waiting.
TURN_SECONDS = 0.15
#: A short message has less than this, which is an envelope's segment.
SHORT_BYTES = 4096
#: More than this, in a message that cannot be cut, is a long turn.
LONG_BYTES = 5000


class Dispatcher:
    """Its calls block, so they belong on a thread. Only `cancel` is for another."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._cancelled = False
        self._last: Device | None = None
        self._sizers: dict[tuple[Device, str], PieceSizer] = defaultdict(
            lambda: PieceSizer(TURN_SECONDS)
        )
        # Kept, so that a batch does not repeat a failed build for each of its items.
        self._builds: dict[tuple[Device, str], Future[None]] = {}
        #: Seconds in the queue, and on a board or waiting for its build.
        self.waited = self.ran = 0.0

    def cancel(self) -> None:
        """Stop the turn in progress, and refuse any other."""
        self._cancelled = True

    def cancelled(self) -> bool:
        return self._cancelled or self._pool.stopping.is_set()

    def info(self) -> DeviceInfo:
        """The board of the last turn."""
        return self._last.info() if self._last else self._pool.info()

    def run(self, setup: Setup, data: bytes) -> Output:
        """Put a message through, in as many turns as it takes."""
        return run_in_pieces(self._run_piece, setup, data)

    def use(self, cipher: str, work: Callable[[Device], T], kind: Kind = "piece") -> T:
        """One turn at a board that has `cipher`. If that board fails, `work` goes to another."""
        failures: dict[Device, BoardError] = {
            board: error for board in self._pool.boards if (error := board.absence())
        }
        while left := [board for board in self._pool.boards if board not in failures]:
            likely = [board for board in left if cipher in board.info().ciphers] or left
            with self._turn(self._prepared(likely, cipher), kind) as board:
                try:
                    self._builds[board, cipher].result()
                    return work(_present(board))
                except CancelledError:
                    raise
                except BoardError as error:
                    failures[board] = error
        # A board that is away may be the one that has the cipher.
        raise min(failures.values(), key=lambda error: isinstance(error, NotOnBoardError))

    def reset(self) -> None:
        """Wipe and self-test each board that is there."""
        boards = self._pool.boards
        for board in [board for board in boards if not board.absence()] or boards:
            with self._turn([_present(board)], "short"):
                board.reset()

    def _run_piece(self, setup: Setup, rest: memoryview) -> Output:
        def work(board: Device) -> Output:
            sizer = self._sizers[board, setup.cipher.id]
            piece, began = first_piece(setup, rest, sizer.size), time.perf_counter()
            output = board.run(setup, piece, self.cancelled)
            sizer.took(len(piece), time.perf_counter() - began)
            return output

        size = len(setup.iv) + len(setup.aad) + len(rest)
        if size > LONG_BYTES and not setup.resumable:
            return self.use(setup.cipher.id, work, "long")
        is_short = size < SHORT_BYTES and self._last is None
        return self.use(setup.cipher.id, work, "short" if is_short else "piece")

    def _prepared(self, boards: list[Device], cipher: str) -> list[Device]:
        """Those of `boards` whose build has ended, once one has."""
        for board in boards:
            if (board, cipher) not in self._builds:
                self._builds[board, cipher] = self._pool.prepare(board, cipher)
        builds, began = (
            {board: self._builds[board, cipher] for board in boards},
            time.perf_counter(),
        )
        while not (ended := [board for board, build in builds.items() if build.done()]):
            if self.cancelled():
                raise CancelledError("The request was stopped.")
            wait(builds.values(), POLL_SECONDS, FIRST_COMPLETED)
        self.ran += time.perf_counter() - began
        return ended

    @contextmanager
    def _turn(self, boards: list[Device], kind: Kind) -> Iterator[Device]:
        asked = time.perf_counter()
        with self._pool.borrow(boards, kind, self.cancelled) as board:
            self._last, began = board, time.perf_counter()
            self.waited += began - asked
            try:
                yield board
            finally:
                self.ran += time.perf_counter() - began


def _present(board: Device) -> Device:
    """Looking for a board that has gone is slow, and is left to the pool's watch."""
    if absence := board.absence():
        raise absence
    return board
