import asyncio
import json
import threading
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from speckbox.api.call import Call
from speckbox.api.problems import ProblemError
from speckbox.api.threads import Workers
from speckbox.devices.pool import Pool
from speckbox.messages.passphrase import AT_ONCE
from speckbox_soc.errors import CancelledError
from tests.server.envelope.reader import read
from tests.server.envelope.samples import KEY, LONG, PASSPHRASE, SHORT, V1
from tests.server.support import PATIENCE

TEXT = (V1 / "key.txt").read_text()


def post(client, route, **body):
    headers = {"Content-Type": "application/json"}
    return client.post(f"/api/v1/{route}", content=json.dumps(body), headers=headers).json()


@pytest.mark.parametrize("text", ["", " \u00e9\r\n"])
def test_seal_and_open_with_a_passphrase(client, text):
    sealed = post(client, "seal", passphrase=PASSPHRASE, data=text)
    assert read(sealed["data"].encode(), passphrase=PASSPHRASE) == text.encode()
    opened = post(client, "open", passphrase=PASSPHRASE, data=f"> {sealed['data']}\n")
    assert (opened["data"], opened["output_encoding"]) == (text, "utf8")
    for reply in (sealed, opened):
        assert (reply["cipher"], reply["secret"]) == ("speck128-128", "passphrase")
        assert reply["warnings"] == []


def test_the_documented_example_opens(client):
    route = client.get("/openapi.json").json()["paths"]["/api/v1/open"]["post"]
    (example,) = route["requestBody"]["content"]["application/json"]["schema"]["examples"]
    assert post(client, "open", **example)["data"] == "Shall I compare"


def test_each_segment_is_a_turn_of_its_own(client, monkeypatch):
    kinds, borrow = [], Pool.borrow

    def watched(self, boards, kind, cancelled):
        kinds.append(kind)
        return borrow(self, boards, kind, cancelled)

    monkeypatch.setattr(Pool, "borrow", watched)
    message = LONG * 2
    sealed = post(client, "seal", key=KEY.hex(), data=message.hex(), input_encoding="hex")
    assert (kinds.count("short"), kinds.count("piece")) == (0, 3)
    assert read(sealed["data"].encode(), key=KEY) == message
    opened = post(client, "open", key=KEY.hex(), data=sealed["data"])
    assert (kinds.count("short"), kinds.count("piece")) == (0, 6)
    assert (opened["data"], opened["warnings"][0]["code"]) == (message.hex(), "not_text")
    post(client, "seal", key=KEY.hex(), data="hello")
    assert kinds.count("short") == 1


@pytest.mark.parametrize(
    ("route", "body", "code", "field"),
    [
        ("seal", {"key": None}, "missing_field", "key"),
        ("seal", {"mode": "ofb"}, "unknown_field", "mode"),
        ("seal", {"cipher": "speck64-128"}, "unsupported_mode", "cipher"),
        ("seal", {"key": None, "passphrase": "\ud83d"}, "invalid_text", "passphrase"),
        ("open", {"key": "00" * 16}, "wrong_secret", "key"),
        ("open", {"data": "hello"}, "invalid_envelope", "data"),
        ("open", {"data": "\ud83d"}, "invalid_text", "data"),
        ("open", {"data": TEXT[:-6] + "."}, "damaged_envelope", "data"),
    ],
)
def test_problems(client, route, body, code, field):
    reply = post(client, route, **{"key": KEY.hex(), "data": TEXT, **body})
    assert (reply["status"], reply["code"], reply["field"]) == (422, code, field)
    assert SHORT[:10].decode() not in str(reply)


def test_scrypt_has_a_bounded_queue_that_a_caller_who_hangs_up_leaves():
    gate, began = threading.Event(), []

    def work(name):
        began.append(name)
        assert gate.wait(PATIENCE)
        return name

    async def scenario():
        state, gone = SimpleNamespace(pool=Pool([]), workers=Workers(0, 1)), asyncio.Event()

        def ask(name, hang_up):
            call = Call(SimpleNamespace(body=AsyncMock(), receive=hang_up.wait, state=state))
            return asyncio.create_task(call.read(lambda: work(name), scrypt=True))

        running = [ask(name, asyncio.Event()) for name in range(AT_ONCE)]
        waiting = ask("hangs up", gone)
        with pytest.raises(ProblemError, match="429"):
            await ask("refused", asyncio.Event())
        gone.set()
        with pytest.raises(CancelledError):
            await waiting
        running.append(ask(AT_ONCE, asyncio.Event()))
        await asyncio.sleep(0)
        gate.set()
        return await asyncio.gather(*running)

    assert asyncio.run(scenario()) == sorted(began) == list(range(AT_ONCE + 1))
