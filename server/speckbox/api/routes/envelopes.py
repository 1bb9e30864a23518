"""Sealing and opening an envelope in its text form."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body, Request
from fastapi.concurrency import run_in_threadpool

from speckbox.api.dependencies import BoardWorker, run_for
from speckbox.api.envelope_schemas import OpenReply, OpenRequest, SealReply, SealRequest
from speckbox.api.problems import documented
from speckbox.api.schemas import DeviceStatus, ReplyWarning, Timing
from speckbox.api.stretcher import KeyStretcher
from speckbox.api.worker import QueueFullError, Worker
from speckbox.encodings import parse, render, utf8_bytes
from speckbox.envelope import SEALED_BYTES, SEGMENT_BYTES, Opener, Sealer
from speckbox.stream import Run
from speckbox_model.setup import Output, Setup
from speckbox_soc.device.base import Device

router = APIRouter(tags=["envelopes"], responses=documented(413, 422, 429, 503))

_PASSPHRASE = {"passphrase": "correct horse battery staple"}
_SEAL_EXAMPLE = {**_PASSPHRASE, "data": "Shall I compare"}
_OPEN_EXAMPLE = {
    **_PASSPHRASE,
    "data": "speckbox-v1:DHNwZWNrMTI4LTEyOBD+No3eJ1lNz0cspOVE2iJSiGqDsHkuUeH74Y2L/G"
    "g0HEF/he+xJZ0zze23UWONpOgK3io8eI9f4bo8/60pqg3Fkama9Y9gOUnhsD21e9My.",
}
_RETRY_SECONDS = 0.05


@router.post("/seal")
async def seal(
    body: Annotated[SealRequest, Body(examples=[_SEAL_EXAMPLE])],
    request: Request,
    worker: BoardWorker,
    stretcher: KeyStretcher,
) -> SealReply:
    """Seal a message into one line of text that holds everything but the secret."""
    turns = _Turns(request, worker)
    data = await run_in_threadpool(parse, body.data, body.input_encoding or "utf8")
    start = partial(Sealer, turns.run, text=True, cipher=body.cipher, **body.secret())
    sealer = await stretcher.run(request, start, slow=body.passphrase is not None)
    with sealer:
        text = await turns.feed(sealer, data, SEGMENT_BYTES)
    return SealReply(
        data=text.decode(),
        cipher=sealer.header.cipher.id,
        secret=sealer.header.secret,
        device=DeviceStatus.of(worker.info()),
        timing=turns.timing(),
        warnings=[],
    )


@router.post("/open")
async def open_envelope(
    body: Annotated[OpenRequest, Body(examples=[_OPEN_EXAMPLE])],
    request: Request,
    worker: BoardWorker,
    stretcher: KeyStretcher,
) -> OpenReply:
    """Open an envelope. Unless all of it is verified, none of it is released."""
    turns = _Turns(request, worker)
    opener = await run_in_threadpool(Opener, turns.run, **body.secret())
    with opener:
        binary = await run_in_threadpool(opener.unwrap, utf8_bytes(body.data))
        # This much holds any header and no whole segment, so it takes scrypt but not the board.
        unlock = partial(opener.update, binary[:SEALED_BYTES])
        await stretcher.run(request, unlock, slow=body.passphrase is not None)
        data = await turns.feed(opener, binary[SEALED_BYTES:], SEALED_BYTES)
    assert opener.header is not None
    shown = render(data, body.output_encoding)
    return OpenReply(
        data=shown.text,
        output_encoding=shown.encoding,
        cipher=opener.header.cipher.id,
        secret=opener.header.secret,
        device=DeviceStatus.of(worker.info()),
        timing=turns.timing(),
        warnings=[ReplyWarning.of(each) for each in shown.warnings],
    )


class _Turns:
    """One request's turns at the board. It queues anew for each segment, so others get theirs."""

    def __init__(self, request: Request, worker: Worker) -> None:
        self._request = request
        self._worker = worker
        self._lent: Run | None = None
        self._began = time.perf_counter()
        self._waited = self._ran = 0.0

    def run(self, setup: Setup, data: bytes) -> Output:
        """The `Run` for what `feed` feeds."""
        assert self._lent is not None
        return self._lent(setup, data)

    async def feed(self, passage: Sealer | Opener, data: bytes, size: int) -> bytes:
        """All that `passage` gives for `data`, fed `size` bytes a turn."""
        parts = []
        for at in range(0, len(data) or 1, size):
            step = passage.update if at + size < len(data) else passage.finish
            parts.append(await self._turn(partial(step, data[at : at + size]), admitted=at > 0))
        return b"".join(parts)

    def timing(self) -> Timing:
        total = time.perf_counter() - self._began
        return Timing.of(queue=self._waited, board=self._ran, total=total)

    async def _turn(self, step: Callable[[], bytes], *, admitted: bool) -> bytes:
        def work(device: Device, stop: Callable[[], bool]) -> bytes:
            self._lent = partial(device.run, cancelled=stop)
            return step()

        while True:
            try:
                done = await run_for(self._request, self._worker, work)
            except QueueFullError:
                if not admitted or await self._request.is_disconnected():
                    raise
                await asyncio.sleep(_RETRY_SECONDS)  # What is half done is not thrown away.
            else:
                self._waited += done.waited
                self._ran += done.ran
                return done.value
