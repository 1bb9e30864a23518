"""`speckbox build`: a bitstream for a board."""

from pathlib import Path
from typing import Annotated

import typer

from speckbox.cli.options import note
from speckbox.errors import InputError
from speckbox_model.catalog import UnknownCipherError, find_all

CiphersOption = Annotated[
    str | None, typer.Option(metavar="A,B", help="Default: the board's own set.")
]
BuiltBaudOption = Annotated[
    int | None,
    typer.Option(envvar="SPECKBOX_BAUD", metavar="RATE", help="Default: the board's own."),
]
DecryptOption = Annotated[
    bool, typer.Option(help="Build the inverse ciphers, which ECB and CBC need to decrypt.")
]


def cipher_ids(text: str) -> tuple[str, ...]:
    try:
        return find_all(text)
    except UnknownCipherError as error:
        raise InputError("unknown_cipher", "ciphers", str(error)) from None


def build(
    board: Annotated[
        str, typer.Option(envvar="SPECKBOX_BOARD", metavar="NAME", help="Such as icebreaker.")
    ],
    ciphers: CiphersOption = None,
    baud: BuiltBaudOption = None,
    decrypt: DecryptOption = True,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="DIR", help="Default: build/BOARD.")
    ] = None,
) -> None:
    """Build a bitstream for a board. Fails if it does not fit, or misses timing."""
    from speckbox_soc.bitstream import build_bitstream
    from speckbox_soc.boards import find_board
    from speckbox_soc.flash import sized

    target = sized(find_board(board))
    config = target.config(None if ciphers is None else cipher_ids(ciphers), baud, decrypt=decrypt)
    folder = output or Path("build", target.id)
    folder.mkdir(parents=True, exist_ok=True)  # Before the build, so that a bad path fails at once.
    bitstream = build_bitstream(target, config, note)

    report = bitstream.report
    print(f"{target.name}: {', '.join(report.ciphers)} at {report.baud} baud")
    print(f"Clock: {report.clock_mhz:g} MHz; timing is met up to {report.max_mhz:.1f} MHz")
    for resource, count in report.usage.items():
        print(f"Uses {count['used']:,} of {count['available']:,} {resource}")
    for path in bitstream.copy_to(folder):
        print(f"Wrote {path}")
