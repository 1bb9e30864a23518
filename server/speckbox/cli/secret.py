"""The one key or passphrase of a command: from a flag, a file, a variable or a prompt."""

import getpass
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import typer

from speckbox.cli.flags import Flags, flag_name
from speckbox.cli.options import note
from speckbox.encodings.secrets import read_key_file, read_passphrase_file
from speckbox.errors import InputError
from speckbox.messages.options import field_encoding

MAX_FILE_BYTES = 64 * 1024

_SOURCES = ("key", "key_file", "passphrase", "passphrase_file", "ask_passphrase")


def read_options(context: typer.Context, flags: Flags, *, sealing: bool) -> Any:
    """`flags` as the library's options, with the one secret that was given.

    A flag outranks a variable. For `sealing`, a prompt asks twice.
    """
    given = [name for name in _SOURCES if flags.get(name) not in (None, False)]
    typed = [name for name in given if _typed(context, name)]
    chosen = typed or given
    if not chosen:
        fix = "Give --key-file FILE or --key HEX"
        fix += "; for a passphrase, -p or --passphrase-file FILE" if "passphrase" in flags else ""
        raise InputError("missing_field", None, f"There is no key. {fix}.")
    if len(chosen) > 1:
        first, second, *_ = (
            flag_name(name) if typed else f"SPECKBOX_{name.upper()}" for name in chosen
        )
        raise InputError("unused_field", None, f"Give {first} or {second}, not both.")
    source, encoding = chosen[0], field_encoding(flags, "key")
    options = {name: flags[name] for name in flags if name not in (*_SOURCES, "key_encoding")}
    match source:
        case "key":
            options.update(key=flags[source], key_encoding=encoding)
        case "key_file":
            with _contents(flags[source], source) as raw:
                options["key"] = read_key_file(raw, encoding).data
        case "passphrase":
            options["passphrase"] = flags[source]
        case "passphrase_file":
            options["passphrase"] = read_passphrase(flags[source], sealing=sealing)
        case _:
            options["passphrase"] = _ask(confirm=sealing)
    return options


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
