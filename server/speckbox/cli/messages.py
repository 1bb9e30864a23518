"""`speckbox encrypt` and `speckbox decrypt`, which take the same options."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import Annotated, Any, BinaryIO, get_args

import typer

from speckbox.board import connect
from speckbox.cli import files, secret, transfer
from speckbox.cli.options import BaudOption, DeviceOption, note
from speckbox.cli.transfer import FileEncoding
from speckbox.devices import token_file
from speckbox.errors import InputError
from speckbox.messages.padding import Padding
from speckbox.messages.plan import Options, choose
from speckbox.messages.presets import with_preset
from speckbox_model.modes import CounterOrder, ModeName
from speckbox_model.specs import ByteOrder

#: Typer would quote stray arguments back, and they are often the rest of an unquoted key.
CONTEXT = {"allow_extra_args": True}
CIPHER_HELP = "One of `speckbox ciphers`. Default: speck128-128."

FileArgument = Annotated[
    Path | None, typer.Argument(metavar="FILE", help="The input. Default: stdin.")
]
OutputOption = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        parser=files.output_path,
        help="Written whole or not at all. Default: stdout.",
    ),
]
DataOption = Annotated[
    str | None, typer.Option(metavar="TEXT", help="The input itself, in place of a file.")
]
IvEncodingOption = Annotated[
    str | None, typer.Option(metavar="ENCODING", help="Of --iv: hex, base64, utf8. Default: hex.")
]
AadEncodingOption = Annotated[
    str | None, typer.Option(metavar="ENCODING", help="Of --aad: hex, base64, utf8. Default: hex.")
]


def setting(name: str, values: Any, help: str) -> Any:
    """An option that `SPECKBOX_<NAME>` can also give. `values` is a metavar or a Literal."""
    return typer.Option(
        f"--{name}",
        envvar=f"SPECKBOX_{name.upper().replace('-', '_')}",
        metavar=values if isinstance(values, str) else name.split("-")[-1].upper(),
        help=help if isinstance(values, str) else f"{', '.join(get_args(values))}. {help}",
    )


def check_input(context: typer.Context, file: Path | None, data: str | None) -> None:
    """Refuse more than one input."""
    if context.args:
        fix = "Name one input file, and put quotes around a value that has spaces."
        raise InputError("invalid_value", None, f"Too many arguments. {fix}")
    if data is not None and file is not None:
        raise InputError("unused_field", "data", "Give a file or --data, not both.")


@contextmanager
def open_files(
    file: Path | None,
    data: str | None,
    output: Path | None,
    *secret_files: Path | None,
    private: bool,
) -> Iterator[tuple[BufferedReader, BinaryIO]]:
    """A message's source, which is empty beside `data`, and its sink. Plaintext is `private`."""
    with (
        files.writing(output, private=private, secret_files=[*secret_files, token_file()]) as sink,
        files.reading(file if data is None else Path(os.devnull)) as source,
    ):
        files.refuse_feedback(source, sink)
        yield source, sink


def _command(*, decrypt: bool) -> Callable[..., None]:
    def command(
        context: typer.Context,
        file: FileArgument = None,
        output: OutputOption = None,
        data: DataOption = None,
        key: secret.KeyOption = None,
        key_file: secret.KeyFileOption = None,
        key_encoding: secret.KeyEncodingOption = None,
        passphrase: secret.PassphraseOption = None,
        passphrase_file: secret.PassphraseFileOption = None,
        ask_passphrase: secret.AskOption = False,
        salt: Annotated[
            str | None,
            typer.Option(metavar="HEX", help="For a passphrase. Encryption draws one by default."),
        ] = None,
        iv: Annotated[
            str | None,
            typer.Option(
                "--iv", metavar="IV", help="Or the nonce. Encryption draws one by default."
            ),
        ] = None,
        iv_encoding: IvEncodingOption = None,
        preset: Annotated[
            str | None,
            typer.Option(metavar="ID", help="One of `speckbox presets`; it fills what is not set."),
        ] = None,
        cipher: Annotated[str | None, setting("cipher", "ID", CIPHER_HELP)] = None,
        mode: Annotated[
            str | None, setting("mode", ModeName, "Block ciphers only. Default: ofb.")
        ] = None,
        byte_order: Annotated[
            str | None,
            setting("byte-order", ByteOrder, "If the cipher has a choice. Default: little."),
        ] = None,
        counter: Annotated[
            str | None, setting("counter", CounterOrder, "CTR only. Default: big.")
        ] = None,
        padding: Annotated[
            str | None, setting("padding", Padding, "Default: pkcs7 in ECB and CBC, else none.")
        ] = None,
        aad: Annotated[
            str | None, typer.Option(metavar="DATA", help="Associated data, where there is a tag.")
        ] = None,
        aad_encoding: AadEncodingOption = None,
        tag: Annotated[
            str | None,
            typer.Option(metavar="HEX", help="The tag that encryption gave.", hidden=not decrypt),
        ] = None,
        input_encoding: Annotated[
            str | None, setting("input-encoding", FileEncoding, "Default: raw.")
        ] = None,
        output_encoding: Annotated[
            str | None, setting("output-encoding", FileEncoding, "Default: raw.")
        ] = None,
        as_json: Annotated[
            bool, typer.Option("--json", help="Write the REST API's reply in place of the bytes.")
        ] = False,
        device: DeviceOption = "sim",
        baud: BaudOption = None,
    ) -> None:
        check_input(context, file, data)
        chosen = secret.choose_secret(
            context,
            key,
            key_file,
            key_encoding,
            passphrase,
            passphrase_file,
            ask_passphrase,
            sealing=not decrypt,
        )
        options = Options(
            **chosen,
            salt=salt,
            iv=iv,
            iv_encoding=iv_encoding,
            cipher=cipher,
            mode=mode,
            byte_order=byte_order,
            counter=counter,
            padding=padding,
            aad=aad,
            aad_encoding=aad_encoding,
            tag=tag,
        )
        options = with_preset(options, preset)
        reads: FileEncoding = choose("input_encoding", input_encoding, get_args(FileEncoding))
        writes: FileEncoding = choose("output_encoding", output_encoding, get_args(FileEncoding))
        if as_json and output_encoding is not None and writes == "raw":
            fix = "JSON cannot hold raw bytes. Choose utf8, hex or base64."
            raise InputError("invalid_value", "output_encoding", fix)

        with connect(device, baud=baud, progress=note) as board:
            stream = board.decryptor(**options) if decrypt else board.encryptor(**options)
            opened = open_files(file, data, output, key_file, passphrase_file, private=decrypt)
            with opened as (source, sink):
                if writes == "raw" and not decrypt and sink.isatty():
                    writes = "hex"
                whole = None if data is None else os.fsencode(data)
                if whole is None and (as_json or reads != "raw"):
                    whole = source.read()
                message = transfer.decode(whole or b"", reads)
                if as_json:
                    shown = writes if writes != "raw" else None if decrypt else "hex"
                    transfer.send_json(board, stream, message, sink, shown)
                    return
                if iv is None and stream.iv is not None:
                    note(f"iv: {stream.iv.hex()}")
                if salt is None and stream.salt is not None:
                    note(f"salt: {stream.salt.hex()}")
                if whole is None:
                    result = transfer.pump(stream, source, sink, writes)
                else:
                    result = transfer.send(stream, message, sink, writes)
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
