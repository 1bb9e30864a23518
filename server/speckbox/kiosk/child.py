"""A program that is started again whenever it ends or hangs."""

import os
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress

_STOP_SECONDS = 10
#: A run shorter than this counts as a failure to start, and lengthens the pause before the next.
_HEALTHY_SECONDS = 30
_LONGEST_PAUSE = 30
#: The least that a program is given for its first sign of life: a small computer is slow to boot.
_START_SECONDS = 90


class Child:
    """`command` is asked anew for each start. `note` hears why one was needed.

    It is hung once `hung_seconds` pass with no call of `excuse`.
    """

    def __init__(
        self,
        name: str,
        command: Callable[[], list[str]],
        note: Callable[[str], None],
        hung_seconds: float,
    ) -> None:
        self._name = name
        self._command = command
        self._note = note
        self._hung_seconds = hung_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._started = self._not_before = self._hung_at = 0.0
        self._pause = 0.0

    def excuse(self) -> None:
        """It has shown a sign of life, or has had no way to."""
        self._hung_at = time.monotonic() + self._hung_seconds

    def keep_running(self) -> None:
        """Kill it if it is hung, and start it if that is due."""
        now = time.monotonic()
        if self._process and self._process.poll() is None and now > self._hung_at:
            self._note(f"The {self._name} is hung; starting it again.")
            self.stop(grace_seconds=0)
        if self._process and (status := self._process.poll()) is not None:
            self.stop()
            brief = now - self._started < _HEALTHY_SECONDS
            self._pause = min(2 * self._pause or 1, _LONGEST_PAUSE) if brief else 0
            self._not_before = now + self._pause
            self._note(f"The {self._name} ended with status {status}; starting it again.")
        if self._process or now < self._not_before:
            return
        # In a group of its own, so that its own children can be stopped with it.
        self._process = subprocess.Popen(
            self._command(), stdin=subprocess.DEVNULL, start_new_session=True
        )
        self._started = now
        self._hung_at = now + max(_START_SECONDS, self._hung_seconds)
        self._note(f"Started the {self._name} (process {self._process.pid}).")

    def stop(self, grace_seconds: float = _STOP_SECONDS) -> None:
        if not (process := self._process):
            return
        self._process = None
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(grace_seconds)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
