"""Prometheus metrics. Their labels are routes and statuses, never anything that a caller chose."""

import time
from collections.abc import Callable, Iterator

from fastapi import FastAPI, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.metrics_core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from speckbox.api.call import Call, ThisCall
from speckbox_soc.device.base import DeviceInfo

#: A series' kind, name and meaning, and its value for a board.
_Series = tuple[
    type[CounterMetricFamily | GaugeMetricFamily], str, str, Callable[[DeviceInfo], int]
]
_SERIES: list[_Series] = [
    (
        CounterMetricFamily,
        "board_bytes",
        "Payload through the board.",
        lambda info: info.payload_bytes,
    ),
    (
        CounterMetricFamily,
        "board_transactions",
        "Transactions finished.",
        lambda info: info.transactions,
    ),
    (
        CounterMetricFamily,
        "link_retries",
        "Faults on the line to the board.",
        lambda info: info.retries,
    ),
    (
        GaugeMetricFamily,
        "board_ready",
        "1 when the board is ready.",
        lambda info: info.state == "ready",
    ),
]


class _BoardMetrics(Collector):
    def __init__(self, call: Call) -> None:
        self._pool = call.pool
        self._depth = call.workers.depth

    def collect(self) -> Iterator[Metric]:
        pool = self._pool
        for kind, name, meaning, value in _SERIES:
            yield kind(f"speckbox_{name}", meaning, value(pool.info()))
            each = kind(f"speckbox_each_{name}", meaning, labels=["number", "device"])
            for number, board in enumerate(pool.boards, 1):
                each.add_metric([str(number), board.name], value(board.info()))
            yield each
        yield GaugeMetricFamily(
            "speckbox_queue_length", "Callers waiting for a board.", pool.waiting
        )
        yield GaugeMetricFamily("speckbox_queue_limit", "How many may wait.", self._depth)


class _RequestMetrics:
    def __init__(self, app: ASGIApp, registry: CollectorRegistry) -> None:
        self._app = app
        self._count = Counter(
            "speckbox_requests", "HTTP requests.", ["route", "status"], registry=registry
        )
        self._seconds = Histogram(
            "speckbox_request_seconds", "Time to the end of a reply.", ["route"], registry=registry
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, status = time.perf_counter(), 500

        async def watch(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, watch)
        finally:
            route = getattr(scope.get("route"), "name", "other")
            self._count.labels(route, status).inc()
            self._seconds.labels(route).observe(time.perf_counter() - began)


def install(app: FastAPI) -> None:
    """Count every request, and serve `/metrics`. Call it last, so that refusals count too."""
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    app.add_middleware(_RequestMetrics, registry=registry)

    @app.get("/metrics", include_in_schema=False)
    async def metrics(call: ThisCall) -> Response:
        text = generate_latest(registry) + generate_latest(_BoardMetrics(call))
        return Response(text, media_type=CONTENT_TYPE_LATEST)
