"""Reads a JSON body at a cost that follows its size, whatever its shape or its sender's pace."""

import asyncio
import json
import re
from collections.abc import Callable, Coroutine
from contextlib import closing
from typing import Any

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute

from speckbox.api.limits import LARGE_BYTES, MAX_DEPTH, value_limit
from speckbox.api.problems import ProblemError
from speckbox.api.spool import Spool

_STRING_OR_MARK = re.compile(r'"[^"]*"?|([][{},])')


class JsonRoute(APIRoute):
    """The `route_class` of every router that takes JSON."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_json(request: Request) -> Response:
            return await handle(_JsonRequest(request.scope, request.receive))

        return handle_json


class _JsonRequest(Request):
    async def body(self) -> bytes:
        """Only a few bodies arrive straight into memory, as their senders may stall."""
        in_memory: asyncio.Semaphore = self.state.bodies_in_memory
        if hasattr(self, "_body"):
            return await super().body()
        if not in_memory.locked():
            async with in_memory:
                return await super().body()
        with closing(Spool(self.state.disk)) as spool:
            async for chunk in self.stream():
                await _sized(spool.size + len(chunk), spool.write, chunk)
            self._body = await _sized(spool.size, spool.read, spool.size)
        return await super().body()

    async def json(self) -> Any:
        body = await self.body()
        return await _sized(len(body), _load, body, value_limit(self.scope["path"]))


async def _sized(size: int, work: Callable[..., Any], *arguments: object) -> Any:
    """A change of thread would cost a small body more than `work` does."""
    return work(*arguments) if size < LARGE_BYTES else await run_in_threadpool(work, *arguments)


def _load(body: bytes, max_values: int) -> Any:
    text = body.decode(json.detect_encoding(body), "surrogatepass")
    _check_shape(text, max_values)
    return json.loads(text)


def _check_shape(text: str, max_values: int) -> None:
    """Refuse too many values or levels before any is built. All else is the parser's to judge."""
    values = depth = 0
    plain = text.replace("\\\\", "").replace('\\"', "")
    for count, token in enumerate(_STRING_OR_MARK.finditer(plain)):
        values += token[1] in ("[", "{", ",")
        depth += (token[1] in ("[", "{")) - (token[1] in ("]", "}"))
        if depth > MAX_DEPTH:
            detail = f"The body nests deeper than {MAX_DEPTH} levels. /docs shows its shape."
            raise ProblemError(422, "invalid_json", detail)
        if values > max_values:
            detail = (
                f"The body has more than {max_values:,} values. /docs lists this route's fields."
            )
            raise ProblemError(413, "too_large", detail)
        if count > 4 * values + 4:
            return  # More names and closing brackets than values: the parser stops before here.
