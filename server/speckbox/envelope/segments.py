"""An envelope's segments, in order: one transaction on the board each."""

import hmac

from speckbox.envelope.header import TAG_BYTES, damaged
from speckbox.envelope.keys import NONCE_BYTES, Keys
from speckbox.messages.stream import Run
from speckbox_model.modes import EAX, Output, xor
from speckbox_model.setup import Setup
from speckbox_model.specs import CipherSpec

SEGMENT_BYTES = 4096
SEALED_BYTES = SEGMENT_BYTES + TAG_BYTES


class Segments:
    """Counts segments, and binds each one's number and whether it is the last into its nonce."""

    def __init__(self, run: Run, cipher: CipherSpec, keys: Keys) -> None:
        self._run = run
        self._cipher = cipher
        self._keys = keys
        self._count = 0

    def seal(self, plain: bytes, *, last: bool) -> bytes:
        data, tag = self._transact(plain, last=last, decrypt=False)
        self._count += 1
        return data + tag

    def open(self, sealed: bytes, *, last: bool) -> bytes:
        """The next segment's plaintext, if its tag holds."""
        # Only an empty message has an empty segment.
        if len(sealed) < TAG_BYTES + bool(self._count):
            raise damaged("The envelope is cut short")
        plain = self._verified(sealed, last=last)
        if plain is not None:
            self._count += 1
            return plain
        if len(sealed) == SEALED_BYTES and self._verified(sealed, last=not last) is not None:
            raise damaged("The envelope is cut short" if last else "Data follows the envelope")
        cause = "altered, cut short or added to" if last else "altered or moved"
        raise damaged(f"The secret is right, but segment {self._count + 1} was {cause}")

    def _verified(self, sealed: bytes, *, last: bool) -> bytes | None:
        plain, tag = self._transact(sealed[:-TAG_BYTES], last=last, decrypt=True)
        return plain if hmac.compare_digest(tag, sealed[-TAG_BYTES:]) else None

    def _transact(self, data: bytes, *, last: bool, decrypt: bool) -> Output:
        nonce = xor(self._keys.nonce, self._count.to_bytes(NONCE_BYTES - 1) + bytes([last]))
        mode = EAX if self._cipher.modes else None
        setup = Setup(self._cipher, self._keys.key, nonce, mode, decrypt=decrypt)
        return self._run(setup, data)
