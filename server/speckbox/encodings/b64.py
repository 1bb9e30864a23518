"""Base64 in either alphabet, padded or not, on any number of lines."""

import base64
import re

from speckbox.encodings.text import INVISIBLE, point_at
from speckbox.errors import InputError, noun

_SPACE = re.compile(rf"[\s{INVISIBLE}]+")
_FOREIGN = re.compile(rf"[^A-Za-z0-9+/_=\s{INVISIBLE}-]")
_EARLY_PADDING = re.compile(rf"=[\s{INVISIBLE}]*+[^=]")


def parse_base64(text: str, field: str = "data") -> bytes:
    """The bytes that `text` spells. Nothing but white space is ever skipped."""
    if found := _FOREIGN.search(text):
        raise _error(field, f"{point_at(text, found.start())} is in neither alphabet. Remove it")
    if found := _EARLY_PADDING.search(text):
        raise _error(field, f"{point_at(text, found.start())} comes before the end. Give one value")
    padded = _SPACE.sub("", text)
    digits = padded.rstrip("=")
    if len(digits) % 4 == 1 or (padded and not digits):
        raise _error(field, "its length is impossible. Check that all of it was copied")
    return base64.urlsafe_b64decode(digits + "=" * (-len(digits) % 4))


def _error(field: str, why: str) -> InputError:
    return InputError("invalid_base64", field, f"The {noun(field)} is not base64: {why}.")
