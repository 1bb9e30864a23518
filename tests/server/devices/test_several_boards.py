"""`serve --device A --device B`."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from fastapi.testclient import TestClient

from speckbox.api.app import create_app
from speckbox.messages.plan import make_plan
from speckbox_model import reference
from speckbox_soc.device import open_device
from speckbox_soc.sim.process import SimulatorProcess
from tests.server.support import HELLO_HEX, IV, KEY, PAPER, SONNET, SONNET_HEX, address, until
from tests.soc.support import board_of

pytestmark = pytest.mark.slow

ITEM = PAPER | {"data": SONNET}


@pytest.fixture
def start_board():
    with ExitStack() as boards:
        yield lambda cipher="speck48-96", port=0: boards.enter_context(
            SimulatorProcess(board_of(cipher), ("127.0.0.1", port))
        )


def states(client):
    return [each["state"] for each in client.get("/api/v1/devices").json()]


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "hung"])
def test_the_work_of_a_board_that_dies_goes_to_another(start_board, ending):
    one, two = start_board(), start_board()
    data = "x" * 20_000
    expected = reference.run(make_plan(PAPER, decrypt=False).setup, data.encode()).data.hex()
    app = create_app(open_device(one.url), open_device(two.url))
    with TestClient(app) as client, ThreadPoolExecutor(4) as threads:
        until(lambda: states(client) == ["ready", "ready"])
        calls = [
            threads.submit(client.post, "/api/v1/encrypt", json=PAPER | {"data": data})
            for _ in range(8)
        ]
        until(lambda: all(each["transactions"] for each in client.get("/api/v1/devices").json()))
        os.kill(one.pid, ending)
        assert [call.result().json().get("data") for call in calls] == [expected] * 8
        until(lambda: states(client) == ["away", "ready"])
        assert client.get("/api/v1/health").status_code == 200
        assert client.post("/api/v1/device/reset").json()["port"] == two.url
        metrics = client.get("/metrics").text
        assert f'speckbox_each_board_ready{{device="{one.url}",number="1"}} 0.0' in metrics
        assert f'speckbox_each_board_ready{{device="{two.url}",number="2"}} 1.0' in metrics
        assert "speckbox_board_bytes_total 160000.0" in metrics

        two.close()
        assert client.post("/api/v1/encrypt", json=ITEM).json()["code"] == "board_away"
        one.close()
        start_board(port=int(one.url.rpartition(":")[2]))
        until(lambda: states(client) == ["ready", "away"])
        assert client.post("/api/v1/encrypt", json=ITEM).json()["data"] == SONNET_HEX


def test_a_message_goes_to_the_board_that_has_its_cipher(start_board, spawn):
    one, two = start_board(), start_board("speck128-128")
    server = spawn("serve", "--port=0", "--device", one.url, "--device", two.url)
    with httpx.Client(base_url=address(server), timeout=60, trust_env=False) as client:
        hello = {"key": KEY.hex(), "iv": IV.hex(), "data": "hello"}
        missing = ITEM | {"cipher": "simon48-96"}
        reply = client.post("/api/v1/batch", json={"items": [hello, ITEM, hello, missing]})
        *served, refused = reply.json()["results"]
        assert [(each["data"], each["device"]["port"]) for each in served] == [
            (HELLO_HEX, two.url),
            (SONNET_HEX, one.url),
            (HELLO_HEX, two.url),
        ]
        assert refused["code"] == "not_on_board"
        ciphers = client.get("/api/v1/ciphers").json()
        assert {each["id"] for each in ciphers if each["available"]} == {
            "speck48-96",
            "speck128-128",
        }


def test_a_board_named_twice_is_refused(cli):
    run = cli("serve", "--port=0", "--device=/dev/absent", "--device=/dev/absent")
    assert (run.returncode != 0, "named twice" in run.stderr) == (True, True)
