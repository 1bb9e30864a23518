"""`speckbox export`: a core to take away."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from speckbox.cli import files
from speckbox.errors import InputError
from speckbox.messages.plan import find_cipher
from speckbox_model.examples import Example, examples
from speckbox_model.modes import ALL_MODES, CounterOrder
from speckbox_model.specs import ByteOrder

if TYPE_CHECKING:
    from speckbox_gateware.export import CoreDesign

    _ModeOrNone = str
else:
    _ModeOrNone = Literal[(*ALL_MODES, "none")]

_STDOUT = Path("-")


def export(
    cipher: Annotated[str, typer.Option(metavar="ID", help="Such as speck48-96.")],
    architecture: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Such as serial. Default: the one that boards carry."),
    ] = None,
    mode: Annotated[
        _ModeOrNone | None,
        typer.Option(
            "--mode",
            metavar="MODE",
            help=f"{', '.join(ALL_MODES)}; none for a bare core or stream cipher. Default: ofb.",
        ),
    ] = None,
    stages: Annotated[
        int, typer.Option(metavar="N", help="ecb, ctr, none: pipeline stages, up to one a round.")
    ] = 1,
    decrypt: Annotated[
        bool, typer.Option("--decrypt", help="Decrypt as well. OFB and CTR always do.")
    ] = False,
    counter: Annotated[
        CounterOrder | None, typer.Option(metavar="ORDER", help="CTR: big (default) or little.")
    ] = None,
    counter_bytes: Annotated[
        int | None,
        typer.Option(metavar="N", help="CTR: how many bytes of the IV count. Default: all."),
    ] = None,
    counter_offset: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="The first of those, from 0. Default: big ends the block, little starts it.",
        ),
    ] = None,
    tag_bytes: Annotated[
        int | None, typer.Option(metavar="N", help="The tag's length. Default: the whole tag.")
    ] = None,
    byte_order: Annotated[
        ByteOrder, typer.Option(metavar="ORDER", help="little, big or big-k0-first.")
    ] = "little",
    ports: Annotated[
        Literal["stream", "axi4-stream"],
        typer.Option(metavar="STYLE", help="stream or axi4-stream."),
    ] = "stream",
    testbench: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            parser=files.output_path,
            help="Also write a self-checking test bench, for Icarus.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", parser=files.output_path, help="Default: stdout."
        ),
    ] = None,
) -> None:
    """Write a cipher's core as standalone Verilog."""
    from speckbox_gateware import export as verilog
    from speckbox_gateware.export.choices import check_counter

    spec = find_cipher(cipher)
    try:
        chosen = ALL_MODES.get(mode) if mode else verilog.default_mode(spec)
        design = verilog.CoreDesign(
            spec,
            chosen,
            byte_order,
            stages,
            decrypt,
            counter or "big",
            ports,
            architecture,
            tag_bytes,
            counter_bytes,
            counter_offset,
        )
        if counter:
            check_counter(chosen)
    except verilog.ExportError as error:
        raise InputError("invalid_value", error.field, str(error)) from None
    if testbench and testbench.resolve() == (output or _STDOUT).resolve():
        fix = "The core is written there. Give the test bench a file of its own."
        raise InputError("invalid_value", "testbench", fix)

    # Both files are opened first, so that a bad path fails at once and leaves neither.
    with ExitStack() as stack:
        core_file = stack.enter_context(files.writing(output))
        if testbench:
            stack.enter_context(files.writing(testbench)).write(testbench_text(design).encode())
        core_file.write(verilog.export(design).encode())


def testbench_text(design: "CoreDesign") -> str:
    from speckbox_gateware.export.testbench import write_testbench

    return write_testbench(design, sample_messages(design))


def sample_messages(design: "CoreDesign") -> list[Example]:
    """What the design's test bench sends, with a message that fills its pipeline twice."""
    return examples(
        design.spec,
        design.model_mode,
        design.byte_order,
        design.counter,
        decrypt=design.directed,
        blocks=2 * design.stages + 2,
        beat_bytes=design.beat_bytes,
        short_tag=design.short_tag,
        counter_bytes=design.counter_bytes,
        counter_offset=design.counter_offset,
    )
