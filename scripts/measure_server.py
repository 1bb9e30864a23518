"""Measures how a server shares itself: waits beside long work, odd requests' costs, and batches.

Each figure comes from a fresh server on the simulated board. Linux only: it reads /proc.
"""

import argparse
import json
import socket
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial

import httpx
from serving import KEY, SHORT, Server, peak_megabytes, serving

Body = dict[str, object]
Measure = Callable[[Server], str]

JSON = {"Content-Type": "application/json"}
TEXT: Body = {"key": KEY, "data": "x" * 200_000}
AAD: Body = {**SHORT, "mode": "eax", "aad": "00" * 100_000}
SEARCH: Body = {**SHORT, "iv": KEY, "expected": "00" * 15}
COLONS = ":".join(["ab"] * 1_390_000)
PASTE: Body = {"fields": {"data": {"text": COLONS, "encoding": "hex"}}}


def wait_beside(route: str, body: Body, count: int, server: Server) -> str:
    content = json.dumps(body)
    with ThreadPoolExecutor(count) as threads:
        post = partial(server.client.post, route, content=content, headers=JSON)
        calls = [threads.submit(post) for _ in range(count)]
        waits = server.type_until(lambda: all(call.done() for call in calls))
    statuses = {call.result().status_code for call in calls}
    return f"{waits[-1]:.2f} s at worst" + ("" if statuses == {200} else f", HTTP {statuses}")


def cost(route: str, body: object, server: Server) -> str:
    content, before = json.dumps(body, separators=(",", ":")), peak_megabytes(server.pid)
    began = time.perf_counter()
    status = server.client.post(route, content=content, headers=JSON).status_code
    seconds = time.perf_counter() - began
    return f"{seconds:.3f} s, {peak_megabytes(server.pid) - before:.0f} MB more, HTTP {status}"


def begin(server: Server, route: str, kind: str, start: bytes) -> socket.socket:
    """A request whose body lacks its end."""
    caller = socket.create_connection(("127.0.0.1", server.client.base_url.port))
    head = f"POST /api/v1{route} HTTP/1.1\r\nHost: localhost\r\nContent-Type: {kind}\r\n"
    caller.sendall(f"{head}Content-Length: {len(start) + 1000}\r\n\r\n".encode() + start)
    return caller


def stalled_bodies(server: Server) -> str:
    before = peak_megabytes(server.pid)
    with ExitStack() as callers:
        for _ in range(60):
            callers.enter_context(begin(server, "/encrypt", "application/json", bytes(4_000_000)))
        time.sleep(3)
        return f"{peak_megabytes(server.pid) - before:.0f} MB more"


def file_beside_trickles(server: Server) -> str:
    with ExitStack() as callers:
        for _ in range(4):
            form = "multipart/form-data; boundary=b"
            callers.enter_context(begin(server, "/files/encrypt", form, b"--b\r\n"))
        time.sleep(0.5)
        began = time.perf_counter()
        reply = server.client.post("/files/encrypt", data={"key": KEY}, files={"file": b"hello"})
        return f"{time.perf_counter() - began:.3f} s, HTTP {reply.status_code}"


def rate(send: Callable[[Server], object], messages: int, server: Server) -> str:
    seconds = []
    with suppress(httpx.HTTPStatusError):
        for _ in range(5):
            began = time.perf_counter()
            send(server)
            seconds.append(time.perf_counter() - began)
    return f"{messages / sorted(seconds)[2]:.0f} a second" if seconds else "no such route"


def one_by_one(server: Server) -> None:
    for _ in range(100):
        server.keystroke()


def batch(server: Server) -> None:
    reply = server.client.post("/batch", json={"items": [SHORT] * 1000}).raise_for_status()
    if not all("data" in result for result in reply.json()["results"]):
        sys.exit("An item failed.")


def nested(depth: int) -> object:
    return [nested(depth - 1)] if depth else 0


MEASURES: dict[str, dict[str, Measure]] = {
    "waits": {
        "200 kB /encrypt": partial(wait_beside, "/encrypt", TEXT, 1),
        "200 kB /inside/blocks": partial(wait_beside, "/inside/blocks", TEXT, 1),
        "EAX with 100 kB of associated data": partial(wait_beside, "/encrypt", AAD, 1),
        "8 of 200 kB /encrypt": partial(wait_beside, "/encrypt", TEXT, 8),
        "8 of that EAX": partial(wait_beside, "/encrypt", AAD, 8),
        "8 of 200 kB /seal": partial(wait_beside, "/seal", TEXT, 8),
        "4 of /mismatch": partial(wait_beside, "/mismatch", SEARCH, 4),
        "4 of 4 MB /parse": partial(wait_beside, "/parse", PASTE, 4),
        "4 of /batch": partial(wait_beside, "/batch", {"items": [SHORT] * 1000}, 4),
    },
    "costs": {
        "/parse with 150,000 fields": partial(
            cost, "/parse", {"fields": {f"f{n}": {"text": 0} for n in range(150_000)}}
        ),
        "/encrypt with 300,000 unknown fields": partial(
            cost, "/encrypt", {f"f{n}": 0 for n in range(300_000)}
        ),
        "500 levels of nesting": partial(cost, "/encrypt", {"data": [nested(500)] * 4000}),
        "4 MB of ab:ab:...": partial(cost, "/parse", PASTE),
        "60 bodies of 4 MB that stall": stalled_bodies,
        "A file beside 4 uploads that trickle": file_beside_trickles,
    },
    "rates": {
        "Short messages, one by one": partial(rate, one_by_one, 100),
        "Short messages, in batches": partial(rate, batch, 1000),
    },
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=MEASURES)
    parser.add_argument("--beside", metavar="PYTHON", help="Of another install, to measure too.")
    parser.add_argument("--device", default="sim", help="Such as a `speckbox simulate`.")
    asked = parser.parse_args()
    for name, measure in MEASURES[asked.table].items():
        figures = []
        for python in filter(None, (sys.executable, asked.beside)):
            with serving(python, asked.device) as server:
                figures.append(measure(server))
        print("|", " | ".join([name, *figures]), "|", flush=True)


if __name__ == "__main__":
    main()
