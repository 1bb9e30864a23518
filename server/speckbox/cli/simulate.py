"""`speckbox simulate`."""

from contextlib import suppress
from typing import Annotated

import typer

from speckbox.cli.hardware import cipher_ids
from speckbox.cli.options import note

#: The iCEBreaker's set.
DEFAULT_CIPHERS = "speck48-96,speck128-128"


def simulate(
    listen: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help="Serve on TCP; port 0 takes a free one.")
    ] = None,
    pty: Annotated[bool, typer.Option("--pty", help="Serve on a new pseudo-terminal.")] = False,
    ciphers: Annotated[
        str, typer.Option(metavar="A,B", help="The cores on the board.")
    ] = DEFAULT_CIPHERS,
) -> None:
    """Run one simulated board until interrupted. Prints what to give as --device."""
    from speckbox_soc.errors import BoardAwayError
    from speckbox_soc.sim.build import build_simulator, simulated_config
    from speckbox_soc.sim.process import SimulatorProcess

    if pty == (listen is not None):
        raise typer.BadParameter("give one of --listen 127.0.0.1:7000 and --pty")
    address = None if listen is None else _address(listen)
    chosen = cipher_ids(ciphers)

    build = build_simulator(simulated_config(chosen), progress=note)
    with SimulatorProcess(build, address) as board, suppress(KeyboardInterrupt):
        print(board.url, flush=True)
        note(f"Simulating {', '.join(chosen)} under {build.simulator}. Press Ctrl+C to stop.")
        status = board.wait()
        raise BoardAwayError(f"The simulated board stopped with status {status}. Start it again.")


def _address(text: str) -> tuple[str, int]:
    host, _, port = text.removeprefix("socket://").rpartition(":")
    if not port.isdecimal() or int(port) > 65535:
        raise typer.BadParameter("write HOST:PORT, as in 127.0.0.1:7000", param_hint="--listen")
    return host.strip("[]") or "127.0.0.1", int(port)
