import re

import httpx
import pytest
from fastapi.testclient import TestClient

from speckbox.api.access import Access
from speckbox.api.app import create_app
from tests.server.support import PAPER, SONNET, FailingDevice

TOKEN = "correct-horse"


@pytest.fixture(scope="module")
def guarded():
    access = Access(TOKEN, frozenset({"lab.example"}))
    with TestClient(create_app(FailingDevice(), access=access)) as client:
        yield client


@pytest.mark.parametrize(
    "host",
    ["localhost:8000", "LOCALHOST.", "127.0.0.1", "[::1]:8000", "192.0.2.7:80", "lab.example"],
)
def test_own_names_and_addresses_are_served(guarded, host):
    assert guarded.get("/openapi.json", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["other.example", "localhost.other.example", "", "[", "127.0.0.1.x"]
)
@pytest.mark.parametrize("path", ["/", "/api/v1/health"])
def test_any_other_name_is_refused_with_the_fix(guarded, host, path):
    reply = guarded.get(path, headers={"Host": host})
    assert (reply.status_code, reply.json()["code"]) == (403, "unknown_host")
    assert "--allow-host" in reply.json()["detail"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "http://testserver"}, 200),
        ({"Origin": "https://proxy.example", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://testserver:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_only_the_servers_own_page_may_call(client, headers, status):
    reply = client.post("/api/v1/device/reset", headers=headers)
    assert reply.status_code == status
    assert not [name for name in reply.headers if name.startswith("access-control")]


@pytest.mark.parametrize("path", ["/api/v1/device", "/metrics"])
def test_the_token(guarded, path):
    for wrong in (b"", b"Bearer", b"Bearer nope", b"Basic correct-horse", b"Bearer \xe9"):
        reply = guarded.get(path, headers={"Authorization": wrong})
        assert (reply.status_code, reply.json()["code"]) == (401, "unauthorized")
        assert reply.headers["www-authenticate"] == "Bearer"
    assert guarded.get(path, headers={"Authorization": f"bearer {TOKEN}"}).status_code == 200


def test_health_needs_no_token(guarded):
    assert guarded.get("/api/v1/health").json()["code"] == "board_away"


@pytest.mark.parametrize("path", ["/", "/api/v1/ciphers", "/nowhere"])
def test_every_reply_carries_the_policy(client, path):
    headers = client.get(path).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers.get("cache-control") == "no-store") == path.startswith("/api")


def metrics(client):
    lines = re.findall(r"^(speckbox\S+) (\S+)$", client.get("/metrics").text, re.MULTILINE)
    return {name: float(value) for name, value in lines}


def test_metrics_count_requests_and_bytes_and_name_nothing_of_the_callers(client):
    before = metrics(client)
    client.post("/api/v1/encrypt", json=PAPER | {"data": SONNET}).raise_for_status()
    client.get("/a-secret-in-a-url")
    after = metrics(client)
    grown = {name: value - before.get(name, 0) for name, value in after.items()}
    assert grown['speckbox_requests_total{route="encrypt",status="200"}'] == 1
    assert grown['speckbox_requests_total{route="other",status="404"}'] == 1
    assert grown["speckbox_board_bytes_total"] == len(SONNET)
    assert (after["speckbox_queue_length"], after["speckbox_queue_limit"]) == (0, 64)
    assert "speckbox_link_retries_total" in after
    assert "secret" not in "".join(after)


@pytest.mark.parametrize("token", [None, TOKEN])
def test_serve_warns_when_open_to_a_network_without_a_token(spawn, tmp_path, token):
    options = ["--host", "0.0.0.0", "--port", "0", "--device", tmp_path / "no-board"]
    if token:
        (tmp_path / "token").write_text(f"{token}\r\n", encoding="utf-16")
        options += ["--token-file", "token"]
    server = spawn("serve", *options)
    port = re.search(rb":(\d+) ", server.stderr.readline())[1].decode()
    url = f"http://127.0.0.1:{port}/api/v1/device"
    assert httpx.get(url, timeout=60).status_code == (401 if token else 200)
    assert httpx.get(url, headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 200
    server.terminate()
    assert (b"anyone who can reach" in server.stderr.read()) == (not token)
