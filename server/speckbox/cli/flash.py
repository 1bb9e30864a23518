"""`speckbox flash`."""

from typing import Annotated, Literal

import typer

from speckbox.cli.hardware import (
    BuiltBaudOption,
    CiphersOption,
    DecryptOption,
    ModesOption,
    chosen_modes,
    cipher_ids,
)
from speckbox.cli.options import note


def flash(
    board: Annotated[
        str | None,
        typer.Option(envvar="SPECKBOX_BOARD", metavar="NAME", help="Default: the one plugged in."),
    ] = None,
    ciphers: CiphersOption = None,
    modes: ModesOption = None,
    baud: BuiltBaudOption = None,
    decrypt: DecryptOption = True,
    to: Annotated[
        Literal["sram", "flash"] | None,
        typer.Option(help="SRAM is lost at power-off. Default: SRAM, if the board can load it."),
    ] = None,
    serial: Annotated[
        str | None, typer.Option(metavar="NUMBER", help="The board's USB serial, among several.")
    ] = None,
    device: Annotated[
        str | None,
        typer.Option(metavar="PORT", help="Where the board answers. Default: its own USB port."),
    ] = None,
) -> None:
    """Build a bitstream if need be, load it with openFPGALoader, and see that it answers."""
    from speckbox_soc.bitstream import build_bitstream
    from speckbox_soc.boards import find_board
    from speckbox_soc.flash import Loader, plugged_board, sized

    target = sized(plugged_board(serial) if board is None else find_board(board), serial)
    ids = None if ciphers is None else cipher_ids(ciphers)
    config = target.config(ids, baud, decrypt=decrypt, modes=chosen_modes(modes))
    loader = Loader(target, to, serial, device)
    if loader.memory == "sram" and not target.loads_sram:
        note(f"The {target.name} loads SRAM only with its jumpers changed; else use --to flash.")
    port = loader.load(build_bitstream(target, config, note))

    where = "SRAM, until power-off" if loader.memory == "sram" else "flash"
    print(f"{target.name}: {', '.join(config.ciphers)} at {config.baud} baud, in {where}")
    rate = "" if config.baud == target.baud else f" --baud {config.baud}"
    note(f"It has passed its self-test. Use it with `speckbox serve --device {port}{rate}`.")
