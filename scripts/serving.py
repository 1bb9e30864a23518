"""What the measuring scripts share: a fresh server, its memory, and another user's wait."""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

KEY = bytes(range(16)).hex()
SHORT = {"key": KEY, "data": "Shall I compare"}
KEYSTROKE_SECONDS = 0.1


def peak_megabytes(pid: int) -> float:
    """The process's own peak resident size; 0 once it has ended. The simulator is not in it."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) * 1024 / 1e6 if found else 0.0


@dataclass(frozen=True)
class Server:
    pid: int
    client: httpx.Client

    def keystroke(self) -> float:
        """The seconds that one short message takes."""
        began = time.perf_counter()
        self.client.post("/encrypt", json=SHORT).raise_for_status()
        return time.perf_counter() - began

    def type_until(self, done: Callable[[], bool]) -> list[float]:
        """The waits of someone who types meanwhile, shortest first."""
        waits: list[float] = []
        while not (waits and done()):
            time.sleep(KEYSTROKE_SECONDS)
            waits.append(self.keystroke())
        return sorted(waits)


@contextmanager
def serving(python: str = sys.executable, device: str = "sim") -> Iterator[Server]:
    """`speckbox serve` of the install that `python` belongs to, once its board has answered."""
    command = [python, "-P", "-m", "speckbox", "serve", "--host=127.0.0.1", "--port=0"]
    command += ["--device", device]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr is not None
            greeting = process.stderr.readline()
            if not (found := re.search(r"http://\S+", greeting)):
                sys.exit(greeting)
            with httpx.Client(
                base_url=f"{found[0]}/api/v1", timeout=3600, trust_env=False
            ) as client:
                server = Server(process.pid, client)
                server.keystroke()
                yield server
        finally:
            process.terminate()
