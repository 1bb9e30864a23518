"""`python -m speckbox_soc.example` simulates the example. Given a board, it builds for that."""

import shutil
import sys
from argparse import ArgumentParser
from functools import partial
from pathlib import Path

from speckbox_soc.bitstream import route_design
from speckbox_soc.boards import find_board
from speckbox_soc.boards.spec import BoardSpec
from speckbox_soc.cache import cached
from speckbox_soc.errors import BoardError
from speckbox_soc.example.build import example
from speckbox_soc.example.soc import BAUD
from speckbox_soc.toolchain import flow

_note = partial(print, file=sys.stderr)


def _build(board: BoardSpec) -> None:
    _, top = example().elaborate(board.wire(board.clock_hz), board.clock_hz, BAUD)

    def build(folder: Path) -> None:
        _, routed = route_design(board, top, _note, folder, advice="Choose a larger FPGA.")
        usage = (f"{each.used:,} of {each.available:,} {each.resource}" for each in routed.usage)
        summary = f"Timing is met up to {routed.max_mhz:.1f} MHz, with {', '.join(usage)}"
        (folder / "summary").write_text(summary)

    inputs = (top.digest(), repr((board.chip, flow.tool_versions(board.chip))))
    folder = cached(f"example-{board.id}", inputs, build)
    bitstream = folder / board.chip.family.bitstream
    print((folder / "summary").read_text())
    print(f"Wrote {shutil.copyfile(bitstream, f'example{bitstream.suffix}')}")


def main() -> None:
    parser = ArgumentParser(prog="python -m speckbox_soc.example", description=__doc__)
    parser.add_argument("board", nargs="?", help="such as ulx3s")
    board = parser.parse_args().board
    try:
        if board:
            _build(find_board(board))
        else:
            print(*example().simulate(_note), sep="\n")
    except BoardError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
