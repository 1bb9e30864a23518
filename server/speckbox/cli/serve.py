"""`speckbox serve`."""

import ipaddress
import os
import socket
from pathlib import Path
from typing import Annotated

import typer

from speckbox.cli.options import DEVICE_HELP, BaudOption, note
from speckbox.devices import open_device, read_token
from speckbox.errors import InputError
from speckbox.kiosk import DEFAULT_IDLE_SECONDS, DEFAULT_TITLE

#: How long requests in progress may take to end, once the server is told to stop.
GRACE_SECONDS = 3
_OPEN_TO_ALL = (
    "warning: anyone who can reach this address can use the board, and keys cross the network in "
    "the clear. Set SPECKBOX_TOKEN, and put TLS in front."
)

IdleOption = Annotated[
    int,
    typer.Option(
        envvar="SPECKBOX_KIOSK_IDLE",
        min=2,
        max=3600,
        metavar="SECONDS",
        help="The kiosk wipes a visit after this long without a touch.",
    ),
]


def serve(
    device: Annotated[
        list[str] | None,
        typer.Option(
            "--device",
            metavar="DEVICE",
            help=f"{DEVICE_HELP} Repeat it to feed several boards from one queue. "
            "Default: SPECKBOX_DEVICE, or sim.",
        ),
    ] = None,
    baud: BaudOption = None,
    host: Annotated[
        str, typer.Option(envvar="SPECKBOX_HOST", metavar="ADDRESS", help="Where to listen.")
    ] = "127.0.0.1",
    port: Annotated[
        int,
        typer.Option(
            envvar="SPECKBOX_PORT", min=0, max=65535, metavar="NUMBER", help="0 takes a free one."
        ),
    ] = 8000,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            envvar="SPECKBOX_ALLOW_HOST",
            metavar="NAME",
            help="A name to answer to, besides localhost and IP addresses. May be repeated.",
        ),
    ] = None,
    token_file: Annotated[
        Path | None,
        typer.Option(
            envvar="SPECKBOX_TOKEN_FILE",
            metavar="FILE",
            help="Callers must send its text as a bearer token. Or set SPECKBOX_TOKEN.",
        ),
    ] = None,
    kiosk_title: Annotated[
        str, typer.Option(envvar="SPECKBOX_KIOSK_TITLE", metavar="TEXT", help="Shown on /kiosk.")
    ] = DEFAULT_TITLE,
    kiosk_idle: IdleOption = DEFAULT_IDLE_SECONDS,
) -> None:
    """Serve the page and the REST API until interrupted."""
    import uvicorn

    from speckbox.api.access import Access
    from speckbox.api.app import create_app
    from speckbox.api.routes.kiosk import KioskSettings

    names = " ".join([host, *(allow_host or [])]).lower().replace(",", " ").split()
    access = Access(read_token(token_file), frozenset(name.partition(":")[0] for name in names))
    kiosk = KioskSettings(title=kiosk_title, idle_seconds=kiosk_idle)
    boards = [open_device(name, baud=baud, progress=note) for name in _device_names(device)]
    # No access log: a URL can hold whatever a caller put there, a key included.
    config = uvicorn.Config(
        create_app(*boards, access=access, kiosk=kiosk),
        log_level="warning",
        access_log=False,
        lifespan="on",
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    with listen(host, port) as listener:
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        note(f"Speckbox is at {url} (API docs: {url}/docs). Press Ctrl+C to stop.")
        if not access.token and not ipaddress.ip_address(listener.getsockname()[0]).is_loopback:
            note(_OPEN_TO_ALL)
        uvicorn.Server(config).run([listener])


def _device_names(given: list[str] | None) -> list[str]:
    # Typer would split the variable at each space, which a port's name may have.
    names = given or [os.environ.get("SPECKBOX_DEVICE") or "sim"]
    if any(names.count(name) > 1 for name in names if name not in ("sim", "auto")):
        raise InputError("invalid_value", "device", "A board is named twice. Give each once.")
    return names


def listen(host: str, port: int) -> socket.socket:
    """Bind before anything starts, so that a port in use is one clear message."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        why = (error.strerror or str(error)).split(" (while")[0]
        fix = "Choose another with --host or --port"
        raise OSError(error.errno, f"Cannot listen on {host}:{port}: {why}. {fix}") from None
    # Connections inherit this. Without it, each reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
