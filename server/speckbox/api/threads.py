"""Threads for blocking work. Each kind has its own, so that none holds up another."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from speckbox.api.limits import MAX_FILES
from speckbox.api.problems import ProblemError
from speckbox.messages.passphrase import AT_ONCE

T = TypeVar("T")


class Threads:
    """`count` threads, with places for `waiting` more callers. Use it from the event loop."""

    def __init__(self, name: str, count: int, waiting: int = 0) -> None:
        self._name = name
        self._executor = ThreadPoolExecutor(count)
        self._places = count + waiting
        self.taken = 0

    @property
    def full(self) -> bool:
        return self.taken >= self._places

    @contextmanager
    def place(self) -> Iterator[None]:
        """The right to `run` one thing at a time, or 429."""
        if self.full:
            raise ProblemError(429, "queue_full", f"{self._name} is full. Try again soon.")
        self.taken += 1
        try:
            yield
        finally:
            self.taken -= 1

    async def run(self, work: Callable[[], T]) -> T:
        """Cancelling the call drops `work` if it has not begun."""
        return await asyncio.wrap_future(self._executor.submit(work))


class Workers:
    """All of a server's threads. Up to `depth` requests may wait for each kind."""

    def __init__(self, boards: int, depth: int) -> None:
        self.depth = depth
        #: These mostly wait, in the pool's queue.
        self.boards = Threads("The board's queue", boards + depth)
        self.files = Threads("The queue for files", MAX_FILES)
        self.passphrases = Threads("The queue for passphrases", AT_ONCE, depth)
        # Python runs one thread at a time, so more would only slow every short message.
        self.large_bodies = Threads("The queue for large requests", 1, depth)
        self.computing = Threads("The queue for searches and exports", 1, depth)
