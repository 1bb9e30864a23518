"""Padding to whole blocks, which the host adds and removes."""

from typing import Literal

from speckbox.errors import InputError
from speckbox_model.modes import Mode

Padding = Literal["none", "pkcs7", "zero"]


def default_padding(mode: Mode | None) -> Padding:
    return "pkcs7" if mode and mode.whole_blocks else "none"


def filler(padding: Padding, length: int, block_bytes: int) -> bytes:
    """What to append to a message of `length` bytes."""
    if padding == "pkcs7":
        count = block_bytes - length % block_bytes
        return bytes([count]) * count
    return bytes(-length % block_bytes) if padding == "zero" else b""


def strip(padding: Padding, data: bytes, block_bytes: int) -> bytes:
    """`data` less its PKCS#7 padding. Zero padding stays: it cannot be told from the message."""
    if padding != "pkcs7":
        return data
    count = data[-1] if data else 0
    if not 1 <= count <= block_bytes or not data.endswith(bytes([count]) * count):
        raise InputError(
            "bad_padding",
            "data",
            "The decrypted data does not end in PKCS#7 padding. Check the key, IV and settings, "
            "or set padding to none to see the bytes as they are.",
        )
    return data[:-count]
