"""Hex as people paste it: from papers, dumps and source code.

Each form reads all of a text, declines it, or says what in it is wrong. None passes over
anything that it does not understand, and what is ambiguous is refused.
"""

import re
from collections.abc import Iterable
from contextlib import suppress

from speckbox.encodings.advice import other_encodings
from speckbox.encodings.arrays import array, check_size, zeroed_array
from speckbox.encodings.dumps import dump
from speckbox.encodings.literals import escapes, python_bytes, verilog, vhdl
from speckbox.encodings.source import HEX, NotBytesError, Source, StrayCharacterError
from speckbox.encodings.text import Reading
from speckbox.errors import InputError, noun

_SEPARATORS = " \t\n\r\v\f\x1c\x1d\x1e\x1f\"'`,;:._|{}[]()-"
_TO_SPACES = str.maketrans(dict.fromkeys(_SEPARATORS, " "))
_NO_SPACES = str.maketrans(dict.fromkeys(_SEPARATORS))
_STRAY = f"[^0-9a-fA-F{re.escape(_SEPARATORS)}]"
_WHOLE_GROUPS = re.compile(rf"(?: *+(?:{HEX}{{2}})++(?!{HEX}))*+ *+({HEX}*+)")
_DECIMAL = "Write each byte as 0xNN."
_EVERY_BYTE = "Write out every byte."
_ALONE = "Give the bytes alone."
_LEFT_OUT = "a mark that stands for bytes left out"
_ASIDE = "what may be an offset, a count or a base"
_BYTE_STRING = re.compile(r"(?:uint8_t|unsigned char|\bu8|\bBYTE)\b.*=$|\](?:byte|uint8)$")
# `ffffffb7` beside a single byte.
_SIGN_EXTENDED = r"[fF][fF]{5}(?<=\b\w{6})(?:(?<=\b\w\w \w{6})[89a-fA-F]\w|[89a-eA-E]\w \w\w)\b"
# Punctuation that does more than separate. Each begins with its mark, which `re` scans for quickly.
_MEANINGFUL = (
    (r"-(?<![\w-]-)(?=\w)", "a minus sign, so its numbers may be signed or decimal,", _DECIMAL),
    (r"\.\.", _LEFT_OUT, _EVERY_BYTE),
    (r"::", _LEFT_OUT, _EVERY_BYTE),
    (r"--(?<![\w-]--) ++\w", "what may be a comment", "Remove it, or begin it with #."),
    (r"""["'] ?:""", "what may be a label", _ALONE),
    (r"[\[(][\d. ]++[\])]:? *+\w", _ASIDE, _ALONE),
    (r"\)\d", _ASIDE, _ALONE),
    (r"[\[(](?:(?<=\w.)|(?<=\w .))[\d. ]++[\])]", _ASIDE, _ALONE),
)
# What any form would read, and wrongly.
_MISLEADING = (
    (r"\[\s*+\w{1,8}+\s*+;\s*+(?:\d++|0x\w++)\s*+\]", "a count of repeats", _EVERY_BYTE),
    (rf"\n0{{4,16}}+(?:: | {{2}}) *+{HEX}{{2}} ", "a dump below other text", "Copy its rows only."),
    (_SIGN_EXTENDED, "what may be a byte printed as a negative int", "Remove each leading ffffff."),
)
#: Shorter lines with an odd number of digits are taken for a mistake.
_WRAPPED_WIDTH = 15


def read_hex(text: str, field: str = "data") -> Reading:
    """Those bytes, and the form that they were written in."""
    source = Source(text)
    try:
        if reading := dump(source) or python_bytes(source):
            return reading
        _refuse_misleading(source)
        for form in (_digits, verilog, vhdl, escapes, zeroed_array, array):
            if reading := form(source):
                return reading
        return _groups(source)
    except NotBytesError as error:
        advice = other_encodings(source, field) if isinstance(error, StrayCharacterError) else ""
        raise InputError("invalid_hex", field, f"The {noun(field)} {error}{advice}") from None


