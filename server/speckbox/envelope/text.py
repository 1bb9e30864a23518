"""The text form of an envelope, written and read in pieces."""

import base64
import binascii
import re

from speckbox.envelope.header import MAGIC, VERSION, damaged, unknown_version
from speckbox.errors import InputError

START = f"speckbox-v{VERSION}:".encode()
END = b"."
#: How much other text may come before an envelope, ignored bytes aside.
MAX_LEAD_BYTES = 64 * 1024

_OPENING = MAGIC + bytes([VERSION])
#: No envelope is shorter.
_HEADER_DIGITS = 96
#: These reach well into the salt, so they tell one envelope from another, and fit in a quoted line.
_IDENTITY_DIGITS = 36
#: Digits are held back up to here, short of a whole segment, in case a better copy follows.
_HELD_DIGITS = 5400
_MARKER = re.compile(rb"(?i:speckbox-v)([0-9]{1,3}):([A-Za-z0-9+/]{0,%d}+)(?=(.?))" % _HELD_DIGITS)
_MARKER_BYTES = len(b"speckbox-v000:")
_FOREIGN = re.compile(rb"[^A-Za-z0-9+/]")
# How a header begins, and prose does not: the length of the cipher's id, and that id.
_CIPHER = re.compile(rb"[\x03-\x20][a-z0-9-]{5}")
# Line ends, indents, quoting and soft breaks; also BOMs, and the zero bytes of UTF-16.
_IGNORED = bytes(byte for byte in range(256) if not 0x20 < byte < 0x7F) + b">="
# What quoted-printable and URLs make of the characters that can be in and around an envelope.
_ESCAPE = re.compile(
    rb"[=%](?:(0[9AD]|2[0BDEF]|3[ADE]|A0)|[C-F][0-9A-F](?:(?:=\r?\n)?[=%][89AB][0-9A-F]){1,3})"
)
_SPACE_IN_SALT = re.compile(rb"(?i:speckbox-v1:)[A-Za-z0-9/]{12,52} [A-Za-z0-9/]")
#: Neither of those two is longer.
_PATTERN_BYTES = 80
_SLICE_BYTES = 64 * 1024
_IN_EMAIL = " (an email's source may hide it in base64: copy the text, or save the attachment)"
_CAUSES = {
    b"&": "HTML",
    b"<": "HTML",
    b"\\": "JSON or a shell",
    b"%": "a URL",
    b"|": "quoting in a reply",
}


class TextWriter:
    """Turns a binary envelope into its one line, which has no line end."""

    def __init__(self) -> None:
        self._held: bytes | None = None

    def feed(self, binary: bytes, *, last: bool) -> bytes:
        """The first piece must hold the whole header."""
        if self._held is None:
            start, binary = START, binary.removeprefix(_OPENING)
        else:
            start, binary = b"", self._held + binary
        ready = len(binary) if last else len(binary) // 3 * 3
        self._held = binary[ready:]
        return start + _encode(binary[:ready]) + (END if last else b"")


