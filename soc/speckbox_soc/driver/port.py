"""A serial line with deadlines."""

import errno
import os
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Protocol

import serial

from speckbox_soc.errors import (
    BaudError,
    BoardAwayError,
    NoPermissionError,
    NoPortError,
    PortBusyError,
)

try:
    from termios import error as TerminalError
except ImportError:
    TerminalError = OSError  # type: ignore[misc, assignment]

#: pyserial reconfigures the port to change a timeout, so longer waits are made of these.
_SLICE_SECONDS = 0.01
#: Pseudo-terminals, on Linux and macOS. One would stay barred after a killed host.
_NEVER_BARRED = ("/dev/pts/", "/dev/ttys")


class Transport(Protocol):
    """What the driver needs of a line. Every method raises `BoardAwayError` if the line is gone."""

    baud: int

    def now(self) -> float:
        """Seconds, on the clock that `read` waits by."""

    def write(self, data: bytes) -> None: ...

    def read(self, count: int, timeout: float) -> bytes:
        """`count` bytes, or fewer once `timeout` has passed. With none, only what has come."""

    def close(self) -> None: ...


class SerialPort:
    """A serial port or pyserial URL, opened exclusively."""

    def __init__(self, name: str, baud: int) -> None:
        self.name = name
        self.baud = baud
        try:
            self._serial = serial.serial_for_url(
                name,
                baudrate=baud,
                timeout=_SLICE_SECONDS,
                write_timeout=_write_timeout(baud),
                exclusive=True,
            )
        except (OSError, TerminalError, ValueError, OverflowError) as error:
            raise _open_failure(name, baud, error) from error
        self._bar_others()
        self._ask_for_low_latency()

    def set_baud(self, baud: int) -> None:
        try:
            self._serial.baudrate = baud
        except (ValueError, OverflowError, NotImplementedError, TerminalError) as error:
            raise _bad_rate(self.name, baud) from error
        except OSError as error:
            raise self._gone() from error
        with self._watching():
            self._serial.write_timeout = _write_timeout(baud)
        self.baud = baud

    def _bar_others(self) -> None:
        """pyserial's lock stops only programs that look for it; the kernel's stops all but root."""
        fd = getattr(self._serial, "fd", None)
        if fd is not None and not os.path.realpath(self.name).startswith(_NEVER_BARRED):
            import fcntl  # Not on Windows, where every port is exclusive.
            import termios

            with suppress(OSError):
                fcntl.ioctl(fd, termios.TIOCEXCL)

    def _ask_for_low_latency(self) -> None:
        # Nagle's algorithm would allow 24 round trips a second; an FTDI chip's timer, 60.
        if connection := getattr(self._serial, "_socket", None):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        elif ask := getattr(self._serial, "set_low_latency_mode", None):
            with suppress(OSError, ValueError, NotImplementedError):
                ask(True)

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except (OSError, TerminalError) as error:
            raise self._gone() from error

    def _gone(self) -> BoardAwayError:
        return BoardAwayError(f"The board on {self.name} is gone. Plug it in again.")

    def now(self) -> float:
        return time.monotonic()

    def write(self, data: bytes) -> None:
        with self._watching():
            self._serial.write(data)

    def read(self, count: int, timeout: float) -> bytes:
        deadline = self.now() + timeout
        with self._watching():
            data = self._serial.read(count if timeout else min(count, self._serial.in_waiting))
            while len(data) < count and self.now() < deadline:
                data += self._serial.read(count - len(data))
        return data

    def close(self) -> None:
        with suppress(OSError, TerminalError):
            self._serial.close()


def _write_timeout(baud: int) -> float:
    return 5 + 16384 * 10 / baud


def _bad_rate(name: str, baud: int) -> BaudError:
    return BaudError(f"{name} cannot run at {baud} baud. Build for another rate with `--baud`.")


def _open_failure(name: str, baud: int, error: Exception) -> BoardAwayError:
    code = getattr(error, "errno", None)
    # On Windows, pyserial gives only text, and a port in use is "access denied".
    if code in (errno.EBUSY, errno.EAGAIN) or (os.name == "nt" and "PermissionError" in str(error)):
        return PortBusyError(
            f"{name} is busy. Stop the program that has it, such as another `speckbox serve`, a "
            f"terminal or ModemManager; `fuser -v {name}` names it."
        )
    if code in (errno.EACCES, errno.EPERM):
        return NoPermissionError(f"No permission to open {name}. {_permission_fix(name)}")
    if isinstance(error, ValueError | OverflowError) and "protocol" not in str(error):
        return _bad_rate(name, baud)
    if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO):
        return NoPortError(
            f"There is no port {name}. Plug the board in, with a cable that carries data; "
            "`speckbox doctor` lists the ports."
        )
    if isinstance(error.__context__, ConnectionRefusedError):
        return NoPortError(
            f"Nothing listens at {name}. Start the board there, as `speckbox simulate --listen` "
            "does, or check the address."
        )
    return NoPortError(
        f"Cannot open {name}: {error}. Give `--device` sim, auto, a serial port or a pyserial URL."
    )


def _permission_fix(name: str) -> str:
    rule = "the udev rule that `speckbox doctor --udev-rule` prints"
    with suppress(OSError, KeyError, NotImplementedError):
        if (group := Path(name).group()) != "root":
            return f"Run `sudo usermod -aG {group} $USER` and log in again, or install {rule}."
    return f"Install {rule}, and plug the board in again."
