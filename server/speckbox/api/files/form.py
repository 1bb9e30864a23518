"""Reads a `multipart/form-data` body as it arrives: the fields into memory, the file into a spool.

Starlette's own reader would leave the file readable on the disk.
"""

import logging
from collections.abc import Collection

from python_multipart import MultipartParser
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import parse_options_header
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request

from speckbox.api.limits import FILE_TOO_LARGE, MAX_FIELD_BYTES
from speckbox.api.problems import ProblemError
from speckbox.api.spool import Spool
from speckbox.errors import InputError
from speckbox.messages.options import unknown_field
from speckbox_soc.errors import CancelledError

FILE = "file"

_NOT_A_FORM = "Send a whole multipart/form-data body, as `curl -F file=@NAME -F key=@KEY` does."

# The parser's warnings quote bytes of the body.
logging.getLogger("python_multipart.multipart").disabled = True


async def read_form(
    request: Request, names: Collection[str], spool: Spool, limit: int
) -> dict[str, bytearray]:
    """The fields, which must be among `names`. The file, of up to `limit` bytes, fills `spool`."""
    kind, options = parse_options_header(request.headers.get("content-type"))
    if kind.lower() != b"multipart/form-data" or not options.get(b"boundary"):
        raise InputError("invalid_form", None, _NOT_A_FORM)
    chunks = request.stream()
    try:
        reader = _Reader(options[b"boundary"], names, spool, limit)
        while chunk := await anext(chunks):
            await run_in_threadpool(reader.parser.write, chunk)
    except FormParserError:
        raise InputError("invalid_form", None, _NOT_A_FORM) from None
    except ClientDisconnect:
        raise CancelledError("The caller hung up.") from None
    finally:
        await chunks.aclose()
    if not reader.ended:
        raise InputError("invalid_form", None, _NOT_A_FORM)
    if reader.parts.pop(FILE, None) is None:
        raise InputError("missing_field", FILE, "Add the field file, as in `-F file=@NAME`.")
    return reader.parts


class _Reader:
    def __init__(self, boundary: bytes, names: Collection[str], spool: Spool, limit: int) -> None:
        self._names = [FILE, *names]
        self._spool = spool
        self._limit = limit
        self._headers = bytearray()
        self._name = ""
        self._kept = 0
        self.parts: dict[str, bytearray] = {}
        self.ended = False
        self.parser = MultipartParser(
            boundary,
            {
                "on_header_field": self._header,
                "on_header_value": self._header,
                "on_header_end": lambda: self._headers.extend(b"\n"),
                "on_headers_finished": self._begin,
                "on_part_data": self._data,
                "on_end": self._end,
            },
        )

    def _header(self, data: bytes, start: int, end: int) -> None:
        self._headers += self._keep(data[start:end])

    def _begin(self) -> None:
        lines = bytes(self._headers).split(b"\n")
        self._headers.clear()
        wanted = b"content-disposition"
        found = next((line for line in lines if line.lower().startswith(wanted)), b"")
        _, options = parse_options_header(found[len(wanted) :])
        if b"name" not in options:
            raise InputError("invalid_form", None, _NOT_A_FORM)
        self._name = options[b"name"].decode(errors="replace")
        if self._name not in self._names:
            raise unknown_field(self._name, self._names)
        if self._name in self.parts:
            raise InputError("invalid_value", self._name, f"Give {self._name} only once.")
        self.parts[self._name] = bytearray()

    def _data(self, data: bytes, start: int, end: int) -> None:
        if self._name != FILE:
            self.parts[self._name] += self._keep(data[start:end])
        elif self._spool.size + end - start > self._limit:
            raise ProblemError(413, "too_large", FILE_TOO_LARGE)
        else:
            self._spool.write(data[start:end])

    def _end(self) -> None:
        self.ended = True

    def _keep(self, data: bytes) -> bytes:
        self._kept += len(data)
        if self._kept > MAX_FIELD_BYTES:
            detail = f"The fields are over {MAX_FIELD_BYTES} bytes. Send the data as file."
            raise ProblemError(413, "too_large", detail)
        return data
