"""deploy/nginx.conf, in the real nginx, before two servers."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

import speckbox
from tests.server.support import HELLO_HEX, IV, KEY, PATIENCE, address, until

CONFIG = Path(__file__).parents[3] / "deploy/nginx.conf"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
FIELDS = {"key": KEY.hex(), "iv": IV.hex()}

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not NGINX, reason="needs nginx")]


@pytest.fixture
def servers(spawn):
    processes = [spawn("serve", "--port=0") for _ in range(2)]
    urls = [address(process) for process in processes]
    for url in urls:
        httpx.post(f"{url}/api/v1/device/reset", timeout=600, trust_env=False).raise_for_status()
    return dict(zip(urls, processes, strict=True))


@pytest.fixture
def balancer(servers, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"http://127.0.0.1:{free.getsockname()[1]}"
    site = CONFIG.read_text()
    for port, real in zip((8001, 8002, 8080), (*servers, url), strict=True):
        site = site.replace(f"127.0.0.1:{port}", real.removeprefix("http://"))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    main = "daemon off; pid pid; error_log stderr; events {}"
    (tmp_path / "nginx.conf").write_text(f"{main} http {{ {folders}\n{site} }}")
    with subprocess.Popen([NGINX, "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]) as nginx:
        try:
            until((tmp_path / "pid").exists)  # Written once it listens.
            with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as client:
                yield client
        finally:
            nginx.terminate()


def test_messages_and_files_outlive_a_server(servers, balancer, board):
    def hello():
        reply = balancer.post("/api/v1/encrypt", json=FIELDS | {"data": "hello"})
        return reply.raise_for_status().json()["data"]

    def file_with_progress():
        data = os.urandom(100_000)
        events = {"Accept": "application/x-ndjson"}
        reply = balancer.post(
            "/api/v1/files/encrypt", data=FIELDS, files={"file": data}, headers=events
        )
        _, *pieces, end = map(json.loads, reply.text.splitlines())
        assert (len(pieces) > 1, pieces[-1]["done"], end["event"]) == (True, len(data), "end")
        result = b"".join(base64.b64decode(piece["data"]) for piece in pieces)
        assert result == board.encrypt(data, key=KEY, iv=IV).data

    first, second = servers
    file_with_progress()
    # Stopped first, so that it is sure to die with requests in hand, and none half answered.
    servers[first].send_signal(signal.SIGSTOP)
    with ThreadPoolExecutor(4) as threads:
        answers = [threads.submit(hello) for _ in range(100)]
        until(lambda: sum(answer.done() for answer in answers) > 50)
        assert not all(answer.done() for answer in answers[:10])
        servers[first].kill()
        assert [answer.result() for answer in answers] == [HELLO_HEX] * 100
    file_with_progress()
    with speckbox.connect(str(balancer.base_url)) as remote:
        assert remote.encrypt("hello", key=KEY, iv=IV).data.hex() == HELLO_HEX

    servers[second].kill()
    until(lambda: balancer.get("/api/v1/device").status_code == 503)
    assert balancer.get("/api/v1/device").json()["code"] == "board_away"


def test_progress_is_passed_on_while_the_file_runs_and_a_hang_up_stops_it(servers, balancer):
    size, events = 40_000_000, {"Accept": "application/x-ndjson"}

    def payload():
        return sum(
            httpx.get(f"{url}/api/v1/device", trust_env=False).json()["payload_bytes"]
            for url in servers
        )

    with balancer.stream(
        "POST", "/api/v1/files/encrypt", data=FIELDS, files={"file": bytes(size)}, headers=events
    ) as reply:
        lines = map(json.loads, reply.iter_lines())
        assert [next(lines)["event"] for _ in range(2)] == ["start", "data"]
        assert payload() < size / 2
    counts = [-2, -1]
    until(lambda: time.sleep(0.5) or counts.append(payload()) or len(set(counts[-3:])) == 1)
    assert counts[-1] < size / 2
