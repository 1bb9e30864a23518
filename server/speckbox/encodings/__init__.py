"""Text to bytes and back: the one parser behind the page, the API, the CLI and Python."""

import base64
from typing import Literal, NamedTuple

from speckbox.encodings.text import Reading, file_text, utf8_bytes
from speckbox.errors import InputError, Notice

__all__ = [
    "Encoding",
    "Reading",
    "Rendered",
    "file_text",
    "parse",
    "parse_hex",
    "read",
    "render",
    "utf8_bytes",
]

Encoding = Literal["utf8", "hex", "base64"]

_NOT_TEXT = Notice(
    "not_text",
    "The result is not UTF-8 text, so it is shown as hex. "
    "If you expected text, check the key, IV, cipher, mode and byte order.",
)


class Rendered(NamedTuple):
    text: str
    encoding: Encoding
    warnings: tuple[Notice, ...] = ()


def parse(text: str, encoding: Encoding, field: str = "data") -> bytes:
    """The bytes that `text` stands for."""
    return read(text, encoding, field).data


def parse_hex(text: str, field: str = "data") -> bytes:
    """The bytes that `text` spells, left to right, with every zero kept."""
    return parse(text, "hex", field)


def read(text: str, encoding: Encoding, field: str = "data") -> Reading:
    """Those bytes, and the form that they were written in."""
    if encoding == "utf8":
        return Reading(utf8_bytes(text, field), "text")
    # Their patterns are slow to compile, and most commands need none of them.
    from speckbox.encodings.b64 import read_base64
    from speckbox.encodings.hex import read_hex

    return {"hex": read_hex, "base64": read_base64}[encoding](text, field)


def render(data: bytes, encoding: Encoding | None) -> Rendered:
    """`data` as text. With no `encoding`: UTF-8 if it is that, else hex and a warning."""
    if encoding == "hex":
        return Rendered(data.hex(), "hex")
    if encoding == "base64":
        return Rendered(base64.b64encode(data).decode(), "base64")
    try:
        return Rendered(data.decode(), "utf8")
    except UnicodeDecodeError:
        if encoding is None:
            return Rendered(data.hex(), "hex", (_NOT_TEXT,))
        raise InputError(
            "not_text",
            "output_encoding",
            "The result is not UTF-8 text. Ask for hex or base64; "
            "if you decrypted and expected text, check the key, IV and settings.",
        ) from None
