"""What is asked, and the ways in which its plaintext and ciphertext may have been meant."""

from collections.abc import Iterable, Sized
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from speckbox.encodings import Encoding, file_text, parse
from speckbox.errors import InputError, noun
from speckbox.messages.options import Options

MAX_MESSAGE_BYTES = 16 * 1024
_MAX_FIELD_LENGTH = 2048

_NAMES = {"utf8": "text", "hex": "hex", "base64": "base64"}


@dataclass(frozen=True, repr=False)
class Question:
    """A request, and the output that another tool gave for it."""

    options: Options
    data: str | bytes
    input_encoding: Encoding
    expected: str | bytes
    #: None for whichever it can be read in.
    expected_encoding: Encoding | None = None
    decrypt: bool = False


@dataclass(frozen=True)
class Difference:
    """One way in which the other tool departs from the request."""

    code: str
    detail: str


class Guess(NamedTuple):
    """Bytes that the other tool may have used, and how that departs from the question."""

    value: bytes
    differences: tuple[Difference, ...] = ()


def guess(value: bytes, code: str, detail: str) -> Guess:
    return Guess(value, (Difference(code, detail),))


def distinct(guesses: Iterable[Guess]) -> list[Guess]:
    """The first guess of each value."""
    first: dict[bytes, Guess] = {}
    for each in guesses:
        first.setdefault(each.value, each)
    return list(first.values())


def read(question: Question) -> tuple[list[Guess], list[Guess]]:
    """The possible plaintexts and ciphertexts, likeliest first."""
    for name in ("key", "iv", "aad", "tag"):
        value = question.options.get(name)
        if isinstance(value, Sized) and len(value) > _MAX_FIELD_LENGTH:
            limit = f"The search takes up to {_MAX_FIELD_LENGTH} characters of {noun(name)}."
            raise InputError("wrong_length", name, f"{limit} Shorten it.")
    given = _readings(question.data, question.input_encoding, "data", "the message")
    expected = _readings(question.expected, question.expected_encoding, "expected", "the output")
    if not any(each.value for each in expected):
        raise InputError("missing_field", "expected", "Give the output of the other tool.")
    plaintexts, ciphertexts = (expected, given) if question.decrypt else (given, expected)
    edited = [
        Guess(edit.value, each.differences + edit.differences)
        for each in plaintexts
        for edit in _edits(each.value)
    ]
    return distinct(plaintexts + edited), ciphertexts


def _readings(text: str | bytes, stated: Encoding | None, field: str, what: str) -> list[Guess]:
    """`text` as `stated`, then in each other encoding that it is valid in."""
    encodings: tuple[Encoding, ...] = ("hex", "base64", "utf8")
    if isinstance(text, bytes):
        readings, encodings = [Guess(text)], ("hex", "base64")
        try:
            text = file_text(text)
        except InputError:
            text = ""
    else:
        readings = [Guess(parse(text, stated, field))] if stated else []
    for encoding in encodings if text.strip() else ():
        with suppress(InputError):
            value = parse(text, encoding, field)
            detail = f"Read {what} as {_NAMES[encoding]}, not as {_NAMES[stated or 'utf8']}."
            readings.append(guess(value, "encoding", detail) if stated else Guess(value))
    if readings and min(len(each.value) for each in readings) > MAX_MESSAGE_BYTES:
        fix = f"The search takes up to {MAX_MESSAGE_BYTES} bytes. Give both tools a short message."
        raise InputError("wrong_length", field, fix)
    return distinct(each for each in readings if len(each.value) <= MAX_MESSAGE_BYTES)


def _edits(plain: bytes) -> list[Guess]:
    """What shells, editors and languages do to a message without being asked."""
    unix = plain.replace(b"\r\n", b"\n")
    windows = unix.replace(b"\n", b"\r\n")
    trimmed = plain.removesuffix(b"\n").removesuffix(b"\r")
    edits = [
        guess(plain + b"\n", "newline", "The plaintext ends in a newline, as `echo` adds."),
        guess(plain + b"\r\n", "newline", "The plaintext ends in CRLF, a Windows line end."),
        guess(trimmed, "newline", "The plaintext does not end in a newline."),
        guess(windows, "line_ends", "The plaintext's lines end in CRLF, not LF."),
        guess(unix, "line_ends", "The plaintext's lines end in LF, not CRLF."),
        guess(windows + b"\r\n", "line_ends", "Every line ends in CRLF, the last one too."),
        guess(
            plain + b"\0", "terminator", "The plaintext ends in a zero byte, as a C string does."
        ),
        guess(b"\xef\xbb\xbf" + plain, "bom", "The plaintext starts with a byte-order mark."),
    ]
    with suppress(UnicodeDecodeError):
        wide = plain.decode().encode("utf-16-le")
        edits.append(guess(wide, "utf16", "The plaintext is in UTF-16LE, not UTF-8."))
    return edits
