"""Padding to whole blocks, which the host adds and removes."""

from typing import Literal

from speckbox.errors import InputError
from speckbox_model.modes import Mode

Padding = Literal["none", "pkcs7", "zero", "iso7816"]
#: Those that always add to a message, and that decryption removes.
REMOVED: tuple[Padding, ...] = ("pkcs7", "iso7816")


def default_padding(mode: Mode | None) -> Padding:
    return "pkcs7" if mode and mode.whole_blocks else "none"


def filler(padding: Padding, length: int, block_bytes: int) -> bytes:
    """What to append to a message of `length` bytes."""
    if padding == "pkcs7":
        count = block_bytes - length % block_bytes
        return bytes([count]) * count
    if padding == "iso7816":
        return b"\x80" + bytes(-(length + 1) % block_bytes)
    return bytes(-length % block_bytes) if padding == "zero" else b""


def strip(padding: Padding, data: bytes, block_bytes: int) -> bytes:
    """`data` less its padding. Zero padding stays: it cannot be told from the message."""
    if padding not in REMOVED:
        return data
    for count in range(1, block_bytes + 1):
        if data.endswith(filler(padding, block_bytes - count, block_bytes)):
            return data[:-count]
    name = "PKCS#7" if padding == "pkcs7" else "ISO 7816"
    raise InputError(
        "bad_padding",
        "data",
        f"The decrypted data does not end in {name} padding. Check the key, IV and settings, "
        "or set padding to none to see the bytes as they are.",
    )
