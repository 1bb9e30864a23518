"""`speckbox mac`."""

import time
from typing import Annotated

import typer

from speckbox.board import connect
from speckbox.cli import secret, transfer
from speckbox.cli.flags import Flags, with_flags
from speckbox.cli.options import BaudOption, DeviceOption, note
from speckbox.messages.options import MacOptions, choose, declared
from speckbox.messages.plan import make_mac_plan


@with_flags(declared(MacOptions))
def mac(
    context: typer.Context,
    file: transfer.FileArgument = None,
    *,
    data: transfer.DataOption = None,
    flags: Flags,
    input_encoding: transfer.InputEncodingOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write the REST API's reply.")] = False,
    device: DeviceOption = "sim",
    baud: BaudOption = None,
) -> None:
    """Print the CMAC of a file or stdin, in hex. With --tag, fail unless it is that."""
    transfer.check_input(context, file, data)
    options = secret.read_options(context, flags, sealing=False)
    setup = make_mac_plan(options).setup
    reads = choose("input_encoding", input_encoding, transfer.FILE_ENCODINGS)
    with (
        transfer.open_files(file, data, None, flags, private=False) as (source, sink),
        connect(device, baud=baud, progress=note) as board,
    ):
        message, began = transfer.whole_message(source, data, reads), time.perf_counter()
        tag = board.mac(message, **options)
        text, took = tag.hex(), time.perf_counter() - began
        if as_json:
            from speckbox.replies import MacReply, Timing

            timing = Timing.of(queue=0, board=took, total=took)
            text = MacReply.of(tag, setup, board.info(), timing).model_dump_json()
        sink.write(f"{text}\n".encode())
    if flags["tag"] is not None:
        note("The tag is right.")
