"""A progress bar on stderr, where that is a terminal."""

import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO


def remaining(source: BinaryIO) -> int | None:
    """How many bytes `source` has left, if it is a file on disk or in memory."""
    with suppress(OSError):
        if not stat.S_ISREG(os.fstat(source.fileno()).st_mode):
            return None
    here = source.tell()
    end = source.seek(0, os.SEEK_END)
    source.seek(here)
    return end - here


@contextmanager
def bar(total: int | None, *, shown: bool) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the bytes done. The bar pulses until the first call."""
    if not (shown and sys.stderr.isatty()):
        yield lambda _: None
        return
    from rich import progress
    from rich.console import Console

    columns = [
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.DownloadColumn(),
        progress.TransferSpeedColumn(),
        *([progress.TimeRemainingColumn(), "left"] if total else [progress.TimeElapsedColumn()]),
    ]
    # Wrapping would break an `iv:` line that is printed above the bar.
    console = Console(stderr=True, soft_wrap=True, highlight=False)
    with progress.Progress(
        *columns, console=console, transient=True, redirect_stdout=False
    ) as display:
        task = display.add_task("", total=None)
        yield lambda done: display.update(task, completed=done, total=total)


@contextmanager
def steps() -> Iterator[Callable[[int, int, str], None]]:
    """Gives a function to call with the steps done, the steps in all, and what is being done.

    Where stderr is no terminal, there is a line for each step in place of the bar.
    """
    if not sys.stderr.isatty():
        told: set[str] = set()

        def tell(done: int, total: int, doing: str) -> None:
            if doing not in told:
                told.add(doing)
                sys.stderr.write(f"[{done}/{total}] {doing}\n")

        yield tell
        return
    from rich import progress
    from rich.console import Console
    from rich.table import Column

    columns = [
        progress.BarColumn(16),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", table_column=Column(no_wrap=True, ratio=1)),
    ]
    with progress.Progress(
        *columns, console=Console(stderr=True), transient=True, expand=True, redirect_stdout=False
    ) as display:
        task = display.add_task("", total=None)
        yield lambda done, total, doing: display.update(
            task, completed=done, total=total, description=doing
        )
