"""`speckbox verify`."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import typer

from speckbox.board import Board, connect
from speckbox.cli.failures import explain
from speckbox.cli.files import reading
from speckbox.cli.options import BaudOption, DeviceOption, note
from speckbox.errors import InputError
from speckbox.vectors.verify import case_lines, mismatches, parse_case
from speckbox_soc.errors import NotOnBoardError

Outcome = Literal["passed", "failed", "skipped"]


def verify(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="JSON Lines, one case a line.")
    ],
    skip_unsupported: Annotated[
        bool,
        typer.Option(
            "--skip-unsupported",
            envvar="SPECKBOX_SKIP_UNSUPPORTED",
            help="Count cases whose cipher is unknown or not on the board, and do not fail them.",
        ),
    ] = False,
    device: DeviceOption = "sim",
    baud: BaudOption = None,
) -> None:
    """Check files of known answers on the board, in both directions."""
    total: Counter[Outcome] = Counter()
    with connect(device, baud=baud, progress=note) as board:
        for path in files:
            total += _verify_file(board, path, skip_unsupported)
    if len(files) > 1:
        print(f"total: {_summary(total)}")
    if total["failed"]:
        raise typer.Exit(1)


def _verify_file(board: Board, path: Path, skip_unsupported: bool) -> Counter[Outcome]:
    try:
        with reading(path) as file:
            lines = case_lines(file.read())
    except OSError as error:
        note(explain(error))
        return Counter(["failed"])
    except InputError as error:
        note(f"{path}: {error}")
        return Counter(["failed"])
    counts = Counter(
        _verify_line(board, f"{path}:{number}", line, skip_unsupported) for number, line in lines
    )
    print(f"{path}: {_summary(counts)}", flush=True)
    return counts


def _verify_line(board: Board, place: str, line: str, skip_unsupported: bool) -> Outcome:
    try:
        faults = mismatches(board, parse_case(line))
    except (InputError, NotOnBoardError) as error:
        unsupported = isinstance(error, NotOnBoardError) or error.code == "unknown_cipher"
        if unsupported and skip_unsupported:
            return "skipped"
        faults = [f"{error} (--skip-unsupported passes over it.)" if unsupported else str(error)]
    for fault in faults:
        note(f"{place}: {fault}")
    return "failed" if faults else "passed"


def _summary(counts: Counter[Outcome]) -> str:
    skipped = f", {counts['skipped']} skipped as unsupported" if counts["skipped"] else ""
    return f"{counts['passed']} passed, {counts['failed']} failed{skipped}"
