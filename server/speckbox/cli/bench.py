"""`speckbox bench`: figures that anyone can measure again."""

import typer

from speckbox.cli import bench_board, bench_cores, bench_results

app = typer.Typer(no_args_is_help=True, help="Measure the gateware.")
app.command()(bench_cores.cores)
app.command()(bench_cores.papers)
app.command()(bench_board.link)
app.command()(bench_board.device)
app.command()(bench_results.update)
app.command()(bench_results.check)
