"""The boards that a bitstream can be built for.

A module here that defines `BOARD` is one, and so is a TOML file; nothing else lists them.
"""

import pkgutil
from importlib import import_module
from pathlib import Path

from speckbox_soc.boards.spec import BoardSpec, Target
from speckbox_soc.errors import BuildError


def all_boards() -> dict[str, BoardSpec]:
    """Those that are recognised on USB."""
    modules = (import_module(f"{__name__}.{item.name}") for item in pkgutil.iter_modules(__path__))
    return {module.BOARD.id: module.BOARD for module in modules if hasattr(module, "BOARD")}


def board_names() -> dict[str, BoardSpec]:
    """Each of those, and each with every size of FPGA."""
    return {
        each.id: each
        for board in all_boards().values()
        for each in (board, *board.variants().values())
    }


def board_files() -> dict[str, Path]:
    return {file.stem: file for file in sorted(Path(__file__).parent.glob("*.toml"))}


def find_target(name: str) -> Target:
    """By its name, or by the path of a file that describes it."""
    boards, files = board_names(), board_files()
    if name.lower() in boards:
        return boards[name.lower()]
    file = files.get(name.lower(), Path(name))
    if file.suffix.lower() != ".toml" and not file.is_file():
        names = ", ".join([*boards, *files])
        raise BuildError(f"Unknown board. Choose from {names}, or describe one in a .toml file.")
    from speckbox_soc.boards.described import described_board

    return described_board(file)


def find_board(name: str) -> BoardSpec:
    if not isinstance(target := find_target(name), BoardSpec):
        fix = "`speckbox build` writes the sources for them."
        raise BuildError(f"Only its vendor's tools build for the {target.name}. {fix}")
    return target
