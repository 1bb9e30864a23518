"""`speckbox seal` and `speckbox open`."""

import os
from dataclasses import dataclass
from typing import Annotated, NamedTuple, get_args

import typer

from speckbox.board import connect
from speckbox.cli import secret, transfer
from speckbox.cli.messages import (
    DataOption,
    FileArgument,
    OutputOption,
    check_input,
    open_files,
    setting,
)
from speckbox.cli.options import BaudOption, DeviceOption, note
from speckbox.cli.transfer import FileEncoding
from speckbox.envelope import COSTS, Opener, Sealer
from speckbox.messages.passphrase import COST
from speckbox.messages.plan import choose


class _Rest(NamedTuple):
    data: bytes


@dataclass(frozen=True)
class _Pumped:
    """An envelope in progress, as `transfer` takes it."""

    envelope: Sealer | Opener

    def update(self, data: bytes, /) -> bytes:
        return self.envelope.update(data)

    def finish(self, data: bytes = b"", /) -> _Rest:
        return _Rest(self.envelope.finish(data))


def seal(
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
    text: Annotated[
        bool, typer.Option("--text", help="Write one line of text, as a terminal always gets.")
    ] = False,
    cipher: Annotated[
        str | None,
        setting(
            "cipher", "ID", "One that `speckbox ciphers` says can seal. Default: speck128-128."
        ),
    ] = None,
    cost: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help=f"{COSTS[0]} to {COSTS[-1]}: each step doubles the work of trying a passphrase. "
            f"Default: {COST}.",
        ),
    ] = None,
    input_encoding: Annotated[
        str | None, setting("input-encoding", FileEncoding, "Default: raw.")
    ] = None,
    device: DeviceOption = "sim",
    baud: BaudOption = None,
) -> None:
    """Seal a file or stdin in an envelope, which holds all but the secret and shows any change."""
    check_input(context, file, data)
    reads: FileEncoding = choose("input_encoding", input_encoding, get_args(FileEncoding))
    with open_files(file, data, output, key_file, passphrase_file, private=False) as (source, sink):
        chosen = secret.choose_secret(
            context,
            key,
            key_file,
            key_encoding,
            passphrase,
            passphrase_file,
            ask_passphrase,
            sealing=True,
        )
        text = text or sink.isatty()
        with connect(device, baud=baud, progress=note) as board:
            sealer = _Pumped(board.sealer(text=text, cipher=cipher, cost=cost, **chosen))
            if data is None and reads == "raw":
                transfer.pump(sealer, source, sink, "raw")
            else:
                whole = source.read() if data is None else os.fsencode(data)
                transfer.send(sealer, transfer.decode(whole, reads), sink, "raw")
        if text:
            sink.write(b"\n")


def open_envelope(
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
    output_encoding: Annotated[
        str | None, setting("output-encoding", FileEncoding, "Default: raw.")
    ] = None,
    device: DeviceOption = "sim",
    baud: BaudOption = None,
) -> None:
    """Open an envelope, binary or text. Only what has been verified is written."""
    check_input(context, file, data)
    writes: FileEncoding = choose("output_encoding", output_encoding, get_args(FileEncoding))
    with open_files(file, data, output, key_file, passphrase_file, private=True) as (source, sink):
        chosen = secret.choose_secret(
            context,
            key,
            key_file,
            key_encoding,
            passphrase,
            passphrase_file,
            ask_passphrase,
            sealing=False,
        )
        with connect(device, baud=baud, progress=note) as board:
            opener = _Pumped(board.opener(**chosen))
            if data is None:
                transfer.pump(opener, source, sink, writes)
            else:
                transfer.send(opener, os.fsencode(data), sink, writes)
