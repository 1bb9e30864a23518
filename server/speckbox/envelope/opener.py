"""Opens an envelope of either form and any length in flat memory."""

import hmac
from typing import Unpack

from speckbox.envelope.header import CHECK_BYTES, MAGIC, Header, damaged, read_header
from speckbox.envelope.keys import derive, possible_secrets
from speckbox.envelope.segments import SEALED_BYTES, Segments
from speckbox.envelope.stream import EnvelopeStream, take_segments
from speckbox.envelope.text import TextReader
from speckbox.errors import InputError
from speckbox.messages.options import SecretOptions
from speckbox.messages.stream import Run


class Opener(EnvelopeStream):
    """Releases only verified segments. The message is whole only once `finish` has returned.

    The call that completes the header stretches a passphrase; each segment calls `run` once.
    """

    def __init__(self, run: Run, **options: Unpack[SecretOptions]) -> None:
        self._run = run
        self._secrets = possible_secrets(options)
        #: None until the header has been read and the secret has matched it.
        self.header: Header | None = None
        self._segments: Segments | None = None
        self._start: bytes | None = b""
        self._reader = TextReader()
        self._is_text = False
        self._held = bytearray()

    def unwrap(self, text: bytes) -> bytes:
        """The binary form of the envelope in a whole text, for this opener to be fed."""
        return self._reader.feed(text, last=True)

    def _feed(self, piece: bytes, *, last: bool) -> bytes:
        self._held += self._binary(piece, last=last)
        if self._segments is None and (header := read_header(self._held)):
            self._segments = self._unlock(header)
        if self._segments is None:
            if last:
                raise damaged("The envelope is cut short within its header")
            return b""
        parts = [
            self._segments.open(sealed, last=False)
            for sealed in take_segments(self._held, SEALED_BYTES)
        ]
        if last:
            parts.append(self._segments.open(bytes(self._held), last=True))
        return b"".join(parts)

    def _binary(self, piece: bytes, *, last: bool) -> bytes:
        """The piece in the binary form. The first bytes wait until they show which form it is."""
        if self._start is not None:
            piece = self._start = self._start + piece
            if len(piece) < len(MAGIC) and not last:
                return b""
            self._start = None
            self._is_text = not piece.startswith(MAGIC)
        return self._reader.feed(piece, last=last) if self._is_text else piece

    def _unlock(self, header: Header) -> Segments:
        check = bytes(self._held[header.size - CHECK_BYTES : header.size])
        for secret in self._secrets:
            keys = derive(header, secret)
            if hmac.compare_digest(keys.check, check):
                del self._held[: header.size]
                self.header, self._secrets = header, []
                return Segments(self._run, header.cipher, keys)
            # No wrong secret gives eight bytes of the check.
            ends = (slice(8), slice(-8, None))
            if self._reader.found and any(
                hmac.compare_digest(keys.check[at], check[at]) for at in ends
            ):
                raise damaged(
                    f"The {header.secret} is right, but the start of the text was altered"
                )
        if self._reader.spaced:
            raise damaged(
                f"The envelope's text has a space near its start, as a link or a form makes of "
                f"a +. If no + was lost, check the {header.secret}"
            )
        raise InputError(
            "wrong_secret",
            header.secret,
            f"The {header.secret} does not open this envelope. Check it; if it is right, "
            "the envelope's header was altered.",
        )

    def _forget(self) -> None:
        self._secrets, self._segments = [], None
        self._held = bytearray()
