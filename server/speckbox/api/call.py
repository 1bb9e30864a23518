"""What routes are handed: the boards, and a way to work off the event loop."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool

from speckbox.api.limits import LARGE_BYTES
from speckbox.api.threads import Threads, Workers
from speckbox.devices.dispatcher import Dispatcher
from speckbox.devices.pool import Pool
from speckbox.replies import DeviceStatus, Timing
from speckbox_soc.errors import CancelledError

T = TypeVar("T")


class Call:
    """One request. Its work is dropped if the caller hangs up.

    A page sends a request at each keystroke and abandons the one before, so that is common.
    """

    def __init__(self, request: Request) -> None:
        self.request = request
        self.pool: Pool = request.state.pool
        self.workers: Workers = request.state.workers
        self.dispatcher = Dispatcher(self.pool)
        self._began = time.perf_counter()

    async def read(self, work: Callable[[], T], *, scrypt: bool = False) -> T:
        """Do `work`, which reads the request's fields, and may run `scrypt`."""
        if scrypt:
            return await self._on(self.workers.passphrases, work)
        if len(await self.request.body()) > LARGE_BYTES:
            return await self._on(self.workers.large_bodies, work)
        return await run_in_threadpool(work)

    async def compute(self, work: Callable[[], T]) -> T:
        """Do `work`, which computes for seconds."""
        return await self._on(self.workers.computing, work)

    async def on_board(self, work: Callable[[], T]) -> T:
        """Do `work`, which uses `dispatcher`."""
        return await self._on(self.workers.boards, work)

    async def unless_hung_up(self, work: Awaitable[T]) -> T:
        task = asyncio.ensure_future(work)
        hang_up = asyncio.ensure_future(self.request.receive())
        try:
            await asyncio.wait((task, hang_up), return_when=asyncio.FIRST_COMPLETED)
            if not task.done():
                raise CancelledError("The caller hung up.")
            return task.result()
        finally:
            hang_up.cancel()
            if task.cancel():
                self.dispatcher.cancel()

    def device(self) -> DeviceStatus:
        """The board that served."""
        return DeviceStatus.of(self.dispatcher.info())

    def timing(self) -> Timing:
        total = time.perf_counter() - self._began
        return Timing.of(queue=self.dispatcher.waited, board=self.dispatcher.ran, total=total)

    def restart_timing(self) -> None:
        self._began = time.perf_counter()
        self.dispatcher.waited = self.dispatcher.ran = 0.0

    async def _on(self, threads: Threads, work: Callable[[], T]) -> T:
        await self.request.body()  # After that, all that the caller can send is a hang-up.
        with threads.place():
            return await self.unless_hung_up(threads.run(work))


async def _call(request: Request) -> Call:
    return Call(request)


ThisCall = Annotated[Call, Depends(_call)]
