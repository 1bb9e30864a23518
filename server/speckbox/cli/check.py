"""`speckbox check`: your own core."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import rich
import typer

from speckbox.cli import files
from speckbox.cli.options import note
from speckbox.encodings import file_text
from speckbox.errors import InputError
from speckbox.messages.plan import find_cipher
from speckbox_bench.candidate.compare import comparison
from speckbox_bench.candidate.roles import assign_roles
from speckbox_bench.candidate.simulate import Candidate, FirstByte
from speckbox_bench.candidate.source import CandidateError, read_candidate
from speckbox_bench.candidate.verdict import Failure, judge
from speckbox_model.setup import tag_size


def check(
    sources: Annotated[list[Path], typer.Argument(metavar="FILE...", help="The core's Verilog.")],
    cipher: Annotated[str, typer.Option(metavar="ID", help="Such as simon32-64.")],
    ports: Annotated[
        list[str] | None,
        typer.Option(metavar="ROLE=PORT,...", help="With !PORT for active low, or INPUT=NUMBER."),
    ] = None,
    top: Annotated[
        str | None, typer.Option(metavar="MODULE", help="Default: the outermost with ports.")
    ] = None,
    first_byte: Annotated[
        FirstByte,
        typer.Option(metavar="END", help="On a port: highest, as in 128'h0011..., or lowest."),
    ] = "highest",
    latency: Annotated[
        int | None,
        typer.Option(min=1, max=10**6, metavar="N", help="With no done: cycles to the result."),
    ] = None,
    waveform: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", parser=files.output_path, help="Of a failure. Default: MODULE.vcd."
        ),
    ] = None,
    area: Annotated[bool, typer.Option(help="Synthesise it too.")] = True,
) -> None:
    """Check your own Verilog for a cipher, and set its cycles and area beside our core's.

    Roles: key, block (or iv), result, done; and as needed clock, reset, start, ready and load.
    A port that is named for its role needs no mention. It needs Icarus Verilog.
    """
    spec = find_cipher(cipher)
    if tag_size(spec, None):
        fix = "Its cores have no common ports. Export ours with --testbench, and adapt that."
        raise InputError("invalid_value", "cipher", f"{spec.id} takes whole messages. {fix}")
    texts = {path: _text(path) for path in sources}
    given = ",".join(ports or ()).replace(",", " ").split()
    try:
        with TemporaryDirectory() as folder:
            module = read_candidate(texts, top, Path(folder))
            roles = assign_roles(spec, module, given, latency)
            home = sources[0].resolve().parent
            candidate = Candidate(spec, module, roles, first_byte, home, Path(folder))
            outcome = judge(candidate)
    except CandidateError as error:
        raise InputError("invalid_value", None, str(error)) from None
    if isinstance(outcome, Failure):
        print(*outcome.lines, sep="\n")
        with files.writing(path := waveform or Path(f"{module.name}.vcd")) as file:
            file.write(outcome.waveform)
        print(f"Waveform: {path}, in which that case begins at {outcome.began_ns:,} ns.")
        raise typer.Exit(1)
    print(f"{module.name} is right: {len(outcome)} cases of {spec.name} pass.", flush=True)
    rich.print(comparison(candidate, outcome, note, with_area=area))


def _text(path: Path) -> str:
    with files.reading(path) as file:
        return file_text(file.read(), "file")
