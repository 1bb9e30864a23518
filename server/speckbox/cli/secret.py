"""The one key or passphrase of a command: from a flag, a file, a variable or a prompt."""

import getpass
import re
import warnings
from pathlib import Path
from typing import Annotated

import typer

from speckbox.cli import files
from speckbox.cli.options import note
from speckbox.encodings import file_text
from speckbox.envelope import OpenOptions
from speckbox.errors import InputError
from speckbox.plan import FIELD_ENCODINGS, choose

MAX_PASSPHRASE_FILE_BYTES = 64 * 1024

_VISIBLE = "Others can see it in the process list."
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

KeyOption = Annotated[
    str | None, typer.Option("--key", envvar="SPECKBOX_KEY", metavar="KEY", help=_VISIBLE)
]
KeyEncodingOption = Annotated[
    str | None,
    typer.Option(
        "--key-encoding",
        envvar="SPECKBOX_KEY_ENCODING",
        metavar="ENCODING",
        help="Of the key or key file: hex, base64, utf8. Default: hex.",
    ),
]
KeyFileOption = Annotated[
    Path | None,
    typer.Option(
        "--key-file",
        envvar="SPECKBOX_KEY_FILE",
        metavar="FILE",
        help="A file that holds the key.",
    ),
]
PassphraseOption = Annotated[
    str | None,
    typer.Option(
        "--passphrase",
        envvar="SPECKBOX_PASSPHRASE",
        metavar="TEXT",
        help=f"In place of a key. {_VISIBLE}",
    ),
]
PassphraseFileOption = Annotated[
    Path | None,
    typer.Option(
        "--passphrase-file",
        envvar="SPECKBOX_PASSPHRASE_FILE",
        metavar="FILE",
        help="A file whose one line is the passphrase.",
    ),
]
AskOption = Annotated[
    bool, typer.Option("--ask-passphrase", "-p", help="Type the passphrase, unseen, at a prompt.")
]


def choose_secret(
    context: typer.Context,
    key: str | None,
    key_file: Path | None,
    key_encoding: str | None,
    passphrase: str | None,
    passphrase_file: Path | None,
    ask_passphrase: bool,
    *,
    confirm: bool,
) -> OpenOptions:
    """The one secret that was given. A flag outranks a variable; `confirm` asks twice."""
    sources = {
        "key": key,
        "key_file": key_file,
        "passphrase": passphrase,
        "passphrase_file": passphrase_file,
        "ask_passphrase": ask_passphrase or None,
    }
    given = [name for name, value in sources.items() if value is not None]
    typed = [name for name in given if _typed(context, name)]
    chosen = typed or given
    if not chosen:
        mend = "Give --key-file FILE or --key HEX; for a passphrase, -p or --passphrase-file FILE."
        raise InputError("missing_field", None, f"There is no key. {mend}")
    if len(chosen) > 1:
        first, second, *_ = (
            f"--{name.replace('_', '-')}" if typed else f"SPECKBOX_{name.upper()}"
            for name in chosen
        )
        raise InputError("unused_field", None, f"Give {first} or {second}, not both.")
    encoding = choose("key_encoding", key_encoding, FIELD_ENCODINGS)
    match chosen[0]:
        case "key":
            return {"key": key, "key_encoding": encoding}
        case "key_file" if key_file:
            return {"key": files.read_key(key_file, encoding)}
        case "passphrase":
            return {"passphrase": passphrase}
        case "passphrase_file" if passphrase_file:
            return {"passphrase": read_passphrase(passphrase_file)}
    return {"passphrase": _ask(confirm=confirm)}


def read_passphrase(path: Path) -> str:
    """The one line of a file that is not blank, with its spaces and without its line end."""

    def refused(why: str) -> InputError:
        mend = "Save the passphrase alone, on one line, as UTF-8."
        return InputError("invalid_text", "passphrase_file", f"{path} {why}. {mend}")

    with path.open("rb") as file:
        raw = file.read(MAX_PASSPHRASE_FILE_BYTES + 1)
    if len(raw) > MAX_PASSPHRASE_FILE_BYTES:
        raise refused("is too large")
    text = file_text(raw)
    if _CONTROL.search(text) or _is_code_page(raw):
        raise refused("is not text in UTF-8 or UTF-16")
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) != 1:
        raise refused(f"has {len(lines)} lines of text")
    if lines[0] != lines[0].strip():
        note(f"warning: {path} has a space at an end of its line. It is part of the passphrase.")
    return lines[0]


def _is_code_page(raw: bytes) -> bool:
    """A guess at which one would seal with a passphrase that nobody could type again."""
    if 0 in raw[:2] or raw.startswith((b"\xff\xfe", b"\xfe\xff")):
        return False
    try:
        raw.decode()
    except UnicodeDecodeError:
        return True
    return False


def _typed(context: typer.Context, name: str) -> bool:
    return getattr(context.get_parameter_source(name), "name", None) == "COMMANDLINE"


def _ask(*, confirm: bool) -> str:
    with warnings.catch_warnings():
        # With no terminal, getpass would take the first line of the message from stdin.
        warnings.simplefilter("error", getpass.GetPassWarning)
        try:
            passphrase = getpass.getpass("Passphrase: ")
            if confirm and passphrase and getpass.getpass("Once more: ") != passphrase:
                raise InputError("invalid_value", None, "The passphrases differ. Try again.")
        except (getpass.GetPassWarning, EOFError):
            mend = "Type it at a terminal, or use --passphrase-file FILE."
            raise InputError("missing_field", None, f"No passphrase was read. {mend}") from None
    return passphrase
