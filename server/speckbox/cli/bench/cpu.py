"""`speckbox bench cpu`."""

from typing import Annotated

import rich
import typer

from speckbox.cli.hardware import cipher_ids
from speckbox.cli.options import CheckOption, JsonOption, note
from speckbox_bench.cpu.measure import CIPHERS, measure_cpu
from speckbox_bench.cpu.report import cpu_sheet, misses
from speckbox_model.catalog import CATALOG


def cpu(
    ciphers: Annotated[
        str | None, typer.Option(metavar="A,B", help=f"Default: {', '.join(CIPHERS)}.")
    ] = None,
    json: JsonOption = False,
    check: CheckOption = False,
) -> None:
    """Software, a bus peripheral and custom instructions, on a simulated VexRiscv.

    It needs the `cpu` extra. Ciphers other than the default ones have no software to compare.
    """
    chosen = CIPHERS if ciphers is None else cipher_ids(ciphers)
    figures = [each for cipher in chosen for each in measure_cpu(CATALOG[cipher], note)]
    if json:
        rich.print_json(data=[each.model_dump() for each in figures], highlight=False)
    else:
        rich.print(cpu_sheet(figures))
    if missed := list(misses(figures)):
        note("\n".join(f"{'error' if check else 'warning'}: {miss}" for miss in missed))
        raise typer.Exit(int(check))
