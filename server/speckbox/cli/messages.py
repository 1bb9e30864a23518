"""`speckbox encrypt` and `speckbox decrypt`, which take the same options."""

from collections.abc import Callable
from typing import Annotated

import typer

from speckbox.board import connect
from speckbox.cli import secret, transfer
from speckbox.cli.flags import Flags, with_flags
from speckbox.cli.options import BaudOption, DeviceOption, note
from speckbox.errors import InputError
from speckbox.messages.options import Options, choose, declared
from speckbox.messages.presets import with_preset

PresetOption = Annotated[
    str | None,
    typer.Option(metavar="ID", help="One of `speckbox presets`; it fills what is not set."),
]


def _command(*, decrypt: bool) -> Callable[..., None]:
    @with_flags(declared(Options), hidden=[] if decrypt else ["tag"])
    def command(
        context: typer.Context,
        file: transfer.FileArgument = None,
        *,
        output: transfer.OutputOption = None,
        data: transfer.DataOption = None,
        flags: Flags,
        preset: PresetOption = None,
        input_encoding: transfer.InputEncodingOption = None,
        output_encoding: transfer.OutputEncodingOption = None,
        as_json: Annotated[
            bool, typer.Option("--json", help="Write the REST API's reply in place of the bytes.")
        ] = False,
        device: DeviceOption = "sim",
        baud: BaudOption = None,
    ) -> None:
        transfer.check_input(context, file, data)
        options = with_preset(secret.read_options(context, flags, sealing=not decrypt), preset)
        reads = choose("input_encoding", input_encoding, transfer.FILE_ENCODINGS)
        writes = choose("output_encoding", output_encoding, transfer.FILE_ENCODINGS)
        if as_json and output_encoding is not None and writes == "raw":
            fix = "JSON cannot hold raw bytes. Choose utf8, hex or base64."
            raise InputError("invalid_value", "output_encoding", fix)

        with connect(device, baud=baud, progress=note) as board:
            stream = board.decryptor(**options) if decrypt else board.encryptor(**options)
            with transfer.open_files(file, data, output, flags, private=decrypt) as (source, sink):
                if writes == "raw" and not decrypt and (as_json or sink.isatty()):
                    writes = "hex"
                if as_json:
                    whole = transfer.whole_message(source, data, reads)
                    shown = None if writes == "raw" else writes
                    transfer.send_json(board, stream, whole, sink, shown)
                    return
                message = transfer.message(source, data, reads)
                for name, used in (("iv", stream.iv), ("salt", stream.salt)):
                    if flags[name] is None and used is not None:
                        note(f"{name}: {used.hex()}")
                result = transfer.pump(stream, message, sink, writes)
        if result.tag is not None and not decrypt:
            note(f"tag: {result.tag.hex()}")
        for warning in result.warnings:
            note(f"warning: {warning.detail}")

    command.__name__ = "decrypt" if decrypt else "encrypt"
    command.__doc__ = (
        "Decrypt a file or stdin on the board. A failed tag releases no plaintext."
        if decrypt
        else "Encrypt a file or stdin on the board. A drawn IV or salt, and a tag, go to stderr."
    )
    return command


encrypt = _command(decrypt=False)
decrypt = _command(decrypt=True)
