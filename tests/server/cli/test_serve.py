"""`speckbox serve`, over real HTTP."""

import re
import signal
import socket

import httpx
import pytest

from tests.server.support import PAPER, SONNET, SONNET_HEX


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_serves_until_stopped_and_logs_no_key(spawn, stop):
    process = spawn("serve", env={"SPECKBOX_PORT": "0"})
    url = re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline().decode())[0]
    with httpx.Client(base_url=url, timeout=None, trust_env=False) as http:
        reply = http.post(f"/api/v1/encrypt?key={PAPER['key']}", json=PAPER | {"data": SONNET})
    assert reply.json()["data"] == SONNET_HEX
    process.send_signal(stop)
    logged = b"".join(process.communicate()).decode()
    assert process.returncode == 128 + stop
    assert not re.search(f"Traceback|{PAPER['key']}|{SONNET}", logged)


def test_a_request_that_outlasts_the_server_is_told_so(spawn):
    process = spawn("serve", "--port", "0")
    port = re.search(r"127\.0\.0\.1:(\d+)", process.stderr.readline().decode())[1]
    with socket.create_connection(("127.0.0.1", port)) as caller, caller.makefile("rb") as reply:
        caller.sendall(
            b"POST /api/v1/encrypt HTTP/1.1\r\nHost: localhost\r\n"
            b"Content-Length: 9\r\nExpect: 100-continue\r\n\r\n"
        )
        assert b"100 Continue" in reply.readline()
        process.terminate()
        assert b'"status":503,"code":"cancelled"' in reply.read()
    assert b"Traceback" not in process.communicate()[1]


def test_a_port_in_use_is_a_message(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--port", taken.getsockname()[1])
    assert result.returncode == 1
    assert "already in use" in result.stderr
    assert "--port" in result.stderr
