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
from speckbox.messages.options import choose
from speckbox.messages.plan import find_cipher
from speckbox.vectors import verify as vectors
from speckbox.vectors.entries import Defaults
from speckbox_model.modes import ALL_MODES

Counts = Counter[Literal["passed", "failed", "skipped"]]
_HINT = "(--skip-unsupported passes over it.)"


def verify(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="JSON Lines, or a file of NIST, NESSIE, eSTREAM or Crypto++."
        ),
    ],
    cipher: Annotated[
        str | None, typer.Option(metavar="ID", help="For a file that does not name its cipher.")
    ] = None,
    mode: Annotated[
        str | None,
        typer.Option("--mode", metavar="MODE", help="For a file that does not name its mode."),
    ] = None,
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
    defaults = Defaults(
        None if cipher is None else find_cipher(cipher).id,
        None if mode is None else choose("mode", mode, list(ALL_MODES)),
    )
    total: Counts = Counter()
    failed = False
    with connect(device, baud=baud, progress=note) as board:
        for path in files:
            counts = _verify_file(board, path, defaults, skip_unsupported)
            total += counts
            if counts.total() == counts["skipped"] and not skip_unsupported:
                note(f"{path}: Nothing in this file could be checked. {_HINT}")
                failed = True
    if len(files) > 1:
        print(f"total: {_summary(total)}")
    if failed or total["failed"]:
        raise typer.Exit(1)


def _verify_file(board: Board, path: Path, defaults: Defaults, skip_unsupported: bool) -> Counts:
    try:
        with reading(path) as file:
            raw = file.read()
    except OSError as error:
        note(explain(error))
        return Counter(["failed"])
    counts: Counts = Counter()
    skipped: Counter[str] = Counter()
    try:
        for line, name, outcome, reasons in vectors.verify(board, raw, defaults):
            if outcome == "unsupported" or (outcome == "absent" and skip_unsupported):
                counts["skipped"] += 1
                skipped.update(reasons)
                continue
            counts["failed" if reasons else "passed"] += 1
            for reason in reasons:
                hint = f" {_HINT}" if outcome == "absent" else ""
                note(": ".join(filter(None, (f"{path}:{line}", name, reason + hint))))
    except InputError as error:
        note(f"{path}: {error}")
        return counts + Counter(["failed"])
    for reason, count in skipped.items():
        note(f"{path}: {count} skipped: {reason}")
    print(f"{path}: {_summary(counts)}", flush=True)
    return counts


def _summary(counts: Counts) -> str:
    skipped = f", {counts['skipped']} skipped as unsupported" if counts["skipped"] else ""
    return f"{counts['passed']} passed, {counts['failed']} failed{skipped}"
