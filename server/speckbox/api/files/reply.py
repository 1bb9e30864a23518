"""One file, from its first byte in to its last byte out."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from speckbox.api.call import Call
from speckbox.api.files.form import FILE, read_form
from speckbox.api.files.transform import FIELDS, Operation, Transform, make_transform
from speckbox.api.files.writers import EVENTS_TYPE, BytesWriter, EventWriter, Writer
from speckbox.api.limits import file_limit
from speckbox.api.problems import problem_of
from speckbox.api.spool import Spool
from speckbox.errors import InputError
from speckbox.messages.pieces import PieceSizer
from speckbox_soc.errors import BoardAwayError, BoardError, CancelledError

#: The reply begins only once there is this much, so a small file fails with a status of its own.
HELD_BYTES = 16 * 1024
#: How often progress is told.
_STEP_SECONDS = 0.3
_STOPPED = "The server was stopped. Send the file again once it is back."


class _Step(NamedTuple):
    output: bytes
    done: int
    is_last: bool
    tag: bytes | None = None


class FileReply(Response):
    """Reads the request as well as answering it, so that one `with` spans the spool's whole life.

    A browser reads nothing until it has sent everything, so the upload comes first.
    """

    def __init__(self, operation: Operation, call: Call) -> None:
        super().__init__()
        self._operation: Operation = operation
        self._call = call
        self._threads = call.workers.files

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, operation = self._call.request, self._operation
        wants_events = EVENTS_TYPE in request.headers.get("accept", "").lower()
        writer = (EventWriter if wants_events else BytesWriter)(scope, send)
        limit = file_limit(returning=operation in ("decrypt", "open"))
        try:
            with self._threads.place(), closing(Spool(request.state.disk)) as spool:
                parts = await read_form(request, FIELDS[operation], spool, limit)
                start = partial(
                    make_transform, operation, parts, spool.size, self._call.dispatcher.run
                )
                await self._call.unless_hung_up(self._answer(start, spool, writer))
        except TimeoutError:
            return  # The caller has stopped reading, so there is no telling it.
        except asyncio.CancelledError:  # A stopping server does not wait for a long file.
            await _fail(writer, BoardAwayError(_STOPPED))
        except InputError as error:
            field = FILE if error.field == "data" else error.field
            await _fail(writer, InputError(error.code, field, error.detail))
        except BoardError as error:
            await _fail(writer, error)

    async def _answer(self, start: Callable[[], Transform], spool: Spool, writer: Writer) -> None:
        transform, written = await self._threads.run(start), 0
        steps, is_last = _steps(transform, spool), False
        while not is_last:
            output, done, is_last, tag = await self._threads.run(partial(next, steps))
            if not writer.started:
                await writer.start(
                    transform, spool.size, len(output) if is_last else transform.result_size, tag
                )
            await writer.data(output, done)
            written += len(output)
        await writer.end(written, tag, self._call.device())


def _steps(transform: Transform, spool: Spool) -> Iterator[_Step]:
    """The output as it comes. The last piece goes with `finish`, so no failure can follow it."""
    sizer, held, least = PieceSizer(_STEP_SECONDS), b"", HELD_BYTES
    piece = spool.read(sizer.size)
    done = len(piece)
    while done < spool.size:
        held += sizer.update(transform.update, piece)
        if len(held) >= least:
            yield _Step(held, done, False)
            held, least = b"", 1
        piece = spool.read(sizer.size)
        done += len(piece)
    output, tag = transform.finish(piece)
    yield _Step(held + output, done, True, tag)


async def _fail(writer: Writer, error: Exception) -> None:
    if not writer.started:
        raise error from None
    if not isinstance(error, CancelledError):
        with suppress(TimeoutError):
            await writer.fail(problem_of(error))
