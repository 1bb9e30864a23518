"""Messages as UTF-8, and text files as editors and shells save them."""

import json
from typing import NamedTuple

from speckbox.errors import InputError, noun

#: The spaces beyond ASCII, and the characters that come along unseen with copied text.
#: The surrogates are what `file_text` makes of Latin-1's no-break space and soft hyphen.
SPACES = "\udca0\udcad\u00a0\u00ad\u1680\u180e\u205f\u2060\u3000\ufeff" + "".join(
    map(chr, [*range(0x2000, 0x2010), *range(0x202A, 0x2030)])
)


class Reading(NamedTuple):
    data: bytes
    #: What the text was recognised as, in plain words.
    form: str


def utf8_bytes(text: str, field: str = "data") -> bytes:
    """`text` in UTF-8, neither normalised nor trimmed."""
    try:
        return text.encode()
    except UnicodeEncodeError as error:
        raise InputError(
            "invalid_text",
            field,
            f"The {noun(field)} has half of a surrogate pair at position {error.start + 1}, "
            "which UTF-8 cannot hold. Give the whole character, or give the bytes as hex.",
        ) from None


def file_text(raw: bytes, field: str = "data") -> str:
    """The text of a file in UTF-8, -16 or -32, with `\\n` for every kind of line end.

    A byte of an old code page becomes a lone surrogate, which only a comment can hold. The
    encoding is never guessed from statistics: those take some passphrases for Chinese.
    `webencodings` would misread UTF-32, and UTF-16 with no mark, which envelopes are sealed under.
    """
    try:
        text = raw.decode(json.detect_encoding(raw), "surrogateescape")
    except UnicodeDecodeError:
        fix = f"The {noun(field)} is not whole text in UTF-8 or UTF-16. Save it as UTF-8."
        raise InputError("invalid_text", field, fix) from None
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def point_at(text: str, index: int) -> str:
    """Name one character and its place, counting from 1: all that an error may quote."""
    character = text[index]
    shown = f"'{character}'" if character.isprintable() else f"U+{ord(character):04X}"
    return f"{shown} at {place(text, index)}"


def place(text: str, index: int) -> str:
    """`position 7`, or `line 2, position 3` in text of several lines."""
    if "\n" not in text.rstrip():
        return f"position {index + 1}"
    line, start = text.count("\n", 0, index) + 1, text.rfind("\n", 0, index)
    return f"line {line}, position {index - start}"
