"""Where a request's body waits until it is whole, and a file until the board takes it."""

import errno
import hashlib
import secrets
import tempfile
import threading
from typing import IO

from speckbox.api.problems import ProblemError

PAGE_BYTES = 64 * 1024


class Disk:
    """The room that a server's spools share. Only what has arrived takes any."""

    def __init__(self, size: int) -> None:
        self.free = size
        self._lock = threading.Lock()

    def take(self, size: int) -> None:
        with self._lock:
            if size > self.free:
                detail = "Other uploads fill the server's room for them. Try again soon."
                raise ProblemError(429, "queue_full", detail)
            self.free -= size

    def give_back(self, size: int) -> None:
        with self._lock:
            self.free += size


class Spool:
    """Bytes that are written, then read once, in flat memory.

    Whole pages go to a file that has no name, so the system frees it however the process ends.
    They are masked with SHAKE-256 under a key that exists only here, so the disk never holds
    anything readable. Less than a page never touches the disk.
    """

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._key = secrets.token_bytes(32)
        self._file: IO[bytes] | None = None
        self._pages_written = self._pages_read = 0
        self._tail = bytearray()
        self._head = bytearray()
        # A cancelled request closes its spool while a thread may still be at work on it.
        self._lock = threading.Lock()
        self.size = 0

    def write(self, data: bytes) -> None:
        with self._lock:
            self._check_open()
            self.size += len(data)
            self._tail += data
            while len(self._tail) >= PAGE_BYTES:
                self._write_page(self._tail[:PAGE_BYTES])
                del self._tail[:PAGE_BYTES]

    def read(self, count: int) -> bytes:
        """The next `count` bytes, or all that are left."""
        with self._lock:
            self._check_open()
            while self._file and len(self._head) < count and self._pages_read < self._pages_written:
                self._file.seek(self._pages_read * PAGE_BYTES)
                self._head += self._mask(self._file.read(PAGE_BYTES), self._pages_read)
                self._pages_read += 1
            if len(self._head) < count:
                self._head += self._tail
                self._tail.clear()
            piece = bytes(self._head[:count])
            del self._head[:count]
            return piece

    def close(self) -> None:
        with self._lock:
            self._key = b""
            self._head.clear()
            self._tail.clear()
            self._disk.give_back(self._pages_written * PAGE_BYTES)
            if self._file:
                self._file.close()

    def _check_open(self) -> None:
        if not self._key:
            raise ValueError("This spool is closed.")

    def _write_page(self, page: bytearray) -> None:
        self._disk.take(PAGE_BYTES)
        self._pages_written += 1
        try:
            self._file = self._file or tempfile.TemporaryFile(prefix="speckbox-")  # noqa: SIM115
            self._file.write(self._mask(page, self._pages_written - 1))
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise
            detail = "The server's temporary folder is full. Make room there, or set its TMPDIR."
            raise ProblemError(507, "disk_full", detail) from None

    def _mask(self, page: bytes | bytearray, number: int) -> bytes:
        mask = hashlib.shake_256(self._key + number.to_bytes(8)).digest(PAGE_BYTES)
        return (int.from_bytes(page) ^ int.from_bytes(mask)).to_bytes(PAGE_BYTES)
