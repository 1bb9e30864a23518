"""The two forms of a file's reply. In each, one that was cut short can be told from a whole one."""

import asyncio
import base64
import logging
from abc import ABC, abstractmethod

from starlette.types import Message, Scope, Send

from speckbox.api.files.events import FileData, FileEnd, FileError, FileEvent, FileStart
from speckbox.api.files.transform import Transform
from speckbox.api.limits import IDLE_SECONDS
from speckbox.api.problems import ProblemError
from speckbox.api.schemas import Problem
from speckbox.messages.pieces import MAX_PIECE_BYTES
from speckbox.replies import DeviceStatus, ReplyWarning, in_hex

BYTES_TYPE = "application/octet-stream"
EVENTS_TYPE = "application/x-ndjson"

log = logging.getLogger(__name__)


class Writer(ABC):
    """`start`, then `data` any number of times, then `end` or `fail`."""

    def __init__(self, scope: Scope, send: Send) -> None:
        self._scope = scope
        self._send = send
        self.started = False

    @abstractmethod
    async def start(
        self, transform: Transform, size: int, result_size: int | None, tag: bytes | None
    ) -> None: ...

    @abstractmethod
    async def data(self, output: bytes, done: int) -> None: ...

    @abstractmethod
    async def end(self, size: int, tag: bytes | None, device: DeviceStatus) -> None: ...

    @abstractmethod
    async def fail(self, problem: Problem) -> None: ...

    async def _begin(self, media_type: str, headers: dict[str, str]) -> None:
        self.started = True
        # The second asks a proxy to pass each piece on, and not to spool it to its own disk.
        always = {
            "content-type": media_type,
            "cache-control": "no-store",
            "x-accel-buffering": "no",
        }
        raw = [(name.encode(), value.encode()) for name, value in (always | headers).items()]
        await self._put({"type": "http.response.start", "status": 200, "headers": raw})

    async def _body(self, body: bytes, *, more: bool = True) -> None:
        await self._put({"type": "http.response.body", "body": body, "more_body": more})

    async def _put(self, message: Message) -> None:
        async with asyncio.timeout(IDLE_SECONDS):
            await self._send(message)


class BytesWriter(Writer):
    """The result itself. A failure leaves it short of its length, or without its last chunk."""

    async def start(
        self, transform: Transform, size: int, result_size: int | None, tag: bytes | None
    ) -> None:
        if result_size is None and self._scope["http_version"] == "1.0":
            why = "In HTTP/1.0 this reply could not be told from one cut short."
            raise ProblemError(400, "bad_request", f"{why} Use HTTP/1.1, or accept {EVENTS_TYPE}.")
        headers = {
            "content-length": None if result_size is None else str(result_size),
            "speckbox-iv": in_hex(transform.iv),
            "speckbox-salt": in_hex(transform.salt),
            "speckbox-tag": in_hex(tag),
            "speckbox-warnings": ", ".join(each.code for each in transform.warnings) or None,
        }
        await self._begin(BYTES_TYPE, {name: v for name, v in headers.items() if v is not None})

    async def data(self, output: bytes, done: int) -> None:
        await self._body(output)

    async def end(self, size: int, tag: bytes | None, device: DeviceStatus) -> None:
        await self._body(b"", more=False)

    async def fail(self, problem: Problem) -> None:
        # The server drops the connection of a reply that is left unfinished.
        log.warning("A file failed after its reply had begun: %s.", problem.code)


class EventWriter(Writer):
    """JSON Lines, which can also tell progress, and why a file failed late."""

    async def start(
        self, transform: Transform, size: int, result_size: int | None, tag: bytes | None
    ) -> None:
        await self._begin(EVENTS_TYPE, {})
        warnings = [ReplyWarning.of(each) for each in transform.warnings]
        iv, salt = in_hex(transform.iv), in_hex(transform.salt)
        await self._event(FileStart(event="start", size=size, iv=iv, salt=salt, warnings=warnings))

    async def data(self, output: bytes, done: int) -> None:
        for at in range(0, len(output), MAX_PIECE_BYTES):
            text = base64.b64encode(output[at : at + MAX_PIECE_BYTES]).decode()
            await self._event(FileData(event="data", done=done, data=text))

    async def end(self, size: int, tag: bytes | None, device: DeviceStatus) -> None:
        await self._event(
            FileEnd(event="end", size=size, tag=in_hex(tag), device=device), more=False
        )

    async def fail(self, problem: Problem) -> None:
        await self._event(FileError(event="error", problem=problem), more=False)

    async def _event(self, event: FileEvent, *, more: bool = True) -> None:
        await self._body(event.model_dump_json().encode() + b"\n", more=more)
