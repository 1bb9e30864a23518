"""Known answers, and what tests of a server share."""

import re
import socket
import threading
import time
from contextlib import contextmanager
from types import SimpleNamespace

import uvicorn

from speckbox_soc.device.base import Device, DeviceInfo
from speckbox_soc.errors import BoardAwayError, CancelledError

#: De Meyer and Ross's key and IV, and the start of the sonnet that their FPGA encrypted.
PAPER = {
    "cipher": "speck48-96",
    "byte_order": "big",
    "key": "1a19181211100a0908020100",
    "iv": "735e10b6445d",
}
SONNET = "Shall I compare"
SONNET_HEX = "8b85d9bf32f18a3a433a67d8c491de"

KEY = bytes(range(16))
IV = bytes(range(16, 32))
#: `hello` under KEY and IV, with every default.
HELLO_HEX = "ba113c3e38"

#: Generous: only a failing test waits this long.
PATIENCE = 60


def address(server):
    """Where a `speckbox serve` that was spawned listens."""
    return re.search(rb"http://\S+", server.stderr.readline())[0].decode()


@contextmanager
def running(app):
    """`app` on a real port, in a thread. Gives its `url`, and the `state` that it starts with."""
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            until(lambda: server.started)
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            yield SimpleNamespace(url=url, state=server.lifespan.state)
        finally:
            server.should_exit = True
            thread.join()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class FailingDevice(Device):
    """For error paths: it never gives a byte. While `gate` is clear, `run` blocks."""

    name = "failing"

    def __init__(self, error=None, state="away"):
        self.error = error or BoardAwayError("The board is unplugged. Plug it in.")
        self.state = state
        self.gate = threading.Event()
        self.gate.set()
        self.running = threading.Event()
        self.cancelled = threading.Event()
        self.checks = threading.Semaphore(0)
        self.runs = 0
        self.closed = False

    def info(self):
        return DeviceInfo(kind="fpga", state=self.state, detail=str(self.error))

    def absence(self):
        gone = self.runs and self.gate.is_set() and type(self.error) is BoardAwayError
        return self.error if gone else None

    def check(self):
        self.checks.release()
        raise self.error

    def run(self, setup, data, cancelled=None):
        self.runs += 1
        self.running.set()
        while not self.gate.wait(0.01):
            if cancelled and cancelled():
                self.cancelled.set()
                raise CancelledError
        raise self.error

    def reset(self):
        raise self.error

    def driver(self, cipher):
        raise self.error

    def close(self):
        self.closed = True
