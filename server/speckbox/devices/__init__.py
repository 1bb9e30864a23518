"""From what `--device` says to a board: simulated, on a serial line, or behind a server."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from speckbox.encodings import file_text
from speckbox.errors import InputError

if TYPE_CHECKING:  # The driver brings every core with it, and Migen.
    from speckbox_soc.device.base import Device, Progress


def is_server(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


def open_device(
    name: str = "sim",
    *,
    baud: int | None = None,
    progress: Progress | None = None,
    token: str | None = None,
) -> Device:
    """`sim`, `auto`, a serial port, a pyserial URL or a server's. Nothing is opened before use."""
    if is_server(name):
        from speckbox.devices.remote import RemoteDevice

        return RemoteDevice(name, read_token() if token is None else _checked(token, "token"))

    if re.fullmatch(r"[\w.-]+:\d+", name):
        fix = f"Give http://{name} for a Speckbox server, or socket://{name} for a board on TCP."
        raise InputError("invalid_value", "device", fix)

    from speckbox_soc import device

    return device.open_device(name, baud=baud, progress=progress)


def token_file() -> Path | None:
    name = os.environ.get("SPECKBOX_TOKEN_FILE")
    return Path(name) if name else None


def read_token(file: Path | None = None) -> str | None:
    """A server's token: from `file`, SPECKBOX_TOKEN_FILE or SPECKBOX_TOKEN.

    Never a flag's own value, which other users could read in the list of processes.
    """
    if file := file or token_file():
        return _checked(file_text(file.read_bytes()), "token_file")
    token = os.environ.get("SPECKBOX_TOKEN")
    return _checked(token, None) if token else None


def _checked(token: str, field: str | None) -> str:
    token = token.strip()
    if not (token and token.isascii() and token.isprintable()):
        fix = "The token must be one line of ASCII. `openssl rand -hex 16` makes a good one."
        raise InputError("invalid_value", field, fix)
    return token
