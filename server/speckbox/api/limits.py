"""Bounds on requests, applied before they are held in memory or on disk. docs/api.md lists them."""

import asyncio
import time

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from speckbox.api.problems import ProblemError

#: Requests that may wait for the boards.
QUEUE_DEPTH = 64
#: Files on their way in or through.
MAX_FILES = 64
MAX_BODY_BYTES = 4 * 1024 * 1024
#: Bodies over this size are read one at a time.
LARGE_BYTES = 64 * 1024
#: JSON bodies that may arrive into memory at once. Others wait on the disk until they are whole.
BODIES_IN_MEMORY = 4
#: In base64, the most data that one tag covers, and as much associated data.
MAX_TRANSACTION_BYTES = 3 * MAX_BODY_BYTES
MAX_FILE_BYTES = 256 * 1024 * 1024
#: All of a form but its file: the fields, and each part's headers.
MAX_FIELD_BYTES = 256 * 1024
#: What sealing or padding may add to a file. It is allowed for, so that every result can return.
MAX_GROWTH_BYTES = MAX_FILE_BYTES // 100
#: What all bodies together may take in the temporary folder.
MAX_DISK_BYTES = 4 * (MAX_FILE_BYTES + MAX_GROWTH_BYTES)

#: Fields and list items in a JSON body, and levels of them.
MAX_VALUES = 1000
MAX_DEPTH = 16
MAX_BATCH_ITEMS = 1000
MAX_BATCH_VALUES = 25 * MAX_BATCH_ITEMS

#: How long a caller may neither send nor read, and how far a body may fall behind the least rate.
IDLE_SECONDS = 60.0
MIN_BYTES_PER_SECOND = 1000

FILE_ROUTES = "/api/v1/files/"

FILE_TOO_LARGE = (
    f"The file is over the limit of {MAX_FILE_BYTES >> 20} MiB. "
    "Split it, or use the speckbox command, which takes any size."
)


def file_limit(*, returning: bool) -> int:
    """The most bytes that a file may have. One that is `returning` is to be decrypted or opened."""
    return MAX_FILE_BYTES + (MAX_GROWTH_BYTES if returning else 0)


def value_limit(path: str) -> int:
    return MAX_BATCH_VALUES if path.endswith("/batch") else MAX_VALUES


class BodyLimit:
    """Refuses a body that is declared too long, grows so, stalls or trickles."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            receive = _BoundedBody(scope, receive).receive
        await self._app(scope, receive, send)


class _BoundedBody:
    def __init__(self, scope: Scope, receive: Receive) -> None:
        self._receive = receive
        self._limit, self._refusal = _size_limit(scope["path"])
        length = Headers(scope=scope).get("content-length", "")
        self._declared = int(length) if length.isdecimal() else 0
        self._seen = 0
        self._patience = IDLE_SECONDS
        self._whole = False

    async def receive(self) -> Message:
        if self._whole:
            return await self._receive()  # Only a hang-up is left to hear.
        self._check_size(self._declared)
        began = time.monotonic()
        try:
            async with asyncio.timeout(self._patience):
                message = await self._receive()
        except TimeoutError:
            detail = (
                f"The body stalled for {IDLE_SECONDS:.0f} seconds, or came slower than "
                f"{MIN_BYTES_PER_SECOND} bytes a second. Send it again."
            )
            raise ProblemError(408, "bad_request", detail, {"Connection": "close"}) from None
        size = len(message.get("body", b""))
        earned = size / MIN_BYTES_PER_SECOND - (time.monotonic() - began)
        self._patience = min(self._patience + earned, IDLE_SECONDS)
        self._seen += size
        self._check_size(self._seen)
        self._whole = not message.get("more_body")
        return message

    def _check_size(self, size: int) -> None:
        if size > self._limit:
            raise ProblemError(413, "too_large", self._refusal)


def _size_limit(path: str) -> tuple[int, str]:
    if FILE_ROUTES in path:
        returning = path.endswith(("/decrypt", "/open"))
        return file_limit(returning=returning) + MAX_FIELD_BYTES, FILE_TOO_LARGE
    limit = MAX_TRANSACTION_BYTES if path.endswith("/transaction") else MAX_BODY_BYTES
    return limit, (
        f"The body is over the limit of {limit} bytes. Send large data as a file, under "
        f"{FILE_ROUTES}, or use `speckbox encrypt`. To authenticate it, seal it in an envelope."
    )
