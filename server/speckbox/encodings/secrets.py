"""Key and passphrase files: the one reader behind the page, the API and the CLI."""

import re
from contextlib import suppress

import webencodings

from speckbox.encodings import Encoding, Reading, file_text, read
from speckbox.errors import InputCode, InputError

_NOT_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_RAW_KEY_BYTES = 32


class SavedPassphrase(str):
    """A passphrase that was read from a file."""

    __slots__ = ("whole",)
    #: All of the file's text, where that differs. Release 0.1.0's file routes seal with this.
    whole: str | None


def read_key_file(raw: bytes, encoding: Encoding, field: str = "key") -> Reading:
    """The key in a file. As text, it is the file's one line."""
    line = _line(raw)
    if encoding == "utf8":
        if line is None:
            raise _not_one_line("invalid_text", field)
        return read(line, encoding, field)
    try:
        return read(file_text(raw, field), encoding, field)
    except InputError:
        if (
            len(raw) > _RAW_KEY_BYTES
            or line
            or b"".join(raw.split()).decode("latin-1").isprintable()
        ):
            raise
    fix = "Convert it to hex, as `xxd -p FILE` does."
    raise InputError("invalid_hex", field, f"The key file seems to hold raw bytes. {fix}")


def read_passphrase_file(raw: bytes, *, sealing: bool) -> SavedPassphrase:
    """The one line of a file that is not blank, with its spaces and without its line end.

    Any other file is refused for `sealing`. For opening, it stands for all of its text.
    """
    line, whole = _line(raw), _whole(raw)
    chosen = line if sealing else line or whole
    if not chosen:
        raise _not_one_line("invalid_value" if whole == "" else "invalid_text", "passphrase")
    passphrase = SavedPassphrase(chosen)
    passphrase.whole = whole if whole != chosen else None
    return passphrase


def _not_one_line(code: InputCode, field: str) -> InputError:
    fix = "Save it alone, on one line, as UTF-8."
    return InputError(code, field, f"The {field} is not one line of text. {fix}")


def _line(raw: bytes) -> str | None:
    with suppress(InputError):
        text = file_text(raw)
        lines = [line for line in text.split("\n") if line.strip()]
        if len(lines) == 1 and not _NOT_TEXT.search(text):
            return lines[0]
    return None


def _whole(raw: bytes) -> str | None:
    """Stored envelopes depend on this reading, to the byte."""
    with suppress(UnicodeDecodeError):
        return webencodings.decode(raw, "utf-8", "strict")[0].strip("\r\n")
    return None
