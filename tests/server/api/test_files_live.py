"""What only a real connection shows: cut replies, hang-ups, and files sharing the board."""

import select
import socket
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest

from speckbox.api.app import create_app
from speckbox.api.limits import BODIES_IN_MEMORY, MAX_FILES
from speckbox.api.spool import PAGE_BYTES
from speckbox_soc.device import open_device
from speckbox_soc.errors import BoardAwayError
from tests.server.support import HELLO_HEX, IV, KEY, PATIENCE, running, until

pytestmark = pytest.mark.slow

FIELDS = {"key": KEY.hex(), "iv": IV.hex()}
#: Many seconds of work, which no test waits for.
LONG = bytes(20_000_000)


@pytest.fixture(scope="module")
def live():
    device = open_device()
    with (
        running(create_app(device)) as server,
        httpx.Client(base_url=f"{server.url}/api/v1", timeout=600, trust_env=False) as client,
    ):
        client.post("/device/reset").raise_for_status()
        files, disk = server.state["workers"].files, server.state["disk"]
        yield SimpleNamespace(client=client, device=device, files=files, disk=disk)


def send(live, operation, file, fields=FIELDS):
    return live.client.stream("POST", f"/files/{operation}", data=fields, files={"file": file})


def hello(live):
    return live.client.post("/encrypt", json=FIELDS | {"data": "hello"}).json()["data"]


@pytest.mark.parametrize(
    ("operation", "fields"), [("encrypt", FIELDS), ("seal", {"key": KEY.hex()})]
)
def test_typing_overtakes_a_file_and_a_hang_up_frees_the_board(live, operation, fields):
    with send(live, operation, LONG, fields) as reply:
        assert (reply.status_code, hello(live), live.files.taken) == (200, HELLO_HEX, 1)
    until(lambda: live.files.taken == 0)
    until(lambda: not live.device._busy)  # The turn that the file had begun has stopped.
    before = live.device.info().transactions
    hello(live)
    assert live.device.info().transactions == before + 1


def begin(live, route):
    """A connection that has sent the start of a body."""
    caller = socket.create_connection(("127.0.0.1", live.client.base_url.port), PATIENCE)
    caller.sendall(
        f"POST /api/v1/{route} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999\r\n"
        "Content-Type: multipart/form-data; boundary=b\r\n\r\n--b\r\n".encode()
    )
    return caller


def test_uploads_that_trickle_keep_no_file_waiting_until_there_is_one_too_many(live):
    with ExitStack() as uploads:
        for _ in range(MAX_FILES - 1):
            uploads.enter_context(begin(live, "files/encrypt"))
        until(lambda: live.files.taken == MAX_FILES - 1)
        with send(live, "encrypt", b"hello") as reply:
            assert reply.read().hex() == HELLO_HEX
        until(lambda: live.files.taken == MAX_FILES - 1)
        uploads.enter_context(begin(live, "files/encrypt"))
        until(lambda: live.files.full)
        with send(live, "encrypt", b"") as refused:
            assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
        assert hello(live) == HELLO_HEX
    until(lambda: live.files.taken == 0)


@pytest.mark.parametrize("route", ["files/encrypt", "encrypt"])
@pytest.mark.parametrize("drip", [b"", b"x"], ids=["stalls", "trickles"])
def test_a_body_that_falls_behind_is_refused(live, monkeypatch, route, drip):
    monkeypatch.setattr("speckbox.api.limits.IDLE_SECONDS", 0.3)
    with begin(live, route) as caller:
        while not select.select([caller], [], [], 0.05)[0]:
            caller.sendall(drip)
        assert caller.recv(12) == b"HTTP/1.1 408"
    until(lambda: live.files.taken == 0)


def test_bodies_beyond_a_few_wait_on_the_disk_until_they_are_whole(live):
    free, text = live.disk.free, "x" * 3 * PAGE_BYTES
    with ExitStack() as stalled:
        for _ in range(BODIES_IN_MEMORY + 2):
            stalled.enter_context(begin(live, "encrypt")).sendall(bytes(10 * PAGE_BYTES))
        until(lambda: live.disk.free == free - 20 * PAGE_BYTES)
        fields = {"data": {"text": text, "encoding": "utf8"}}
        read = live.client.post("/parse", json={"fields": fields}).json()["fields"]["data"]
        assert (read["length"], hello(live)) == (len(text), HELLO_HEX)
    until(lambda: live.disk.free == free)


def test_late_bad_padding_cuts_the_reply(live):
    with send(live, "decrypt", bytes(48_000), FIELDS | {"mode": "cbc"}) as reply:
        assert reply.status_code == 200
        with pytest.raises(httpx.RemoteProtocolError, match="incomplete chunked read"):
            reply.read()


def test_a_board_that_goes_away_leaves_the_reply_short(live, monkeypatch):
    def away(*_):
        raise BoardAwayError("Unplugged.")

    with send(live, "encrypt", LONG) as reply:
        monkeypatch.setattr(live.device, "run", away)
        with pytest.raises(httpx.RemoteProtocolError, match=f"expected {len(LONG)}"):
            reply.read()
    until(lambda: live.files.taken == 0)
