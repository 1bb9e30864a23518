"""The header of a version 1 envelope, to bytes and back. Nothing here is secret."""

from dataclasses import dataclass
from typing import Literal

from speckbox.errors import InputError
from speckbox.messages.passphrase import SALT_BYTES
from speckbox_model.catalog import CATALOG
from speckbox_model.modes import EAX
from speckbox_model.setup import tag_size
from speckbox_model.specs import CipherSpec

#: The first byte begins no UTF-8 or UTF-16 text file, which tells the two forms apart.
MAGIC = b"\x89speckbox"
VERSION = 1
TAG_BYTES = 16
CHECK_BYTES = 32
#: log2 of scrypt's N that is written or read: 16 MiB to 256 MiB.
COSTS = range(14, 19)

SecretKind = Literal["key", "passphrase"]


@dataclass(frozen=True)
class Header:
    """All that it takes, beside the secret, to open an envelope."""

    cipher: CipherSpec
    #: log2 of scrypt's N, or 0 under a key.
    cost: int
    salt: bytes

    @property
    def secret(self) -> SecretKind:
        return "passphrase" if self.cost else "key"

    @property
    def size(self) -> int:
        """Bytes before the first segment."""
        return len(bytes(self)) + CHECK_BYTES

    def __bytes__(self) -> bytes:
        """The header as far as its check."""
        name = self.cipher.id.encode("ascii")
        return MAGIC + bytes([VERSION, len(name)]) + name + bytes([self.cost]) + self.salt


def envelope_ciphers() -> dict[str, CipherSpec]:
    """The ciphers that may be sealed with, and the only ones that a header can select."""
    specs = (spec for spec in CATALOG.values() if not spec.caution)
    tags = {spec: tag_size(spec, EAX if EAX in spec.modes else None) for spec in specs}
    return {spec.id: spec for spec, size in tags.items() if size == TAG_BYTES}


def read_header(start: bytes | bytearray) -> Header | None:
    """The header of a binary envelope that begins with `start`; None until its check is in."""
    at = len(MAGIC)
    if len(start) > at and start[at] != VERSION:
        raise unknown_version(start[at])
    if len(start) < at + 2:
        return None
    name_end = at + 2 + start[at + 1]
    if len(start) < name_end + 1 + SALT_BYTES + CHECK_BYTES:
        return None
    cipher = envelope_ciphers().get(start[at + 2 : name_end].decode("latin-1"))
    if cipher is None:
        raise _unsupported("The envelope names no cipher that this Speckbox opens envelopes with")
    cost = start[name_end]
    if cost and cost not in COSTS:
        bounds = f"{COSTS[0]} to {COSTS[-1]}"
        raise _unsupported(f"The envelope's passphrase cost is {cost}, outside {bounds}")
    return Header(cipher, cost, bytes(start[name_end + 1 : name_end + 1 + SALT_BYTES]))


def unknown_version(version: int) -> InputError:
    return _unsupported(f"The envelope is of version {version}, and this Speckbox reads {VERSION}")


def damaged(what: str) -> InputError:
    """The error for an envelope that is no longer what was sealed."""
    return InputError("damaged_envelope", "data", f"{what}. Get a whole, unaltered copy.")


def _unsupported(why: str) -> InputError:
    fix = "Upgrade Speckbox; if it is current, the envelope was altered."
    return InputError("unsupported_envelope", "data", f"{why}. {fix}")
