"""`speckbox build`: a bitstream for a board."""

from pathlib import Path
from typing import Annotated

import typer

from speckbox.cli.options import note
from speckbox.errors import InputError
from speckbox.messages.options import choose, fold
from speckbox_model.catalog import UnknownCipherError, find_all
from speckbox_model.modes import ALL_MODES, Mode

CiphersOption = Annotated[
    str | None, typer.Option(metavar="A,B", help="Default: the board's own set.")
]
ModesOption = Annotated[
    str | None,
    typer.Option(metavar="A,B", help="Such as ctr,cmac; ECB is always in. Default: all."),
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


def chosen_modes(text: str | None) -> list[Mode] | None:
    if text is None or fold(text) == "all":
        return None
    names = text.replace(",", " ").split() or [""]
    return [ALL_MODES[choose("modes", name, list(ALL_MODES))] for name in names]


def build(
    board: Annotated[
        str,
        typer.Option(
            envvar="SPECKBOX_BOARD",
            metavar="NAME",
            help="Such as icebreaker, or a .toml file that describes one.",
        ),
    ],
    ciphers: CiphersOption = None,
    modes: ModesOption = None,
    baud: BuiltBaudOption = None,
    decrypt: DecryptOption = True,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="DIR", help="Default: build/BOARD.")
    ] = None,
) -> None:
    """Build a bitstream for a board. Fails if it does not fit, or misses timing.

    For an FPGA that needs its vendor's tools, write their sources, constraints and script.
    """
    from speckbox_soc.bitstream import build_bitstream, write_sources
    from speckbox_soc.boards import find_target
    from speckbox_soc.boards.spec import BoardSpec
    from speckbox_soc.flash import sized

    target = find_target(board)
    if isinstance(target, BoardSpec):
        target = sized(target)
    ids = None if ciphers is None else cipher_ids(ciphers)
    config = target.config(ids, baud, decrypt=decrypt, modes=chosen_modes(modes))
    folder = output or Path("build", target.id)
    folder.mkdir(parents=True, exist_ok=True)  # Before the build, so that a bad path fails at once.
    if not isinstance(target, BoardSpec):
        for path in write_sources(target, config, folder):
            print(f"Wrote {path}")
        print(
            f"No bitstream: the {target.name} needs its vendor's tools. They have not been run, so "
            f"fit and timing are unchecked. Run the build script in {folder}."
        )
        return
    bitstream = build_bitstream(target, config, note)

    report = bitstream.report
    print(f"{target.name}: {', '.join(report.ciphers)} at {report.baud} baud")
    if report.modes:
        print(f"Modes: {', '.join(report.modes)}")
    print(f"Clock: {report.clock_mhz:g} MHz; timing is met up to {report.max_mhz:.1f} MHz")
    for resource, count in report.usage.items():
        print(f"Uses {count['used']:,} of {count['available']:,} {resource}")
    for path in bitstream.copy_to(folder):
        print(f"Wrote {path}")
