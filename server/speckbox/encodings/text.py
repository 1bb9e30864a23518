"""Messages as UTF-8, and text files as editors and shells save them."""

import codecs

from speckbox.errors import InputError, noun

#: Characters that come along unseen with copied text, though Unicode does not call them spaces.
INVISIBLE = "\u00ad\u180e\u200b-\u200f\u202a-\u202e\u2060\ufeff"

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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


def file_text(raw: bytes) -> str:
    """The text of a key, hex, base64 or vector file, with `\\n` for every kind of line end.

    What matters in such files is ASCII, so UTF-16 with no mark shows by its zero bytes, and an
    old code page can only touch a comment.
    """
    codec = next((name for mark, name in _MARKS if raw.startswith(mark)), "utf-8-sig")
    if codec == "utf-8-sig" and len(raw) > 1 and raw[:2].count(0) == 1:
        codec = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    try:
        text = raw.decode(codec)
    except UnicodeDecodeError:
        text = raw.decode("latin-1")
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
