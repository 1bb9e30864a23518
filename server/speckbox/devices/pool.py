"""A server's boards: one queue for all of them, and a watch on each."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from speckbox_soc.device.base import Device, DeviceInfo
from speckbox_soc.errors import BoardError, CancelledError

#: A `short` message's turn, a `piece` of a longer message, or a `long` message that cannot be cut.
Kind = Literal["short", "piece", "long"]

CHECK_SECONDS = 1.0
#: How often a caller who waits looks whether it is still wanted.
POLL_SECONDS = 0.05
#: How long shutdown waits for work that cannot be cancelled, such as a build.
STOP_SECONDS = 5.0

log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Turn:
    #: Any of these will do.
    boards: Sequence[Device]
    kind: Kind
    board: Device | None = None
    granted: threading.Event = field(default_factory=threading.Event)


class Pool:
    """Lends `boards` to threads, a turn at a time, from `start` until `stop` closes them.

    Turns come in order, but for two rules that keep a short message from waiting. Short turns
    wait for one other turn at most. Long turns leave a board free of them, if there is another.
    """

    def __init__(self, boards: Sequence[Device]) -> None:
        self.boards = boards
        self.stopping = threading.Event()
        self._lock = threading.Lock()
        self._waiting: list[_Turn] = []
        self._running: list[_Turn] = []
        self._returned_at = dict.fromkeys(boards, 0.0)
        self._builds: dict[tuple[Device, str], Future[None]] = {}
        self._watchers = [
            threading.Thread(target=self._watch, args=[board], name="watch", daemon=True)
            for board in boards
        ]

    def start(self) -> None:
        for watcher in self._watchers:
            watcher.start()

    def stop(self) -> None:
        """Cancel every turn, and close the boards."""
        self.stopping.set()
        deadline = time.monotonic() + STOP_SECONDS
        for watcher in self._watchers:
            watcher.join(deadline - time.monotonic())

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def info(self) -> DeviceInfo:
        """The boards as one: the first that is ready, with the ciphers and counts of all."""
        infos = [board.info() for board in self.boards]
        present = [info for info in infos if info.state != "away"] or infos
        return replace(
            min(present, key=lambda info: info.state != "ready"),
            ciphers=tuple(dict.fromkeys(each for info in present for each in info.ciphers)),
            building=tuple(dict.fromkeys(each for info in infos for each in info.building)),
            retries=sum(info.retries for info in infos),
            transactions=sum(info.transactions for info in infos),
            payload_bytes=sum(info.payload_bytes for info in infos),
        )

    def prepare(self, board: Device, cipher: str) -> Future[None]:
        """Have `board` made ready for `cipher`, beside the queue. Only a failure is repeated."""

        def build(outcome: Future[None]) -> None:
            try:
                board.prepare(cipher)
            except Exception as error:
                outcome.set_exception(error)
            else:
                outcome.set_result(None)

        with self._lock:
            outcome = self._builds.get((board, cipher))
            if outcome is None or (outcome.done() and outcome.exception()):
                outcome = self._builds[board, cipher] = Future()
                threading.Thread(target=build, args=[outcome], name="build", daemon=True).start()
            return outcome

    @contextmanager
    def borrow(
        self, boards: Sequence[Device], kind: Kind, cancelled: Callable[[], bool]
    ) -> Iterator[Device]:
        """Wait for a turn at one of `boards`."""
        turn = _Turn(boards, kind)
        with self._lock:
            self._waiting.append(turn)
            self._grant()
        try:
            while not cancelled() and not turn.granted.wait(POLL_SECONDS):
                pass
            if turn.board is None or cancelled():
                raise CancelledError("The request was stopped.")
            yield turn.board
        finally:
            self._end(turn)

    def _end(self, turn: _Turn) -> None:
        with self._lock:
            if turn.board is None:
                self._waiting.remove(turn)
                return
            self._running.remove(turn)
            self._returned_at[turn.board] = time.monotonic()
            if turn.kind != "short":
                self._waiting.sort(key=lambda each: each.kind != "short")
            self._grant()

    def _grant(self) -> None:
        for turn in list(self._waiting):
            free = [board for board in turn.boards if self._users(board) < board.capacity]
            if free and (turn.kind != "long" or self._has_room_for_long(turn.boards)):
                turn.board = min(free, key=self._returned_at.__getitem__)
                self._waiting.remove(turn)
                self._running.append(turn)
                turn.granted.set()

    def _users(self, board: Device) -> int:
        return sum(turn.board is board for turn in self._running)

    def _has_room_for_long(self, boards: Sequence[Device]) -> bool:
        long = sum(turn.kind == "long" and turn.board in boards for turn in self._running)
        return long < max(sum(board.capacity for board in boards) - 1, 1)

    def _watch(self, board: Device) -> None:
        """Check `board` while it is idle, log any change, and close it at the end."""
        last_fault = None
        with suppress(CancelledError):
            while not self.stopping.is_set():
                if not self._users(board):
                    with self.borrow([board], "long", self.stopping.is_set):
                        fault = _check(board)
                    if fault != last_fault:
                        log.warning("%s: %s", board.name, fault or "The board is back.")
                    last_fault = fault
                self.stopping.wait(CHECK_SECONDS)
        while self._users(board):
            time.sleep(POLL_SECONDS)
        board.close()


def _check(board: Device) -> str | None:
    try:
        board.check()
    except BoardError as error:
        return str(error)
    except Exception as error:  # The watch must outlive a fault in the driver.
        return f"Checking the board failed: {error!r}"
    return None
