"""What a request is told when the server stops under it."""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from speckbox.api.problems import ProblemResponse, problem_of
from speckbox_soc.errors import CancelledError


class AnswerWhenStopped:
    """Uvicorn cancels what outlasts its grace period, and would give a bare 500 and a traceback."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def noting_start(message: Message) -> None:
            nonlocal started
            started = True
            await send(message)

        try:
            await self._app(scope, receive, noting_start)
        except asyncio.CancelledError:
            if scope["type"] != "http":
                raise
            if not started:
                await ProblemResponse(problem_of(CancelledError("Stopped.")))(scope, receive, send)
