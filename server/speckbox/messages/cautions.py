"""What a message's settings do not protect it from."""

from math import isqrt

from speckbox.errors import Notice
from speckbox_model.setup import Setup
from speckbox_model.specs import CipherSpec

#: The chance of two equal blocks that is worth a warning is 2 to the minus this.
RISK_BITS = 20


def safe_bytes(cipher: CipherSpec) -> int:
    """The most data under one key before n blocks' birthday bound, n² / 2^(b+1), is a risk."""
    return isqrt(2 ** (cipher.block_bits + 1 - RISK_BITS)) * cipher.block_bytes


def cautions(setup: Setup, length: int) -> tuple[Notice, ...]:
    """The warnings that apply to a message of `length` bytes, gravest first."""
    mode = setup.mode
    found = [Notice(mode.name, mode.caution)] if mode and mode.caution else []
    if setup.cipher.caution:
        found.append(Notice("weak_cipher", setup.cipher.caution))
    if mode and length > (limit := safe_bytes(setup.cipher)):
        detail = (
            f"A {setup.cipher.block_bits}-bit block risks a collision, which leaks plaintext, "
            f"past {_size(limit)} under one key. Take a cipher with a 128-bit block."
        )
        found.append(Notice("small_block", detail))
    if not setup.tag_bytes:
        noun = "mode" if mode else "cipher"
        detail = f"This {noun} cannot tell if the ciphertext was altered. An envelope can."
        found.append(Notice("no_integrity", detail))
    return tuple(found)


def _size(count: int) -> str:
    for unit, scale in (("TB", 10**12), ("GB", 10**9), ("MB", 10**6), ("kB", 10**3)):
        if count >= scale:
            return f"{count / scale:.3g} {unit}"
    return f"{count} bytes"
