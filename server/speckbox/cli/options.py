"""What several commands share."""

import sys
from typing import Annotated

import typer

DEVICE_HELP = (
    "sim; auto, for a board known by its USB descriptors; a serial port; a pyserial URL such as "
    "socket://127.0.0.1:7000; or a Speckbox server's, such as http://lab:8000."
)
DeviceOption = Annotated[
    str,
    typer.Option("--device", envvar="SPECKBOX_DEVICE", metavar="DEVICE", help=DEVICE_HELP),
]
BaudOption = Annotated[
    int | None,
    typer.Option(
        "--baud",
        envvar="SPECKBOX_BAUD",
        min=1,
        metavar="RATE",
        help="The rate that the board's bitstream was built for. Default: try the usual ones.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON in place of tables.")]
CheckOption = Annotated[bool, typer.Option("--check", help="Fail if a target is missed.")]


def note(line: str) -> None:
    """Write progress, or anything else that is not the result, to stderr."""
    print(line, file=sys.stderr, flush=True)
