"""The cache of built things, each under a hash of its design and tools."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from speckbox_soc.errors import BuildError

_LOCK_SECONDS = 3600
#: Written last. It lists what the build left, so that any damage shows.
_RECORD = ".complete"


def cache_root() -> Path:
    return Path(os.environ.get("SPECKBOX_CACHE") or user_cache_path("speckbox")).absolute()


def digest_of(*inputs: str) -> str:
    return hashlib.sha256("\0".join(inputs).encode()).hexdigest()[:16]


def any_cached(name: str) -> Path | None:
    """An intact folder of this name, whatever its inputs were."""
    return next(filter(_intact, cache_root().glob(f"{name}-*")), None)


def cached(name: str, inputs: tuple[str, ...], build: Callable[[Path], None]) -> Path:
    """The folder that `build` filled for these inputs, calling it only if none has yet.

    A build that fails or is interrupted leaves its folder, with its logs, but is never reused.
    Nor is a folder in which a file has been lost or changed since.
    """
    folder = cache_root() / f"{name}-{digest_of(*inputs)}"
    if _intact(folder):
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock", timeout=_LOCK_SECONDS):
            if not _intact(folder):
                _remove(folder)
                folder.mkdir()
                build(folder)
                files = (file for file in folder.rglob("*") if file.is_file())
                record = {str(file.relative_to(folder)): _describe(file) for file in files}
                (folder / _RECORD).write_text(json.dumps(list(record.items())))
    except Timeout as error:
        raise BuildError(f"Another process has been building {folder} for an hour.") from error
    except OSError as error:
        raise BuildError(
            f"Cannot build in {folder}: {error.strerror}. "
            "Set SPECKBOX_CACHE to a folder that you can write to."
        ) from error
    return folder


def _describe(file: Path) -> str:
    with file.open("rb") as content:
        digest = hashlib.file_digest(content, "sha256").hexdigest()
    return f"{digest} executable" if os.access(file, os.X_OK) else digest


def _intact(folder: Path) -> bool:
    try:
        record = json.loads((folder / _RECORD).read_bytes())
        return all(_describe(folder / name) == description for name, description in record)
    except (OSError, ValueError, TypeError):
        return False


def _remove(entry: Path) -> None:
    if entry.is_dir() and not entry.is_symlink():
        entry.chmod(0o700)
        shutil.rmtree(entry)
    else:
        entry.unlink(missing_ok=True)
