"""`speckbox kiosk`."""

import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from speckbox.cli.options import BaudOption, DeviceOption, note
from speckbox.cli.serve import IdleOption, listen
from speckbox.errors import InputError
from speckbox.kiosk import DEFAULT_HUNG_SECONDS, DEFAULT_IDLE_SECONDS, DEFAULT_TITLE


def kiosk(
    device: DeviceOption = "sim",
    baud: BaudOption = None,
    port: Annotated[
        int, typer.Option(envvar="SPECKBOX_PORT", min=0, max=65535, metavar="NUMBER")
    ] = 8000,
    title: Annotated[
        str, typer.Option(envvar="SPECKBOX_KIOSK_TITLE", metavar="TEXT", help="Shown at the top.")
    ] = DEFAULT_TITLE,
    idle: IdleOption = DEFAULT_IDLE_SECONDS,
    browser: Annotated[
        str | None,
        typer.Option(envvar="SPECKBOX_CHROMIUM", metavar="PATH", help="Default: chromium on PATH."),
    ] = None,
    browser_flag: Annotated[
        list[str] | None, typer.Option(metavar="FLAG", help="For Chromium. May be repeated.")
    ] = None,
    hung_after: Annotated[
        int,
        typer.Option(
            envvar="SPECKBOX_KIOSK_HUNG_AFTER",
            min=5,
            metavar="SECONDS",
            help="A server or page that is silent for this long is started again.",
        ),
    ] = DEFAULT_HUNG_SECONDS,
) -> None:
    """Run a booth: the server and a full-screen Chromium, each restarted if it dies or hangs."""
    from speckbox.kiosk.browser import browser_command, find_browser
    from speckbox.kiosk.child import Child
    from speckbox.kiosk.supervisor import heartbeats, supervise

    if os.environ.get("SPECKBOX_TOKEN") or os.environ.get("SPECKBOX_TOKEN_FILE"):
        fix = "A booth has nobody to type a token, and serves only this machine"
        raise InputError("invalid_value", None, f"{fix}: unset SPECKBOX_TOKEN and its _FILE.")
    program = find_browser(browser)
    # A port in use is an error now, not an endless series of restarts.
    with listen("127.0.0.1", port) as listener:
        port = listener.getsockname()[1]
    serve = [sys.executable, "-m", "speckbox", "serve", "--host=127.0.0.1", f"--port={port}"]
    serve += [f"--device={device}", f"--kiosk-title={title}", f"--kiosk-idle={idle}"]
    serve += [f"--baud={baud}"] if baud else []
    url = f"http://127.0.0.1:{port}/kiosk"

    with TemporaryDirectory(prefix="speckbox-kiosk-") as folder, suppress(KeyboardInterrupt):
        window = partial(browser_command, program, url, Path(folder, "profile"), browser_flag or [])
        supervise(
            Child("server", lambda: serve, note, hung_after),
            Child("browser", window, note, hung_after),
            partial(heartbeats, port),
        )
