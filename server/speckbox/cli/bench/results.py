"""`speckbox bench update` and `speckbox bench check`: keeping a results file current."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from speckbox.cli import files, progress
from speckbox.cli.bench.cores import JobsOption
from speckbox.cli.options import note
from speckbox.encodings import file_text
from speckbox.errors import InputError
from speckbox_bench.cores.targets import misses
from speckbox_bench.cpu.report import misses as cpu_misses
from speckbox_bench.link import report
from speckbox_bench.results import refresh
from speckbox_bench.results.file import SHIPPED, Results, as_json

_FIX = "Run `make performance` in the checkout, or `speckbox bench update FILE`."


def update(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="It is made if it is not there.")],
    everything: Annotated[
        bool, typer.Option("--all", help="Keep nothing that is in the file.")
    ] = False,
    jobs: JobsOption = None,
) -> None:
    """Bring a results file up to date: measure each core that has changed, and the link."""
    kept = _read(file).cores if file.exists() and not everything else []
    # The file is opened first, so that a bad path fails at once and not after hours.
    with files.writing(file) as output:
        with progress.steps() as meter:
            cores = refresh.refreshed_cores(kept, meter, jobs)
        output.write(as_json(refresh.with_the_link(cores, note)).encode())
    measured = sum(core not in kept for core in cores)
    note(f"Wrote {file}: {measured} cores measured, {len(cores) - measured} kept.")


def check(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="Default: the results that come with Speckbox."),
    ] = None,
    jobs: JobsOption = None,
) -> None:
    """Fail if a results file is stale, or misses a target.

    Every core is compared with its Verilog and tools, and a sample is measured again.
    """
    results = _read(file or SHIPPED)
    note(f"Comparing {len(results.cores)} cores with their Verilog")
    _fail_on(refresh.stale_entries(results), f"The results are stale. {_FIX}")
    missed = [miss for core in results.cores for miss in misses(core)]
    _fail_on(
        [*missed, *cpu_misses(results.cpu), *report.misses(results.lines, results.adapters, None)],
        "Tune the design, then measure it.",
    )
    with progress.steps() as meter:
        different = list(refresh.sample_differences(results, meter, jobs))
    _fail_on(different, "The results do not repeat. Run `speckbox bench update --all FILE`.")
    _fail_on(refresh.link_differences(results, note), f"The link's results are stale. {_FIX}")
    print(
        f"The results are current and meet their targets: {len(results.cores)} cores, of which "
        f"{len(refresh.SAMPLE)} were measured again."
    )


def _read(file: Path) -> Results:
    try:
        return Results.model_validate_json(file_text(file.read_bytes()))
    except ValidationError as error:
        first = error.errors()[0]
        fault = ": ".join(filter(None, (".".join(map(str, first["loc"])), first["msg"])))
        fix = "`speckbox bench update --all FILE` writes one."
        detail = f"{file} is not a results file ({fault}). {fix}"
        raise InputError("invalid_json", None, detail) from None


def _fail_on(faults: Iterable[str], fix: str) -> None:
    if found := list(faults):
        note("\n".join([*(f"error: {fault}" for fault in found), fix]))
        raise typer.Exit(1)
