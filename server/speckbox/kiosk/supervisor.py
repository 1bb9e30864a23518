"""Keeps the server and the browser alive, and at work."""

import http.client
import time
from collections.abc import Callable
from contextlib import closing

from prometheus_client.parser import text_string_to_metric_families

from speckbox.kiosk.child import Child

_LOOK_SECONDS = 1.0


def heartbeats(port: int) -> float | None:
    """How often the page has asked for its settings, or None if the server does not answer.

    Other requests do not count, or a monitor of `/health` would pass for a live page.
    """
    try:
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=3)) as connection:
            connection.request("GET", "/metrics")
            families = list(
                text_string_to_metric_families(connection.getresponse().read().decode())
            )
    except (OSError, http.client.HTTPException, ValueError):
        return None
    return sum(
        sample.value
        for family in families
        for sample in family.samples
        if sample.name == "speckbox_requests_total" and sample.labels["route"] == "get_kiosk"
    )


def supervise(server: Child, browser: Child, count: Callable[[], float | None]) -> None:
    """Until interrupted. A crashed tab leaves its browser running, so silence counts as a hang."""
    last: float | None = None
    try:
        while True:
            server.keep_running()
            # The browser waits for the server, or it would open on an error page.
            if (beats := count()) is not None:
                server.excuse()
                if beats != last:
                    browser.excuse()
                browser.keep_running()
            last = beats
            time.sleep(_LOOK_SECONDS)
    finally:
        browser.stop()
        server.stop()
