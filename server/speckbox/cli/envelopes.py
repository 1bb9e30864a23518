"""`speckbox seal` and `speckbox open`."""

from typing import Annotated

import typer

from speckbox.board import connect
from speckbox.cli import secret, transfer
from speckbox.cli.flags import Flags, with_flags
from speckbox.cli.options import BaudOption, DeviceOption, note
from speckbox.envelope import SealOptions
from speckbox.messages.options import SecretOptions, choose, declared


@with_flags(declared(SealOptions))
def seal(
    context: typer.Context,
    file: transfer.FileArgument = None,
    *,
    output: transfer.OutputOption = None,
    data: transfer.DataOption = None,
    flags: Flags,
    text: Annotated[
        bool, typer.Option("--text", help="Write one line of text, as a terminal always gets.")
    ] = False,
    input_encoding: transfer.InputEncodingOption = None,
    device: DeviceOption = "sim",
    baud: BaudOption = None,
) -> None:
    """Seal a file or stdin in an envelope, which holds all but the secret and shows any change."""
    transfer.check_input(context, file, data)
    reads = choose("input_encoding", input_encoding, transfer.FILE_ENCODINGS)
    with transfer.open_files(file, data, output, flags, private=False) as (source, sink):
        options = secret.read_options(context, flags, sealing=True)
        text = text or sink.isatty()
        with connect(device, baud=baud, progress=note) as board:
            sealer = board.sealer(text=text, **options)
            transfer.pump(sealer, transfer.message(source, data, reads), sink, "raw")
        if text:
            sink.write(b"\n")


@with_flags(declared(SecretOptions))
def open_envelope(
    context: typer.Context,
    file: transfer.FileArgument = None,
    *,
    output: transfer.OutputOption = None,
    data: transfer.DataOption = None,
    flags: Flags,
    output_encoding: transfer.OutputEncodingOption = None,
    device: DeviceOption = "sim",
    baud: BaudOption = None,
) -> None:
    """Open an envelope, binary or text. Only what has been verified is written."""
    transfer.check_input(context, file, data)
    writes = choose("output_encoding", output_encoding, transfer.FILE_ENCODINGS)
    with transfer.open_files(file, data, output, flags, private=True) as (source, sink):
        options = secret.read_options(context, flags, sealing=False)
        with connect(device, baud=baud, progress=note) as board:
            envelope = transfer.message(source, data, "raw")
            transfer.pump(board.opener(**options), envelope, sink, writes)
