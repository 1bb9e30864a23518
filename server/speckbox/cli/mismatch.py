"""`speckbox mismatch` and `speckbox presets`."""

import os
import shlex
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from speckbox.cli import files, secret
from speckbox.cli.flags import Flags, flag_name, with_flags
from speckbox.cli.messages import PresetOption
from speckbox.cli.options import BaudOption, DeviceOption, note
from speckbox.cli.transfer import (
    FILE_ENCODINGS,
    DataOption,
    FileArgument,
    InputEncodingOption,
    check_input,
)
from speckbox.devices import open_device
from speckbox.encodings import file_text
from speckbox.errors import InputError
from speckbox.messages.options import Options, choose, declared
from speckbox.messages.presets import PRESETS, with_preset

if TYPE_CHECKING:
    from speckbox.mismatch import Finding

_SHOWN_BYTES = 16


@with_flags(declared(Options, without=["passphrase", "salt"]))
def mismatch(
    context: typer.Context,
    file: FileArgument = None,
    *,
    data: DataOption = None,
    expected: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Its output, in hex, base64 or text.")
    ] = None,
    expected_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Its output, raw or encoded.")
    ] = None,
    decrypt: Annotated[bool, typer.Option("--decrypt", help="The tool decrypted.")] = False,
    flags: Flags,
    preset: PresetOption = None,
    input_encoding: InputEncodingOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write the REST API's reply.")] = False,
    device: DeviceOption = "sim",
    baud: BaudOption = None,
) -> None:
    """Find the settings that give another tool's output. Exits with 1 if there are none.

    The search starts from the settings that you give. The IV may be left out.
    """
    from speckbox.mismatch import MismatchReply, Question, confirm, search
    from speckbox.replies import DeviceStatus

    check_input(context, file, data)
    if flags["key"] is None and flags["key_file"] is None:
        raise InputError("missing_field", None, "Give a key, with --key HEX or --key-file FILE.")
    if (expected is None) == (expected_file is None):
        fix = "Give the other tool's output, with one of --expected and --expected-file."
        raise InputError("missing_field", None, fix)
    options = secret.read_options(context, flags, sealing=False)
    reads = choose("input_encoding", input_encoding, FILE_ENCODINGS)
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
        print(MismatchReply(**dict(report), device=DeviceStatus.of(info)).model_dump_json())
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
    from speckbox.mismatch.question import MAX_MESSAGE_BYTES

    limit = 16 * MAX_MESSAGE_BYTES  # Enough for a C array in UTF-16.
    with files.reading(path) as file:
        raw = file.read(limit + 1)
    if len(raw) > limit:
        fix = f"The search takes up to {MAX_MESSAGE_BYTES} bytes. Give both tools a short message."
        raise InputError("wrong_length", None, fix)
    return raw


def _flags(settings: Mapping[str, object]) -> str:
    """The settings that are no secret."""
    shown = declared(Options, without=["key", "passphrase", "aad"])
    given = (name for name in settings if name in shown and settings[name] is not None)
    return shlex.join(word for name in given for word in (flag_name(name), str(settings[name])))


def _show(title: str, finding: "Finding") -> None:
    print(f"\n{title}:")
    for difference in finding.differences:
        print(f"  - {difference.detail}")
    settings = dict(finding.settings) | ({} if finding.settings.mode else {"padding": None})
    print(f"  {_flags(settings)}")
    if finding.settings.key is not None or finding.settings.data is not None:
        print("  --json gives the key or message that the board was given.")
    if finding.presets:
        print(f"  As in: {', '.join(finding.presets)}")
    if finding.output != finding.expected:
        start = max(finding.agreeing_bytes - _SHOWN_BYTES // 4, 0)
        for name, digits in (("board", finding.output), ("other", finding.expected)):
            shown = bytes.fromhex(digits)[start : start + _SHOWN_BYTES]
            print(f"  {name}, from byte {start + 1}: {shown.hex(' ')}")
