"""Seals a message of any length in flat memory."""

import secrets
from typing import Unpack

from speckbox.envelope.header import COSTS, Header, envelope_ciphers
from speckbox.envelope.keys import SealOptions, Secret, derive, read_secret
from speckbox.envelope.segments import SEGMENT_BYTES, Segments
from speckbox.envelope.stream import EnvelopeStream, take_segments
from speckbox.envelope.text import TextWriter
from speckbox.errors import InputError
from speckbox.messages.options import declared
from speckbox.messages.passphrase import COST, SALT_BYTES
from speckbox.messages.plan import find_cipher
from speckbox.messages.stream import Run
from speckbox_model.specs import CipherSpec


class Sealer(EnvelopeStream):
    """Gives a binary envelope, or with `text` its one line in ASCII.

    The constructor stretches a passphrase and never calls `run`; each segment calls it once.
    """

    def __init__(self, run: Run, *, text: bool = False, **options: Unpack[SealOptions]) -> None:
        secret = read_secret(options, declared(SealOptions))
        cipher, cost = _cipher(options.get("cipher")), _cost(options.get("cost"), secret)
        self.header = Header(cipher, cost, secrets.token_bytes(SALT_BYTES))
        keys = derive(self.header, secret)
        self._segments: Segments | None = Segments(run, cipher, keys)
        self._unsent = bytes(self.header) + keys.check
        self._held = bytearray()
        self._writer = TextWriter() if text else None

    def _feed(self, piece: bytes, *, last: bool) -> bytes:
        assert self._segments is not None
        self._held += piece
        parts, self._unsent = [self._unsent], b""
        for plain in take_segments(self._held, SEGMENT_BYTES):
            parts.append(self._segments.seal(plain, last=False))
        if last:
            parts.append(self._segments.seal(bytes(self._held), last=True))
        binary = b"".join(parts)
        return self._writer.feed(binary, last=last) if self._writer else binary

    def _forget(self) -> None:
        self._segments, self._held = None, bytearray()


def _cipher(name: str | None) -> CipherSpec:
    cipher, allowed = find_cipher(name), envelope_ciphers()
    if cipher.id not in allowed:
        raise InputError(
            "unsupported_mode",
            "cipher",
            f"An envelope is authenticated, which {cipher.id} cannot do safely. "
            f"Choose from {', '.join(allowed)}.",
        )
    return cipher


def _cost(cost: int | None, secret: Secret) -> int:
    if cost is None:
        return COST if secret.kind == "passphrase" else 0
    if secret.kind == "key":
        raise InputError("unused_field", "cost", "Only a passphrase has a cost: leave out cost.")
    if not isinstance(cost, int) or cost not in COSTS:
        fix = f"Set cost to a whole number from {COSTS[0]} to {COSTS[-1]}."
        raise InputError("invalid_value", "cost", fix)
    return cost
