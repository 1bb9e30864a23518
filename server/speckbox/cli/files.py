"""Reading keys and input, and writing output that is whole or absent."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import BinaryIO, cast

from speckbox.cli.terminal import Screen
from speckbox.encodings import Encoding, file_text, parse
from speckbox.errors import InputError

MAX_KEY_FILE_BYTES = 64 * 1024


def read_key(path: Path, encoding: Encoding) -> bytes:
    """The key that a file holds."""
    with path.open("rb") as file:
        raw = file.read(MAX_KEY_FILE_BYTES + 1)
    if len(raw) > MAX_KEY_FILE_BYTES:
        raise InputError("wrong_length", "key_file", f"{path} is too large to be a key in hex.")
    text = file_text(raw)
    if not "".join(text.split()).isprintable() and not raw.isascii() and len(raw) <= 32:
        mend = f"A key file holds hex: convert it with `xxd -p {path}`."
        raise InputError("invalid_hex", "key_file", f"{path} seems to hold raw bytes. {mend}")
    try:
        return parse(text.strip("\n"), encoding, "key")
    except InputError as error:
        raise InputError(error.code, "key_file", f"{path}: {error}") from None


@contextmanager
def reading(path: Path | None) -> Iterator[BufferedReader]:
    """The file, or stdin for none or `-`."""
    if path is None or str(path) == "-":
        yield cast(BufferedReader, sys.stdin.buffer)
    else:
        with path.open("rb") as file:
            yield file


@contextmanager
def writing(path: Path | None) -> Iterator[BinaryIO]:
    """Stdout for none or `-`; else a file that takes the place of `path` only on success."""
    if path is None or str(path) == "-":
        with _screened(sys.stdout.buffer) as file:
            yield file
    elif path.exists() and not path.is_file():  # A pipe or device cannot be replaced.
        with path.open("wb") as special, _screened(special) as file:
            yield file
    else:
        with _replacing(path) as file:
            yield file


@contextmanager
def _screened(file: BinaryIO) -> Iterator[BinaryIO]:
    if file.isatty():
        screen = Screen(file)
        yield cast(BinaryIO, screen)
        screen.end()
    else:
        yield file
        file.flush()


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    target = Path(os.path.realpath(path))  # A link stays a link.
    partial = target.with_name(f".speckbox-{secrets.token_hex(6)}.partial")
    try:
        file = partial.open("xb")
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    try:
        with file:
            if target.exists():
                shutil.copymode(target, partial)
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
