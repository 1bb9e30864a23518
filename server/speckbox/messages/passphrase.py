"""From a passphrase to a key, with scrypt (RFC 7914). Nothing is cached."""

import hashlib
import threading
import unicodedata

from speckbox.encodings import utf8_bytes
from speckbox.errors import InputError

SALT_BYTES = 16
MAX_PASSPHRASE_BYTES = 1024
#: log2 of scrypt's N, which takes 64 MiB. A plain message records no cost, so this never changes.
COST = 16
#: Derivations at once in a process, which bounds their memory.
AT_ONCE = 2

_slots = threading.BoundedSemaphore(AT_ONCE)


def passphrase_bytes(passphrase: str) -> bytes:
    """UTF-8 in NFC, so that `é` is the same however a keyboard composes it. Never trimmed."""
    if not isinstance(passphrase, str):
        raise InputError("invalid_value", "passphrase", "Give the passphrase as text.")
    if not passphrase:
        raise InputError("invalid_value", "passphrase", "The passphrase is empty. Give some words.")
    # NFC shrinks no text to less than a quarter, and is slow on a long run of accents.
    if len(passphrase) <= 4 * MAX_PASSPHRASE_BYTES:
        raw = utf8_bytes(unicodedata.normalize("NFC", passphrase), "passphrase")
        if len(raw) <= MAX_PASSPHRASE_BYTES:
            return raw
    fix = f"The passphrase is over {MAX_PASSPHRASE_BYTES} bytes. Give a shorter one."
    raise InputError("wrong_length", "passphrase", fix)


def stretch(passphrase: bytes, salt: bytes, size: int, cost: int = COST) -> bytes:
    """`size` bytes of key. Slow by design: keep it off an event loop and the board's thread."""
    with _slots:
        try:
            return hashlib.scrypt(
                passphrase, salt=salt, n=2**cost, r=8, p=1, maxmem=2048 * 2**cost, dklen=size
            )
        except (MemoryError, ValueError):  # OpenSSL's failure to allocate comes as a ValueError.
            raise InputError(
                "out_of_memory",
                None,
                f"There is not enough memory: scrypt needs {2**cost >> 10} MiB to make the key "
                "from this passphrase. Free some, or raise this process's limit, and try again.",
            ) from None
