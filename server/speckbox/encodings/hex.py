"""Hex as people paste it: from papers, dumps and source code. What is ambiguous is refused.

Everything that is not a byte is first blanked out in place, so errors keep their positions.
"""

import re
from contextlib import suppress

from speckbox.encodings.text import INVISIBLE, place, point_at
from speckbox.errors import InputError, noun

_SPACE = rf"\s{INVISIBLE}"
_QUOTES = "\"'`\u2018\u2019\u201c\u201d"

_COMMENT = re.compile(
    r"""  /\*.*?(?:\*/|(?P<unclosed>\Z))
        | (?: (?<![\w/+]) | (?<=0[xX]\w\w) ) //[^\n\r]*
        | (?<!\w) \#(?=[\s\#]|include\b|pragma\b) [^\n\r]*""",
    re.DOTALL | re.VERBOSE,
)
_CONSTRUCTOR = r"""(?: (?: bytes | bytearray | Buffer | Uint8Array ) (?: \.from(?:hex)? )? (?=\()
                     | new \s+ (?: byte \s* \[\d*\] | Uint8Array ) | \[[\d.]*\](?:byte|uint8)
                     | &?vec! | hex! | &(?=\[) | b(?=["']) )"""
# `key:`, or `const uint8_t key[16] =` before a literal, and the constructor around the literal.
_HEAD = re.compile(
    rf"""[{_SPACE}]*+
        (?: (?i: key | iv | nonce | tag | aad ) [ \t]*+ (?: := | [:=] )
          | [A-Za-z_] [^={{}}"']{{0,200}}+ =
            (?= \s*+ (?: [{{\[("'] | 0[xX] | \d+'[hH] | {_CONSTRUCTOR} ) )
          | \#define [ \t]+ \w+ )?
        \s*+ {_CONSTRUCTOR}?""",
    re.VERBOSE,
)
# Casts, a backslash that continues a line, and the length that `xxd -i` appends.
_NOISE = re.compile(
    r"""  \( (?: byte | u?int8_t | (?:unsigned\ )?char ) \) | \\(?=\r?\n)
        | unsigned\ int\ \w{1,200}_len\ =\ \d+; | ,\ ?["']hex["'](?=\))""",
    re.VERBOSE,
)
_DIGIT = "(?:(?!0[xX][0-9a-fA-F])[0-9a-fA-F])"
_TOKEN = re.compile(
    rf"""  [{_SPACE}{_QUOTES},;:._|{{}}\[\]()\u2010-\u2015\u2212-]++
        | (?: 0[xX] | \d{{1,4}}'[hH] ) (?P<literal> {_DIGIT}++ (?: _{_DIGIT}++ )*+ )
          (?: _?u(?:8|16|32|64|128) | [uUlL]{{1,3}} )?
        | \\[xX] (?P<escape> [0-9a-fA-F]++ )
        | (?P<bare> {_DIGIT}++ )
        | (?P<foreign> . )""",
    re.DOTALL | re.VERBOSE,
)
#: Equal lines of at least this many digits are one wrapped run, even if they split a byte.
_WRAPPED_WIDTH = 15
_PASSPHRASE = " A key is bytes, not a word: to use words, give a passphrase in its place."


def parse_hex(text: str, field: str = "data") -> bytes:
    """The bytes that `text` spells, left to right, with every zero kept."""
    with suppress(ValueError):
        return bytes.fromhex(_unwrapped(text))
    code = _NOISE.sub(_blank, _COMMENT.sub(_blank, text))
    head = _HEAD.match(code)
    groups = []
    for token in _TOKEN.finditer(code, head.end() if head else 0):
        if token.lastgroup == "foreign":
            raise _foreign(text, token.start(), field)
        if token.lastgroup:
            groups.append(token)
    if not groups and _COMMENT.search(text):
        raise _error(field, "has comments but no bytes. Give pairs of the digits 0-9 and a-f.")
    _refuse_ambiguous(groups, code, field)
    listed = any(group["literal"] for group in groups) and "," in code
    return bytes.fromhex("".join(_digits(group, listed, text, field) for group in groups))


def _unwrapped(text: str) -> str:
    *lines, last = text.split() or [""]
    widths = {len(line) for line in lines}
    if len(widths) == 1 and min(widths) >= max(_WRAPPED_WIDTH, len(last)):
        return "".join(line.strip() for line in text.splitlines())
    return text


def _blank(match: re.Match[str]) -> str:
    return match[0] if match.lastgroup == "unclosed" else " " * len(match[0])


def _refuse_ambiguous(groups: list[re.Match[str]], code: str, field: str) -> None:
    """Source code gives other meanings to digits with no prefix."""
    bare = [group["bare"] for group in groups if group["bare"]]
    escapes = [group["escape"] for group in groups if group["escape"]]
    quoted = any(quote in code for quote in _QUOTES)
    if escapes and (bare or ((quoted or len(escapes) > 1) and max(map(len, escapes)) > 2)):
        raise _error(field, "mixes \\x escapes with plain characters. Write every byte as \\xNN.")
    if len(bare) < len(groups):
        decimal = "," in code and any(len(digits) > 1 and digits.isdigit() for digits in bare)
    else:
        listed = "," in code and ("{" in code or "[" in code) and not quoted
        zero_filled = any(len(digits) > 1 and digits[0] == "0" for digits in bare)
        decimal = listed and "".join(bare).isdigit() and not zero_filled
    if decimal:
        raise _error(field, "lists numbers that may be decimal. Write each byte as 0xNN.")


def _digits(group: re.Match[str], listed: bool, text: str, field: str) -> str:
    digits = group[group.lastgroup or 0].replace("_", "")
    if len(digits) == 1 and (not group["bare"] or (listed and digits.isdigit())):
        return "0" + digits
    if len(digits) % 2:
        raise _error(
            field,
            f"has an odd number of hex digits ({len(digits)}) in the group at "
            f"{place(text, group.start())}. A byte is two digits: look for a lost digit or "
            "leading zero.",
        )
    return digits


def _foreign(text: str, index: int, field: str) -> InputError:
    hint = {"key": _PASSPHRASE, "data": " For text or base64, change the input encoding."}
    return _error(
        field,
        f"is not hex: it has {point_at(text, index)}. "
        f"Give pairs of the digits 0-9 and a-f.{hint.get(field, '')}",
    )


def _error(field: str, what: str) -> InputError:
    return InputError("invalid_hex", field, f"The {noun(field)} {what}")
