"""What is asked, and the ways in which its plaintext and ciphertext may have been meant."""

import re
from collections.abc import Iterable, Sized
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from speckbox.encodings import Encoding, file_text, parse
from speckbox.errors import InputError, noun
from speckbox.messages.options import Options

MAX_MESSAGE_BYTES = 16 * 1024
_MAX_FIELD_LENGTH = 2048

#: How `openssl enc` begins its output under a password. Eight bytes of salt follow.
SALTED = b"Salted__"
_SALTED_BYTES = 16
_SALTED_HEADER = (
    "The ciphertext follows `Salted__` and 8 bytes of salt, which `openssl enc` writes under a "
    "password. Give it the key and IV themselves, with -K and -iv, and it writes neither."
)

_NAMES: dict[Encoding, str] = {"hex": "hex", "base64": "base64", "utf8": "text"}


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


LEADING_ZEROS = Difference(
    "leading_zeros",
    "Bytes are printed without their leading zeros, as by Arduino's `print(b, HEX)`. Have the "
    "other tool print two digits for each.",
)


class Guess(NamedTuple):
    """Bytes that the other tool may have used, and how that departs from the question."""

    value: bytes
    differences: tuple[Difference, ...] = ()

    def then(self, value: bytes, code: str, detail: str) -> "Guess":
        """With one difference more."""
        return Guess(value, (*self.differences, Difference(code, detail)))


def guess(value: bytes, code: str, detail: str) -> Guess:
    return Guess(value).then(value, code, detail)


def distinct(guesses: Iterable[Guess]) -> list[Guess]:
    """The first guess of each value."""
    first: dict[bytes, Guess] = {}
    for each in guesses:
        first.setdefault(each.value, each)
    return list(first.values())


@dataclass(repr=False)
class Readings:
    """The ways to read one text, likeliest first."""

    guesses: list[Guess]
    #: The text, if it is hex digits and nothing else.
    digits: str = ""
    #: Why it is not hex, where it can hardly be meant as anything else.
    refusal: InputError | None = None


def read(question: Question) -> tuple[list[Guess], Readings]:
    """The possible plaintexts and ciphertexts."""
    for name in ("key", "iv", "aad", "tag"):
        value = question.options.get(name)
        if isinstance(value, Sized) and len(value) > _MAX_FIELD_LENGTH:
            limit = f"The search takes up to {_MAX_FIELD_LENGTH} characters of {noun(name)}."
            raise InputError("wrong_length", name, f"{limit} Shorten it.")
    given = _readings(question.data, question.input_encoding, "data", "the message")
    expected = _readings(question.expected, question.expected_encoding, "expected", "the output")
    if not any(each.value for each in expected.guesses):
        raise InputError("missing_field", "expected", "Give the output of the other tool.")
    plain, sealed = (expected, given) if question.decrypt else (given, expected)
    # No setting changes the plaintext that decryption gives.
    fix = " Have the other tool print every byte of it, in hex." * question.decrypt
    edited = [
        each.then(edit.value, change.code, change.detail + fix)
        for each in plain.guesses
        for edit in _edits(each.value)
        for change in edit.differences
    ]
    sealed.guesses += [
        each.then(each.value[_SALTED_BYTES:], "salted", _SALTED_HEADER)
        for each in sealed.guesses
        if each.value.startswith(SALTED)
    ]
    return distinct(plain.guesses + edited), sealed


def as_sent(question: Question) -> bytes | None:
    """The message as `/encrypt` would read it, if it can."""
    with suppress(InputError):
        data = question.data
        return data if isinstance(data, bytes) else parse(data, question.input_encoding)
    return None


def _readings(given: str | bytes, stated: Encoding | None, field: str, what: str) -> Readings:
    """`given` as `stated`, then in each other encoding that it is valid in."""
    text = given if isinstance(given, str) else _text(given)
    values: dict[Encoding, bytes] = {} if isinstance(given, str) else {"utf8": given}
    errors: dict[Encoding, InputError] = {}
    for encoding in _NAMES if text.strip() else ():
        try:
            values.setdefault(encoding, parse(text, encoding, field))
        except InputError as error:
            errors[encoding] = error
    if isinstance(given, bytes):
        stated = stated and "utf8"
    digits = "".join(text.split()).lower() if re.fullmatch(r"[0-9a-fA-F\s]+", text) else ""
    loose = _loose_bytes(text) if "hex" in errors else []
    if stated in errors and not (stated == "hex" and (loose or digits)):
        raise errors[stated]
    guesses = [*loose]
    if stated and stated not in errors:
        guesses = [Guess(values.get(stated) or parse(text, stated, field)), *loose]
    for encoding, value in values.items():
        detail = f"Read {what} as {_NAMES[encoding]}, not as {_NAMES[stated or 'utf8']}."
        guesses.append(guess(value, "encoding", detail) if stated else Guess(value))
    if guesses and min(len(each.value) for each in guesses) > MAX_MESSAGE_BYTES:
        fix = f"The search takes up to {MAX_MESSAGE_BYTES} bytes. Give both tools a short message."
        raise InputError("wrong_length", field, fix)
    meant_as_hex = stated == "hex" or (not stated and isinstance(given, str))
    refused = meant_as_hex and not loose and (digits or "base64" in errors)
    fitting = distinct(each for each in guesses if len(each.value) <= MAX_MESSAGE_BYTES)
    return Readings(fitting, digits, errors.get("hex") if refused else None)


def _text(raw: bytes) -> str:
    try:
        return file_text(raw)
    except InputError:
        return ""


def _loose_bytes(text: str) -> list[Guess]:
    """`5 A3 F`, which the reader refuses: only a match can show that no digit was lost."""
    groups = re.findall(r"[^\s,:;]+", text)
    if len(groups) < 2 or not all(re.fullmatch(r"[0-9a-fA-F]{1,2}", each) for each in groups):
        return []
    return [Guess(bytes(int(each, 16) for each in groups), (LEADING_ZEROS,))]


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
