"""The one key or passphrase of a command: from a flag, a file, a variable or a prompt."""

import getpass
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from speckbox.cli.options import note
from speckbox.encodings.secrets import read_key_file, read_passphrase_file
from speckbox.envelope import OpenOptions
from speckbox.errors import InputError
from speckbox.messages.plan import FIELD_ENCODINGS, choose

MAX_FILE_BYTES = 64 * 1024

_VISIBLE = "Others can see it in the process list."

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
    sealing: bool,
) -> OpenOptions:
    """The one secret that was given. A flag outranks a variable; for `sealing`, ask twice."""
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
        fix = "Give --key-file FILE or --key HEX; for a passphrase, -p or --passphrase-file FILE."
        raise InputError("missing_field", None, f"There is no key. {fix}")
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
            with _contents(key_file, "key_file") as raw:
                return {"key": read_key_file(raw, encoding).data}
        case "passphrase":
            return {"passphrase": passphrase}
        case "passphrase_file" if passphrase_file:
            return {"passphrase": read_passphrase(passphrase_file, sealing=sealing)}
    return {"passphrase": _ask(confirm=sealing)}


def read_passphrase(path: Path, *, sealing: bool = True) -> str:
    """The passphrase in a file."""
    with _contents(path, "passphrase_file") as raw:
        passphrase = read_passphrase_file(raw, sealing=sealing)
    if passphrase != passphrase.strip():
        note(f"warning: {path} has a space at an end of its line. It is part of the passphrase.")
    return passphrase


@contextmanager
def _contents(path: Path, option: str) -> Iterator[bytes]:
    """The bytes of a small file. What is found wrong with them is told of that file."""
    with path.open("rb") as file:
        raw = file.read(MAX_FILE_BYTES + 1)
    if len(raw) > MAX_FILE_BYTES:
        raise InputError("wrong_length", option, f"{path} is too large. Save the secret alone.")
    try:
        yield raw
    except InputError as error:
        raise InputError(error.code, option, f"{path}: {error}") from None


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
            fix = "Type it at a terminal, or use --passphrase-file FILE."
            raise InputError("missing_field", None, f"No passphrase was read. {fix}") from None
    return passphrase