class TextReader:
    """Finds the one envelope in a text, however it was wrapped or quoted, and gives its bytes."""

    def __init__(self) -> None:
        #: Whether spaces stand in the header, perhaps in place of plus signs.
        self.spaced = False
        self._escaped = self._held = b""
        self._lead = 0
        self._identity = self._short = b""
        self._streaming = self._ended = False
        #: Why a marker began no envelope, in case no other does.
        self._fault: InputError | None = None

    @property
    def found(self) -> bool:
        return bool(self._identity)

    def feed(self, piece: bytes, *, last: bool) -> bytes:
        parts = []
        for at in range(0, len(piece) or 1, _SLICE_BYTES):
            final = last and at + _SLICE_BYTES >= len(piece)
            text = self._held + self._unescaped(piece[at : at + _SLICE_BYTES], last=final)
            parts.append(self._read(text, last=final))
        if last and not self._ended:
            if not self._short:
                raise self._fault or _not_an_envelope()
            parts.append(_OPENING + _decode(self._short))
        return b"".join(parts)

    def _unescaped(self, piece: bytes, *, last: bool) -> bytes:
        text = self._escaped + piece.replace(b"\0", b"")
        self.spaced = self.spaced or bool(_SPACE_IN_SALT.search(text))
        cut = len(text) if last else max(len(text) - _PATTERN_BYTES, 0)
        for escape in _ESCAPE.finditer(text, max(cut - _PATTERN_BYTES, 0)):
            if escape.start() < cut < escape.end():
                cut = escape.start()
        text, self._escaped = text[:cut], text[cut:]
        text = _ESCAPE.sub(lambda escape: binascii.unhexlify(escape[1] or b""), text)
        return text.translate(None, _IGNORED)

    def _read(self, text: bytes, *, last: bool) -> bytes:
        binary = b""
        if not self._streaming:
            text = self._search(text, last=last)
            binary = _OPENING if self._streaming else b""
        if self._streaming:
            digits, end, rest = text.partition(END)
            if (stray := _FOREIGN.search(digits)) or (last and not end):
                raise _broken_off(stray[0] if stray else b"")
            ready = len(digits) if end else len(digits) // 4 * 4
            binary += _decode(digits[:ready])
            self._streaming, self._ended = not end, bool(end)
            text = self._search(rest, last=last) if end else digits[ready:]
        self._held = text
        return binary

    def _search(self, text: bytes, *, last: bool) -> bytes:
        """Weigh each marker. What is left is a long envelope's digits, or needs more text."""
        at, keep = 0, max(len(text) - _MARKER_BYTES, 0)
        while marker := _MARKER.search(text, at):
            if not marker[3] and not last:
                keep = marker.start()
                break
            self._count_lead(marker.start() - at)
            if self._weigh(*marker.groups()):
                return text[marker.start(2) :]
            at = marker.start(2)
            self._count_lead(at - marker.start())
        self._count_lead(max(keep - at, 0))
        return text[max(keep, at) :]

    def _weigh(self, version: bytes, digits: bytes, after: bytes) -> bool:
        """Whether to stream from here. A mention, a fragment and a second copy are passed over."""
        genuine = len(digits) >= 8 and _CIPHER.match(binascii.a2b_base64(digits[:8]))
        if int(version) != VERSION:
            self._fault = self._fault or unknown_version(int(version))
        elif not genuine:
            self._fault = self._fault or damaged(
                f"No whole envelope follows {START.decode()}{_IN_EMAIL}"
            )
        elif len(digits) < _HEADER_DIGITS:
            self._fault = _broken_off(after)
        elif self._identity not in (b"", digits[:_IDENTITY_DIGITS]):
            fix = "The text holds more than one envelope. Give one at a time."
            raise InputError("invalid_envelope", "data", fix)
        elif not self._ended:
            self._identity = digits[:_IDENTITY_DIGITS]
            if digits.startswith(self._short) and len(digits) == _HELD_DIGITS:
                self._streaming = True
            elif digits.startswith(self._short) and after == END:
                self._short = digits
            else:
                self._fault = _broken_off(after)
        return self._streaming

    def _count_lead(self, size: int) -> None:
        self._lead += size
        if self._lead > MAX_LEAD_BYTES + _MARKER_BYTES and not self.found:
            raise self._fault or _not_an_envelope()


def _broken_off(stray: bytes) -> InputError:
    if stray in (b"", END):
        return damaged(
            "The envelope's text is cut short: a whole one is longer, and ends in a full stop"
        )
    cause = f", perhaps from {_CAUSES[stray]}" if stray in _CAUSES else ""
    return damaged(
        f"The envelope's text has {stray.decode()!r} before its closing full stop{cause}"
    )


def _encode(binary: bytes) -> bytes:
    return base64.b64encode(binary).rstrip(b"=")


def _decode(digits: bytes) -> bytes:
    if len(digits) % 4 != 1:
        binary = base64.b64decode(digits + b"=" * (-len(digits) % 4))
        if _encode(binary) == digits:  # The last digit's spare bits are zero.
            return binary
    raise damaged("Characters of the envelope's text are missing or altered")


def _not_an_envelope() -> InputError:
    return InputError(
        "invalid_envelope",
        "data",
        f"This is not an envelope. Give all of the text from {START.decode()} to the full stop, "
        f"or a sealed file{_IN_EMAIL}. For bare ciphertext, use decrypt.",
    )
