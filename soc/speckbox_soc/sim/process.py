"""A simulated board running in wall time, for pyserial to open."""

import os
import socket
import subprocess
from typing import Self

from speckbox_soc.design.config import idle_seconds
from speckbox_soc.errors import BoardError
from speckbox_soc.sim.build import SimulatorBuild

#: A byte-wide board empties its FIFO in milliseconds, so a real board's idle time would wipe it
#: whenever a busy machine kept its host waiting. It ends with its host anyway.
_PRIVATE_IDLE = 2.0


class SimulatorProcess:
    """Runs a build on a pseudo-terminal or, given `listen`, a TCP port; `url` opens it.

    The board stops when its standard input closes, so it cannot outlive this process.
    """

    def __init__(self, build: SimulatorBuild, listen: tuple[str, int] | None = None) -> None:
        self.build = build
        self._terminal: int | None = None
        fd = self._listen(*listen) if listen else self._open_terminal()
        config = build.config
        idle_ms = round(1000 * (_PRIVATE_IDLE if config.byte_wide else idle_seconds(config.baud)))
        try:
            self._process = subprocess.Popen(
                build.command("listen" if listen else "pty", str(fd), str(idle_ms)),
                cwd=build.folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[fd],
                start_new_session=True,  # Ctrl-C is for the parent, which may have a wipe to send.
            )
        except OSError as error:
            self._close_terminal()
            raise BoardError(
                f"The simulated board in {build.folder} does not start: {error.strerror}. "
                "Set SPECKBOX_CACHE to a folder from which programs may run."
            ) from error
        finally:
            os.close(fd)

    def _listen(self, host: str, port: int) -> int:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            server = socket.create_server((host, port), family=family)
        except OSError as error:
            raise BoardError(
                f"Cannot listen on {host}:{port}: {error.strerror}. Choose another address or port."
            ) from error
        name = f"[{host}]" if ":" in host else host
        self.url = f"socket://{name}:{server.getsockname()[1]}"
        return server.detach()

    def _open_terminal(self) -> int:
        import tty  # Not on Windows, where a real board must still work.

        # The host's end is held open here, or the board would see a hang-up between two hosts.
        board_end, self._terminal = os.openpty()
        tty.setraw(self._terminal)
        self.url = os.ttyname(self._terminal)
        return board_end

    def _close_terminal(self) -> None:
        if self._terminal is not None:
            os.close(self._terminal)
            self._terminal = None

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def wait(self) -> int:
        """Block until the board stops, and return its exit status."""
        return self._process.wait()

    def close(self) -> None:
        self._process.kill()
        self._process.communicate(timeout=10)
        self._close_terminal()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
