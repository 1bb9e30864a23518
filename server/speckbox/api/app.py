"""Puts the application together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.routing import APIRoute
from fastapi_offline import FastAPIOffline
from pydantic.alias_generators import to_camel

from speckbox.api import metrics, pages, problems
from speckbox.api.access import Access, Guard
from speckbox.api.files.turns import Lane
from speckbox.api.limits import BodyLimit
from speckbox.api.routes import bench, board, envelopes, fields, files, inside, messages, mismatch
from speckbox.api.routes import kiosk as booth
from speckbox.api.worker import QUEUE_DEPTH, Worker
from speckbox_soc.device.base import Device

PREFIX = "/api/v1"


def create_app(
    open_device: Callable[[], Device],
    *,
    queue_depth: int = QUEUE_DEPTH,
    access: Access | None = None,
    kiosk: booth.KioskSettings = booth.DEFAULTS,
    static: Path = pages.STATIC,
) -> FastAPI:
    """The application. It calls `open_device` when it starts, and closes that when it stops."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Worker]]:
        worker = Worker(open_device(), queue_depth)
        worker.start()
        try:
            yield {"worker": worker}
        finally:
            await asyncio.to_thread(worker.stop)

    app: FastAPI = FastAPIOffline(
        title="Speckbox",
        summary="Ciphers that run on an FPGA, or on the same Verilog simulated.",
        version=version("speckbox"),
        lifespan=lifespan,
        generate_unique_id_function=_operation_id,
        redoc_url=None,  # ReDoc fetches its logo from the internet.
        swagger_ui_parameters={"validatorUrl": None},
    )
    app.add_middleware(BodyLimit)
    app.include_router(messages.router, prefix=PREFIX)
    app.include_router(envelopes.router, prefix=PREFIX)
    app.include_router(files.router, prefix=PREFIX)
    app.state.lane = Lane()
    app.include_router(mismatch.router, prefix=PREFIX)
    app.include_router(inside.router, prefix=PREFIX)
    app.include_router(board.router, prefix=PREFIX)
    app.include_router(fields.router, prefix=PREFIX)
    app.include_router(bench.router, prefix=PREFIX)
    app.include_router(booth.router, prefix=PREFIX)
    app.state.kiosk = kiosk
    app.add_middleware(Guard, access=access or Access(), prefix=PREFIX)
    metrics.install(app)
    pages.install(app, static)
    problems.install(app)
    return app


def _operation_id(route: APIRoute) -> str:
    return to_camel(route.name)
