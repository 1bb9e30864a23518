"""The command line. Commands import what is slow to load only when they run."""

import signal
import sys
from typing import Annotated

import typer

from speckbox.cli.commands import RootGroup
from speckbox.cli.failures import explain
from speckbox.cli.files import fill_closed_streams

app = typer.Typer(
    name="speckbox",
    cls=RootGroup,
    no_args_is_help=True,
    # Typer's tracebacks can show local variables, and so keys.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"speckbox {version('speckbox')}")
        raise typer.Exit


@app.callback()
def _root(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Ciphers that run on an FPGA, or on the same Verilog simulated."""


def main() -> None:
    """Run a command. Whatever it raises becomes a message and exit status 1."""
    fill_closed_streams()
    # Unwind on SIGTERM as on Ctrl+C, so that boards are closed and partial files removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # Likewise when the terminal closes, unless nohup has asked to carry on.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.getsignal(signal.SIGTERM))
    try:
        app(prog_name="speckbox")
    except Exception as error:
        print(f"error: {explain(error)}", file=sys.stderr)
        sys.exit(1)
