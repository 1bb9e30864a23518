"""What callers see when the board is away, busy or broken."""

import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
from fastapi.testclient import TestClient

from speckbox.api.app import create_app
from speckbox.devices.dispatcher import Dispatcher
from speckbox.devices.pool import Pool
from speckbox.messages.plan import make_plan
from speckbox_soc.errors import (
    BoardAwayError,
    BuildError,
    CancelledError,
    LinkError,
    NotOnBoardError,
)
from tests.server.support import KEY, PATIENCE, FailingDevice, until

BODY = {"key": KEY.hex(), "data": "hi"}
SETUP = make_plan({"key": KEY}, decrypt=False).setup


def serving(device, **options):
    return TestClient(create_app(device, **options))


@pytest.mark.parametrize(
    ("error", "status", "code"),
    [
        (BoardAwayError("Plug it in."), 503, "board_away"),
        (LinkError("Try another cable."), 503, "board_away"),
        (BuildError("Install a compiler."), 503, "build_failed"),
        (NotOnBoardError("Build it with --ciphers."), 422, "not_on_board"),
    ],
)
def test_board_errors_keep_their_advice(error, status, code):
    with serving(FailingDevice(error)) as client:
        response = client.post("/api/v1/encrypt", json=BODY)
    body = response.json()
    assert (response.status_code, body["code"], body["detail"]) == (status, code, str(error))


@pytest.mark.parametrize(
    ("state", "code"), [("away", "board_away"), ("building", "board_building")]
)
def test_status_routes_answer_while_the_board_is_busy(state, code):
    device = FailingDevice(state=state)
    device.gate.clear()
    with serving(device) as client, ThreadPoolExecutor() as pool:
        pool.submit(client.post, "/api/v1/encrypt", json=BODY)
        assert device.running.wait(PATIENCE)
        status, health = client.get("/api/v1/device"), client.get("/api/v1/health")
        ciphers = client.get("/api/v1/ciphers")
        device.gate.set()
    assert status.json()["state"] == state
    assert (health.status_code, health.json()["code"]) == (503, code)
    assert not any(cipher["available"] for cipher in ciphers.json())


def test_a_full_queue_refuses_at_once_and_an_absent_board_fails_those_waiting():
    device = FailingDevice(state="ready")
    device.gate.clear()
    with serving(device, queue_depth=2) as client, ThreadPoolExecutor(4) as pool:
        calls = [pool.submit(client.post, "/api/v1/encrypt", json=BODY)]
        assert device.running.wait(PATIENCE)
        calls += [pool.submit(client.post, "/api/v1/encrypt", json=BODY) for _ in range(3)]
        refused = next(as_completed(calls, PATIENCE)).result()
        health = client.get("/api/v1/health")
        device.gate.set()
    assert (refused.json()["code"], refused.headers["Retry-After"]) == ("queue_full", "1")
    assert health.status_code == 503
    assert sorted(call.result().status_code for call in calls) == [429, 503, 503, 503]
    assert device.runs == 1


@pytest.mark.parametrize("error", [BoardAwayError("Plug it in."), KeyError("a driver's bug")])
def test_the_board_is_checked_again_while_idle_and_closed_at_the_end(error):
    device = FailingDevice(error)
    with serving(device):
        assert all(device.checks.acquire(timeout=PATIENCE) for _ in range(2))
        assert not device.closed
    assert device.closed


def test_giving_up_stops_a_running_turn_and_drops_a_waiting_one():
    device = FailingDevice()
    device.gate.clear()
    pool = Pool([device])
    running, waiting = Dispatcher(pool), Dispatcher(pool)
    with ThreadPoolExecutor() as threads:
        first = threads.submit(running.run, SETUP, b"hi")
        assert device.running.wait(PATIENCE)
        second = threads.submit(waiting.run, SETUP, b"hi")
        until(lambda: pool.waiting)
        waiting.cancel()
        assert isinstance(second.exception(PATIENCE), CancelledError)
        running.cancel()
        assert isinstance(first.exception(PATIENCE), CancelledError)
    assert (device.cancelled.is_set(), device.runs, pool.waiting) == (True, 1, 0)


class Queue:
    """Callers who join a pool's queue one by one, and keep their turn until told."""

    def __init__(self, *boards):
        self.pool = Pool(boards)
        self.served = []
        self._ends = {}

    def join(self, name, kind):
        end = self._ends[name] = threading.Event()
        before = len(self.served) + self.pool.waiting

        def call():
            with self.pool.borrow(self.pool.boards, kind, lambda: False):
                self.served.append(name)
                end.wait(PATIENCE)

        threading.Thread(target=call, daemon=True).start()
        until(lambda: len(self.served) + self.pool.waiting > before)

    def end(self, name):
        before = len(self.served)
        self._ends[name].set()
        until(lambda: len(self.served) > before)


def test_short_turns_wait_for_one_other_turn_and_starve_none():
    queue = Queue(FailingDevice())
    for name in ("file 1", "file 2", "file 3"):
        queue.join(name, "piece")
    queue.join("key 1", "short")
    queue.end("file 1")
    queue.join("key 2", "short")
    for name in ("key 1", "file 2", "key 2"):
        queue.end(name)
    assert queue.served == ["file 1", "key 1", "file 2", "key 2", "file 3"]


def test_long_turns_leave_a_board_free():
    queue = Queue(FailingDevice(), FailingDevice())
    for name, kind in (("eax 1", "long"), ("eax 2", "long"), ("key", "short")):
        queue.join(name, kind)
    assert queue.served == ["eax 1", "key"]
    queue.end("eax 1")
    assert queue.served[2:] == ["eax 2"]
