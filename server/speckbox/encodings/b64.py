"""Base64 in either alphabet, padded or not, on any number of lines, bare or in armour."""

import base64
import re

from speckbox.encodings.text import SPACES, Reading, place, point_at
from speckbox.errors import InputError, noun

_SPACE = rf"[\s{SPACES}]"
_FOREIGN = re.compile(rf"[^A-Za-z0-9+/_=\s{SPACES}-]")
_EARLY_PADDING = re.compile(rf"={_SPACE}*+[^=]")
_ARMOUR_LINE = re.compile(r"---- ?(?:BEGIN|END) ")
_BEGIN = re.compile(rf"{_SPACE}*+-{{4,5}} ?BEGIN ([^\n\r-]{{1,80}}+)-{{4,5}}")
_CONTROLS = bytes(range(0x21))


def read_base64(text: str, field: str = "data") -> Reading:
    """The bytes that `text` spells, and their form. Only white space and armour are skipped."""
    start, end = _body(text)
    if found := _ARMOUR_LINE.search(text, start, end):
        why = f"the armour line at {place(text, found.start())} has no pair, or other text is there"
        raise _error(field, f"{why}. Give one block, from its BEGIN line to its END line")
    if found := _FOREIGN.search(text, start, end):
        raise _error(field, f"{point_at(text, found.start())} is in neither alphabet. Remove it")
    if found := _EARLY_PADDING.search(text, start, end):
        raise _error(field, f"{point_at(text, found.start())} comes before the end. Give one value")
    padded = text[start:end].encode("ascii", "ignore").translate(None, _CONTROLS)
    digits = padded.rstrip(b"=")
    if len(digits) % 4 == 1 or (padded and not digits):
        raise _error(field, "its length is impossible. Check that all of it was copied")
    data = base64.urlsafe_b64decode(digits + b"=" * (-len(digits) % 4))
    return Reading(data, "base64 in armour" if start else "base64")


def _body(text: str) -> tuple[int, int]:
    """What lies between a BEGIN line and its END line, or else all of the text."""
    if begin := _BEGIN.match(text):
        closing = re.compile(rf"-{{4,5}} ?END {re.escape(begin[1])}-{{4,5}}{_SPACE}*+\Z")
        if end := closing.search(text, begin.end()):
            return begin.end(), end.start()
    return 0, len(text)


def _error(field: str, why: str) -> InputError:
    return InputError("invalid_base64", field, f"The {noun(field)} is not base64: {why}.")
