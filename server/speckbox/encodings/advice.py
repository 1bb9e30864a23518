"""What text that is not hex looks like, and how to give the bytes that were meant."""

import re
from contextlib import suppress

from speckbox.encodings.b64 import read_base64
from speckbox.encodings.source import Source
from speckbox.errors import InputError

_PAIRS = " Give pairs of the digits 0-9 and a-f."
_PASSPHRASE = " A key is bytes, not a word: to use words, give a passphrase in its place."
_USUAL_SIZES = (16, 24, 32)
_SAMPLE = 4096


def other_encodings(source: Source, field: str) -> str:
    """The sentences that follow the place of a stray character. A typo needs only that."""
    text = source.text.strip()[:_SAMPLE]
    letters = re.findall(r"\w", text)
    digits = sum(letter in "0123456789abcdefABCDEF" for letter in letters)
    code = source.declaration or source.opens_with(r"""[{\[(]|0[xX]|\\x|\d+'|[xX]\"""")
    if code or re.search(r"\b0x\w\w?,", text):
        return " Correct or remove it."
    if re.search(r"""(?:= |\w\()["'{\[]|= \*?b["']""", text):
        return " Give the bytes alone, without the code around them."
    if digits >= 0.8 * len(letters) and not text.endswith("="):
        return _PAIRS
    if field == "data":
        return f"{_PAIRS} For text or base64, change the input encoding."
    if field not in ("key", "iv", "aad"):
        return _PAIRS
    choose = f"for those very bytes, set {field}_encoding to"
    size = len(text.encode(errors="replace"))
    as_text = f" It looks like {size} bytes of text: {choose} utf8."
    with suppress(InputError):
        decoded = len(read_base64(text).data)
        as_base64 = f" It looks like {decoded} bytes in base64: {choose} base64."
        if text.endswith(("=", "-----")):
            return as_base64
        if decoded in (12, *_USUAL_SIZES) and " " not in text:
            either = f" If it is base64, of {decoded} bytes, set it to base64."
            return as_text + either if size in _USUAL_SIZES else as_base64
    if size in _USUAL_SIZES or field != "key":
        return as_text
    return f"{_PAIRS}{_PASSPHRASE} For the text's own bytes, set key_encoding to utf8."
