"""A message in a file: raw, or in one of the encodings."""

import codecs
from typing import BinaryIO, Literal

from speckbox.encodings import Encoding, file_text, parse, render
from speckbox.errors import InputError

FileEncoding = Literal["raw", Encoding]


def file_message(raw: bytes, encoding: FileEncoding) -> bytes:
    """The message that a whole file holds."""
    if encoding in ("hex", "base64"):
        return parse(file_text(raw), encoding)
    if encoding == "utf8":
        try:
            raw.decode()
        except UnicodeDecodeError as error:
            raise InputError(
                "invalid_text",
                "data",
                f"The input is not UTF-8 at byte {error.start + 1}. Save it as UTF-8, "
                "or take its bytes as they are with --input-encoding raw.",
            ) from None
    return raw


class EncodedWriter:
    """Encodes output as it comes. Hex and base64 end with a newline; raw and text gain nothing."""

    def __init__(self, sink: BinaryIO, encoding: FileEncoding) -> None:
        self._sink = sink
        self._encoding = encoding
        self._held = b""  # The start of a character, or of a base64 group.

    def write(self, data: bytes, *, last: bool = False) -> None:
        data = self._held + data
        whole = len(data) if last else self._whole(data)
        data, self._held = data[:whole], data[whole:]
        if self._encoding != "raw":
            data = render(data, self._encoding).text.encode()
        if last and self._encoding in ("hex", "base64"):
            data += b"\n"
        self._sink.write(data)
        self._sink.flush()

    def _whole(self, data: bytes) -> int:
        if self._encoding == "base64":
            return len(data) - len(data) % 3
        if self._encoding == "utf8":
            return codecs.utf_8_decode(data, "ignore", False)[1]
        return len(data)
