"""The boards that a bitstream can be built for.

A module here that defines `BOARD` is one; nothing else lists them.
"""

import pkgutil
from importlib import import_module

from speckbox_soc.boards.spec import BoardSpec
from speckbox_soc.errors import BuildError


def all_boards() -> dict[str, BoardSpec]:
    modules = (import_module(f"{__name__}.{item.name}") for item in pkgutil.iter_modules(__path__))
    return {module.BOARD.id: module.BOARD for module in modules if hasattr(module, "BOARD")}


def board_names() -> dict[str, BoardSpec]:
    """All that `--board` takes: each board, and each with every size of FPGA."""
    return {
        each.id: each
        for board in all_boards().values()
        for each in (board, *board.variants().values())
    }


def find_board(name: str) -> BoardSpec:
    boards = board_names()
    if name.lower() not in boards:
        raise BuildError(f"Unknown board. Choose from {', '.join(boards)}.")
    return boards[name.lower()]
