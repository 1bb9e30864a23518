"""`speckbox mismatch` and `speckbox presets`."""

import os
import shlex
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Annotated, get_args

import typer

from speckbox.cli import files, secret
from speckbox.cli.messages import (
    CIPHER_HELP,
    AadEncodingOption,
    DataOption,
    FileArgument,
    IvEncodingOption,
    check_input,
)
from speckbox.cli.options import BaudOption, DeviceOption, note
from speckbox.cli.transfer import FileEncoding
from speckbox.encodings import file_text
from speckbox.errors import InputError
from speckbox.messages.plan import Options, choose
from speckbox.messages.presets import PRESETS, with_preset
from speckbox.mismatch import Finding, Question, confirm, search
from speckbox.mismatch.question import MAX_MESSAGE_BYTES

#: Enough for the longest message, written out as a C array in UTF-16.
_MAX_FILE_BYTES = 16 * MAX_MESSAGE_BYTES
_SHOWN_BYTES = 16


def _text(metavar: str, help: str, variable: str | None = None) -> object:
    return typer.Option(metavar=metavar, help=help, envvar=variable and f"SPECKBOX_{variable}")


def mismatch(
    context: typer.Context,
    file: FileArgument = None,
    data: DataOption = None,
    expected: Annotated[str | None, _text("TEXT", "Its output, in hex, base64 or text.")] = None,
    expected_file: Annotated[Path | None, _text("FILE", "Its output, raw or encoded.")] = None,
    decrypt: Annotated[bool, typer.Option("--decrypt", help="The tool decrypted.")] = False,
    key: secret.KeyOption = None,
    key_file: secret.KeyFileOption = None,
    key_encoding: secret.KeyEncodingOption = None,
    iv: Annotated[str | None, _text("VALUE", "The IV, if you know it.")] = None,
    iv_encoding: IvEncodingOption = None,
    preset: Annotated[str | None, _text("ID", "Start from one of `speckbox presets`.")] = None,
    cipher: Annotated[str | None, _text("ID", CIPHER_HELP, "CIPHER")] = None,
    mode: Annotated[str | None, _text("MODE", "The mode to start from.", "MODE")] = None,
    byte_order: Annotated[
        str | None, _text("ORDER", "The one to start from.", "BYTE_ORDER")
    ] = None,
    counter: Annotated[str | None, _text("ORDER", "The one to start from.", "COUNTER")] = None,
    padding: Annotated[str | None, _text("PADDING", "The one to start from.", "PADDING")] = None,
    aad: Annotated[str | None, _text("DATA", "Associated data, where there is a tag.")] = None,
    aad_encoding: AadEncodingOption = None,
    tag: Annotated[str | None, _text("HEX", "With --decrypt: the tag, if there is one.")] = None,
    input_encoding: Annotated[
        str | None, _text("ENCODING", "raw, utf8, hex, base64. Default: raw.", "INPUT_ENCODING")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write the REST API's reply.")] = False,
    device: DeviceOption = "sim",
    baud: BaudOption = None,
) -> None:
    """Find the settings that give another tool's output. Exits with 1 if there are none."""
    from speckbox.devices import open_device

    check_input(context, file, data)
    if key is None and key_file is None:
        raise InputError("missing_field", None, "Give a key, with --key HEX or --key-file FILE.")
    if (expected is None) == (expected_file is None):
        fix = "Give the other tool's output, with one of --expected and --expected-file."
        raise InputError("missing_field", None, fix)
    chosen = secret.choose_secret(
        context, key, key_file, key_encoding, None, None, False, sealing=False
    )
    options = Options(
        key=chosen.get("key"),
        key_encoding=chosen.get("key_encoding"),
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
    reads: FileEncoding = choose("input_encoding", input_encoding, get_args(FileEncoding))
    given = _read(file) if data is None else os.fsencode(data)
    question = Question(
        with_preset(options, preset),
        given if reads in ("raw", "utf8") else file_text(given),
        "utf8" if reads == "raw" else reads,
        _read(expected_file) if expected is None else expected,
        decrypt=decrypt,
    )
    shortlist = search(question)
    with closing(open_device(device, baud=baud, progress=note)) as board:
        report, info = confirm(shortlist, board.run), board.info()
    if as_json:
        from speckbox.api.mismatch_schemas import MismatchReply
        from speckbox.api.schemas import DeviceStatus

        reply = MismatchReply.model_validate({**vars(report), "device": DeviceStatus.of(info)})
        print(reply.model_dump_json())
    else:
        print(report.summary)
        for finding in report.matches:
            _show("Confirmed on the board", finding)
        if report.nearest:
            _show("Nearest, on the board", report.nearest)
    if not report.matches:
        raise typer.Exit(1)


def presets(
    name: Annotated[
        str | None, typer.Argument(metavar="ID", help="Print only its flags, for a shell to use.")
    ] = None,
) -> None:
    """List the conventions of other implementations, as flags for encrypt and decrypt."""
    if name is not None:
        print(_flags(with_preset({}, name)))
        return
    for preset in PRESETS:
        print(f"{preset.id}\n  {preset.name}: {preset.description}.")
        print(f"  {_flags(with_preset({}, preset.id))}")


def _read(path: Path | None) -> bytes:
    with files.reading(path) as file:
        raw = file.read(_MAX_FILE_BYTES + 1)
    if len(raw) > _MAX_FILE_BYTES:
        fix = f"The search takes up to {MAX_MESSAGE_BYTES} bytes. Give both tools a short message."
        raise InputError("wrong_length", None, fix)
    return raw


def _flags(settings: Mapping[str, object]) -> str:
    """The settings that are no secret."""
    words = []
    for name in ("cipher", "mode", "byte_order", "counter", "padding", "iv", "tag"):
        if (value := settings.get(name)) is not None:
            words += [f"--{name.replace('_', '-')}", str(value)]
    return shlex.join(words)


def _show(title: str, finding: Finding) -> None:
    print(f"\n{title}:")
    for difference in finding.differences:
        print(f"  - {difference.detail}")
    settings = vars(finding.settings) | ({} if finding.settings.mode else {"padding": None})
    print(f"  {_flags(settings)}")
    if finding.settings.key is not None or finding.settings.data is not None:
        print("  --json gives the changed key or message.")
    if finding.presets:
        print(f"  As in: {', '.join(finding.presets)}")
    if finding.output != finding.expected:
        start = max(finding.agreeing_bytes - _SHOWN_BYTES // 4, 0)
        for name, digits in (("board", finding.output), ("other", finding.expected)):
            shown = bytes.fromhex(digits)[start : start + _SHOWN_BYTES]
            print(f"  {name}, from byte {start + 1}: {shown.hex(' ')}")
