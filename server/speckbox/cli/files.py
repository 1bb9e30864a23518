"""Reading input, and writing output that is whole or absent and harms no other file."""

import errno
import os
import re
import secrets
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from speckbox.cli.terminal import Screen
from speckbox.errors import InputError

_PRIVATE = 0o600
_DESCRIPTOR = re.compile(r"(?:/dev|/proc/(?P<process>\d+)(?:/task/\d+)?)/fd/(?P<number>\d+)")
_MAX_LINKS = 40


def fill_closed_streams() -> None:
    """Keep a closed stdin, stdout or stderr from being taken by the next file that is opened."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    if sys.stderr is None:  # `print` would write to stdout in its place.
        sys.stderr = os.fdopen(descriptor, "w")
    else:
        os.close(descriptor)


def output_path(name: str) -> Path:
    """A file to write. `Path` would drop the slash that makes `absent/` a folder."""
    if os.path.basename(name) in ("", os.curdir, os.pardir):  # noqa: PTH119
        raise IsADirectoryError(errno.EISDIR, "That names a folder. Add the file's name", name)
    return Path(name)


@contextmanager
def reading(path: Path | None) -> Iterator[BufferedReader]:
    """The file, or stdin for none or `-`."""
    if path is None or str(path) == "-":
        yield cast(BufferedReader, _standard(sys.stdin, "input"))
    else:
        with path.open("rb") as file:
            yield file


@contextmanager
def writing(
    path: Path | None, *, private: bool = False, secret_files: Iterable[Path | None] = ()
) -> Iterator[BinaryIO]:
    """Stdout for none or `-`; else a file that takes the place of `path` only on success.

    A `private` file is not for everyone to read. None of `secret_files` is ever written to.
    """
    if path is None or str(path) == "-":
        stdout = _standard(sys.stdout, "output")
        _refuse_secret(stdout, secret_files)
        with _screened(stdout) as file:
            yield file
        return
    _refuse_secret(path, secret_files)
    if stream := _open_stream(path):
        with stream, _screened(stream) as file:
            yield file
    else:
        with _replacing(path, private=private) as file:
            yield file


def refuse_feedback(source: BufferedReader, sink: BinaryIO) -> None:
    """Output that is added to the input would be read again, until the disk is full."""
    if _same_file(source, sink):
        fix = "To replace it, name it with -o; else write to another file."
        raise InputError("invalid_value", None, f"The output is added to the input file. {fix}")


def _standard(stream: TextIO | None, name: str) -> BinaryIO:
    if stream is None:
        raise OSError(errno.EBADF, f"The standard {name} is closed. Name a file for the {name}")
    return stream.buffer


def _refuse_secret(output: Path | BinaryIO, secret_files: Iterable[Path | None]) -> None:
    for path in secret_files:
        if path and _same_file(path, output):
            fix = "Write to another file."
            raise InputError("invalid_value", "output", f"{path} holds the secret in use. {fix}")


def _same_file(*files: Path | BinaryIO) -> bool:
    try:
        one, other = (f.stat() if isinstance(f, Path) else os.fstat(f.fileno()) for f in files)
    except OSError:
        return False
    return stat.S_ISREG(one.st_mode) and os.path.samestat(one, other)


def _open_stream(path: Path) -> BinaryIO | None:
    """What cannot be replaced: a pipe, a device, or a file that is open as `/dev/stdout` is."""
    link = path
    for _ in range(_MAX_LINKS):
        link = Path(os.path.realpath(link.parent), link.name)
        if found := _DESCRIPTOR.fullmatch(str(link)):
            if found["process"] in (None, str(os.getpid())) and link.exists():
                return os.fdopen(os.dup(int(found["number"])), "wb")
            return path.open("ab")
        if not link.is_symlink():
            return path.open("wb") if path.exists() and not path.is_file() else None
        link = link.parent / link.readlink()
    raise OSError(errno.ELOOP, os.strerror(errno.ELOOP), str(path))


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
def _replacing(path: Path, *, private: bool) -> Iterator[BinaryIO]:
    target = Path(os.path.realpath(path))  # A link stays a link.
    partial = target.with_name(f".speckbox-{secrets.token_hex(6)}.partial")
    mode = _PRIVATE if private or target.exists() else 0o666
    try:
        file = open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode))  # noqa: SIM115
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            _succeed(target, partial, private=private)
        else:
            partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _succeed(target: Path, partial: Path, *, private: bool) -> None:
    """Put `partial` in the place of `target`, under the same owner, group and permissions."""
    old, new = target.stat(), partial.stat()
    mode = stat.S_IMODE(old.st_mode)
    if private and mode & stat.S_IROTH:
        mode &= stat.S_IRWXU
    try:
        if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
            os.chown(partial, old.st_uid, old.st_gid)
    except OSError:  # Only root may give a file away, so the old one takes the new contents.
        with suppress(PermissionError):
            target.chmod(mode)
        shutil.copyfile(partial, target)
    else:
        partial.chmod(mode)
        partial.replace(target)
