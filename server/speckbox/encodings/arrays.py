"""Numbers with the prefix 0x, alone or in an array of C or a language like it."""

import re

from speckbox.encodings.source import (
    HEX,
    MAX_IMPLIED_BYTES,
    NotBytesError,
    Source,
    too_much_implied,
)
from speckbox.encodings.text import Reading

_DIGITS = rf"(?:[1-9a-fA-F]++|0(?![xX]{HEX}))++"
_NUMBER = (
    rf"(?P<minus>-)?(?P<prefix>0[xX]|(?<=')\\x(?=\w\w?'))?"
    rf"(?P<digits>{_DIGITS}(?:[_']{_DIGITS})*+)"
    r"(?:_?[ui](?:8|16|32|64|128)|[uUlL]{1,3})?+"
)
# Among commas, any other punctuation is an operator.
_LIST_GAP = r"""[\s,;{}\[\]()"'`]*+"""
_LOOSE_GAP = r"""(?:[\s,;:_|{}\[\]()"'`]++|\.(?!\.)|(?<=\w)-++|-++(?!\w))*+"""
_TYPE = re.compile(
    r"(?:\b(?:[uU]?[iI]nt|word|__u|u|i)|(?<=[0-9a-fA-F_])u)(8|16|32|64|128)(?:_t)?\b"
    r"|\b(?:char|[bB]yte)\b"
)


def zeroed_array(source: Source) -> Reading | None:
    """`uint8_t iv[16] = {0};`"""
    if not source.opens_with(r"\{\s*+(?:(?:0[xX])?0++[uU]?\s*+,?\s*+)?\}[\s,;]*+\Z"):
        return None
    size, width = source.declared_size, _declared_width(source)
    if size is None and "[]" in source.declaration.replace(" ", ""):
        return None
    if size is None or width is None:
        if source.search("0[xX]") and "[" not in source.declaration:
            return None
        if not source.declaration and not source.search(r"\b0[uU]?\b"):
            return None
        raise NotBytesError(
            "is an array of zeros whose size in bytes is not stated. "
            "Declare it as in `uint8_t name[16]`, or write out every byte."
        )
    if size * width > MAX_IMPLIED_BYTES:
        raise too_much_implied()
    return Reading(bytes(size * width), "C array of zeros")


def array(source: Source) -> Reading | None:
    """`0xabcd`, `0xab 0xcd`, `{0xab, 0, -0x3c}`. A word is read as it is printed."""
    if not source.search(f"0[xX]{HEX}"):
        return None
    bracket = source.opens_with(r"[{\[(]")
    listed = "," in source.code[source.start :].rstrip(", \t\r\n")
    scalar = source.opens_with(r"-?0[xX][\w']++[\s;]*+\Z")
    width = _declared_width(source)
    if not (bracket or (scalar and width != 1)):
        width = None
    widths: set[int] = set()
    spellings: set[int] = set()

    def convert(found: re.Match[str]) -> bytes:
        at, digits = found.start("value"), found["digits"].replace("_", "").replace("'", "")
        separate = found.start() == source.start or "," in found["gap"]
        if found["minus"] and (listed or bracket) and not separate:
            raise source.stray(at)
        if source.code[found.end() : found.end() + 1].isalpha():
            raise source.stray(found.end())
        if not found["prefix"]:
            if listed and re.fullmatch("[0-9]{2,}|0b[01]+", digits):
                what = "a number that may be decimal or binary"
                raise source.refuse(what, at, "Write each byte as 0xNN.")
            # One decimal digit is the same in hex; and `0x0011 2233` has one prefix for all.
            digit = listed and separate and digits.isdigit()
            if not digit and (bracket or found["minus"] or found.start() == source.start):
                raise source.refuse("a value with no 0x", at, "Write each byte as 0xNN.")
            if not digit and len(digits) % 2:
                raise source.odd(len(digits), at)
        if not width and len(digits) > 1 and len(digits) % 2:
            raise source.odd(len(digits), at)
        size = width or (len(digits) + 1) // 2
        if found["minus"]:
            size = width or 1
        widths.add(size)
        spellings.add(len(digits))
        # Loose words may differ in width, but beside them `0x0` may be a byte or a word.
        if len(widths) > 1 and (bracket or found["minus"] or 1 in spellings):
            fix = "Write every value with the same number of digits."
            raise source.refuse("a value of another width than those before it", at, fix)
        try:
            number = int(digits, 16)
            return (-number if found["minus"] else number).to_bytes(
                size, signed=bool(found["minus"])
            )
        except OverflowError:
            what = f"a value that does not fit in {8 * size} bits"
            raise source.refuse(what, at, "Look for a lost comma or a stray digit.") from None

    if assignment := source.search("="):
        raise source.stray(assignment.start())
    data, count = source.values(_LIST_GAP if listed or bracket else _LOOSE_GAP, _NUMBER, convert)
    if not bracket:
        return Reading(data, "hex with 0x")
    check_size(source, count)
    return Reading(data, "C array" if bracket[0].endswith("{") else "array")


def check_size(source: Source, count: int) -> None:
    """C would fill a short array with zeros, but a lost line is the likelier cause."""
    for size in (source.declared_size, source.stated_length):
        if size is not None and size != count:
            fix = "Write out every value, zeros too, or correct the size."
            raise NotBytesError(f"is declared with {size} values, but has {count}. {fix}")


def _declared_width(source: Source) -> int | None:
    """The bytes in each value, if the array's type or its first value's suffix tells."""
    found = _TYPE.search(source.declaration) or _TYPE.search(
        source.code, source.start, source.start + 64
    )
    return int(found[1] or 8) // 8 if found else None
