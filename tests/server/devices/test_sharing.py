"""Long work, builds and short messages on one server."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

import speckbox
from speckbox.api.app import create_app
from speckbox.devices.dispatcher import LONG_BYTES
from speckbox.devices.pool import Pool
from speckbox.messages.plan import make_plan
from speckbox_model import reference
from speckbox_soc.device import open_device, simulated
from speckbox_soc.driver import Driver
from speckbox_soc.errors import BuildError
from tests.server.support import HELLO_HEX, IV, KEY, PAPER, PATIENCE, SONNET, SONNET_HEX, until

pytestmark = pytest.mark.slow

FIELDS = {"key": KEY.hex(), "iv": IV.hex()}
DATA = random.Random(1).randbytes(12_000)


def hello(client):
    return client.post("/api/v1/encrypt", json=FIELDS | {"data": "hello"}).json()["data"]


@pytest.mark.parametrize(
    "options",
    [
        *({"mode": mode, "iv": IV} for mode in ("ofb", "ctr", "cfb", "cbc")),
        {"mode": "ecb"},
        {"cipher": "speck48-96", "key": KEY[:12], "iv": IV[:6], "mode": "cbc"},
        {"cipher": "salsa20", "iv": IV[:8]},
    ],
    ids=lambda options: f"{options.get('cipher')}-{options.get('mode')}",
)
def test_a_long_message_goes_in_turns_and_is_the_same(client, options):
    options = {"key": KEY, **options}
    body = {name: each.hex() if isinstance(each, bytes) else each for name, each in options.items()}
    body |= {"padding": "none", "input_encoding": "hex", "output_encoding": "hex"}
    expected = reference.run(make_plan(options, decrypt=False).setup, DATA).data
    before = client.get("/api/v1/device").json()["transactions"]
    reply = client.post("/api/v1/encrypt", json=body | {"data": DATA.hex()}).json()
    assert reply["data"] == expected.hex()
    assert reply["device"]["transactions"] >= before + 3
    back = client.post("/api/v1/decrypt", json=body | {"data": expected.hex()}).json()
    assert back["data"] == DATA.hex()


def test_a_short_message_passes_any_number_that_cannot_be_interrupted(client, monkeypatch):
    run, held, go = Driver.run, threading.Semaphore(0), threading.Event()

    def slow(self, setup, data, cancelled=None):
        if setup.aad:
            held.release()
            assert go.wait(PATIENCE)
        return run(self, setup, data, cancelled)

    monkeypatch.setattr(Driver, "run", slow)
    options = {"key": KEY, "iv": IV, "mode": "eax", "aad": bytes(LONG_BYTES)}
    body = FIELDS | {"mode": "eax", "aad": options["aad"].hex(), "data": "hi"}
    with ThreadPoolExecutor(4) as threads:
        long = [threads.submit(client.post, "/api/v1/encrypt", json=body) for _ in range(4)]
        assert all(held.acquire(timeout=PATIENCE) for _ in range(2))
        until(lambda: client.app_state["pool"].waiting == 2)
        assert hello(client) == HELLO_HEX
        go.set()
    tag = reference.run(make_plan(options, decrypt=False).setup, b"hi").tag
    assert [each.result().json()["tag"] for each in long] == [tag.hex()] * 4


@pytest.fixture
def slow_build(monkeypatch):
    """SPECK48/96's build lasts until the event is set."""
    build, done = simulated.build_simulator, threading.Event()

    def slow(config, simulator, progress):
        if config.ciphers == ("speck48-96",) and not done.is_set():
            progress("Compiling")
            assert done.wait(PATIENCE)
        return build(config, simulator, progress)

    monkeypatch.setattr(simulated, "build_simulator", slow)
    yield done
    done.set()


def test_a_build_starts_on_request_and_blocks_only_its_own_cipher(slow_build):
    with TestClient(create_app(open_device())) as client, ThreadPoolExecutor() as threads:
        assert hello(client) == HELLO_HEX
        started = client.post("/api/v1/device/prepare", json={"cipher": "SPECK48/96"})
        assert started.status_code == 204
        until(lambda: client.get("/api/v1/device").json()["building"] == ["speck48-96"])
        waiting = threads.submit(client.post, "/api/v1/encrypt", json=PAPER | {"data": SONNET})
        assert (hello(client), client.get("/api/v1/health").status_code) == (HELLO_HEX, 200)
        assert not waiting.done()
        slow_build.set()
        assert waiting.result(PATIENCE).json()["data"] == SONNET_HEX
        assert client.get("/api/v1/device").json()["building"] == []


def test_no_build_starts_early_while_enough_are_running(slow_build, monkeypatch):
    monkeypatch.setattr("speckbox.api.routes.board.MAX_EARLY_BUILDS", 1)
    with TestClient(create_app(open_device())) as client:
        assert hello(client) == HELLO_HEX
        client.post("/api/v1/device/prepare", json={"cipher": "speck48-96"})
        until(lambda: client.get("/api/v1/device").json()["building"])
        monkeypatch.setattr(Pool, "prepare", lambda *_: pytest.fail("A build was started."))
        assert client.post("/api/v1/device/prepare", json={"cipher": "aes128"}).status_code == 204


def test_a_build_blocks_no_other_thread_of_a_python_program(slow_build):
    with speckbox.connect() as board, ThreadPoolExecutor() as threads:
        waiting = threads.submit(board.encrypt, SONNET, **PAPER)
        until(lambda: board.info().building)
        assert board.encrypt("hello", key=KEY, iv=IV).data.hex() == HELLO_HEX
        slow_build.set()
        assert waiting.result(PATIENCE).data.hex() == SONNET_HEX


def test_a_failed_build_is_tried_once_for_a_batch_and_again_for_the_next_request(monkeypatch):
    build, tries = simulated.build_simulator, []

    def failing(config, simulator, progress):
        if config.ciphers == ("speck48-96",):
            tries.append(config)
            if len(tries) == 1:
                raise BuildError("Install a compiler.")
        return build(config, simulator, progress)

    monkeypatch.setattr(simulated, "build_simulator", failing)
    item = PAPER | {"data": SONNET}
    with TestClient(create_app(open_device())) as client:
        results = client.post("/api/v1/batch", json={"items": [item] * 3}).json()["results"]
        assert [each["code"] for each in results] == ["build_failed"] * 3
        assert client.post("/api/v1/encrypt", json=item).json()["data"] == SONNET_HEX


def test_preparing_an_unknown_cipher_is_an_error(client):
    refused = client.post("/api/v1/device/prepare", json={"cipher": "rot13"})
    assert (refused.status_code, refused.json()["code"]) == (422, "unknown_cipher")