def _refuse_misleading(source: Source) -> None:
    _refuse_any(source, _MISLEADING)
    allocates = source.declaration.endswith(("bytes", "bytearray", "Uint8Array", "Buffer"))
    if (allocates and source.opens_with(r"\(\s*+\d\w*+\s*+\)")) or (
        source.declared_size and source.opens_with(r"[\s;]*+\Z")
    ):
        raise NotBytesError(f"gives a size, but no bytes. {_EVERY_BYTE}")


def _refuse_any(source: Source, signs: Iterable[tuple[str, str, str]]) -> None:
    for pattern, what, fix in signs:
        if found := source.search(pattern):
            raise source.refuse(what, found.start(), fix)


def _digits(source: Source) -> Reading | None:
    """Digits and white space alone. Lines of one width are one run, and may split a byte."""
    with suppress(ValueError):
        return Reading(bytes.fromhex(source.plain), "hex")
    first = source.opens_with(rf"({HEX}{{{_WRAPPED_WIDTH},}}+)[ \t]*+[\n\r]")
    if first is None or source.declaration:
        return None
    width = len(first[1])
    lines = rf"(?:{HEX}{{{width}}}[ \t]*+[\n\r]\s*+)++{HEX}{{0,{width}}}+\s*+\Z"
    if re.compile(lines).match(source.code, source.start):
        with suppress(ValueError):
            return Reading(bytes.fromhex(source.code.translate(_NO_SPACES)), "hex")
    return None


def _groups(source: Source) -> Reading:
    """`abcd`, `AB CD`, `ab:cd`, `"abcd"`: whole bytes, with any punctuation between them."""
    values = source.code[source.start :]
    if "Buffer" in source.declaration and source.opens_with(r"""\(\s*+["'`]"""):
        values, stated = re.subn(r""", ?["']hex["'](?=\))""", "", values, count=1)
        if not stated:
            raise NotBytesError("is a Buffer that is not made from 'hex'. Give its bytes in hex.")
    if stray := re.search(_STRAY, values):
        raise source.stray(source.start + stray.start())
    _refuse_any(source, _MEANINGFUL)
    if _BYTE_STRING.search(source.declaration) and source.opens_with(r'\(?"'):
        raise NotBytesError(
            "is a string, whose characters are its bytes in C or Go. "
            "For hex, give the digits alone; for characters, give them as text."
        )
    if source.opens_with(rf":{HEX}{{10}}"):
        fix = "Convert it with `objcopy -I ihex -O binary`."
        raise NotBytesError(f"is in Intel HEX, whose records hold addresses too. {fix}")
    if _may_be_decimal(source):
        raise NotBytesError(f"lists numbers that may be decimal or binary. {_DECIMAL}")
    spaced = values.translate(_TO_SPACES)
    try:
        data = bytes.fromhex(spaced)
    except ValueError:
        odd = _WHOLE_GROUPS.match(spaced)
        assert odd is not None
        raise source.odd(len(odd[1]), source.start + odd.start(1)) from None
    if not data and source.code != source.plain:
        raise NotBytesError("has comments but no bytes. Give pairs of the digits 0-9 and a-f.")
    if source.opens_with(r"[{\[(\s]*+\w"):
        check_size(source, len(data))
    return Reading(data, "hex")


def _may_be_decimal(source: Source) -> bool:
    """Digits alone, as a program would list numbers: in brackets, and with no leading zero."""
    if "[" in source.declaration and source.opens_with(r"\{[\s\d,{}]*+[;\s]*+\Z"):
        return bool(source.search(r"\b(?!0[0-7]\b)\d"))  # In C, even `{01, 10}` is not hex.
    number = r"(?:0|[1-9][0-9]*+)\b"
    byte = r"(?:0|[1-9][0-9]{0,2}+)\b"
    return any(
        source.opens_with(pattern + r"[\s,;{}\[\]()]*+\Z")
        for pattern in (
            rf"[{{\[(](?:[\s,;{{}}\[\]()]*+{byte})++",
            rf"[{{\[(](?=[^,]*+,)(?:[\s,;{{}}\[\]()]*+{number})++",
            rf"(?=(?:[0-9]{{2}}\s*+,\s*+)*+(?:[0-9]|[0-9]{{3}})\b)(?=[^,]*+,)(?:[\s,]*+{byte})++",
            r"(?:[\s,{\[(]*+0b[01][01_]*+\b)++",
        )
    )
