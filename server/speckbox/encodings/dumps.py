"""Hex dumps: rows of an offset, bytes, and perhaps the same bytes as text.

The offsets and the text are checked against the bytes, so a lost row or a swapped word shows.
"""

import re

from speckbox.encodings.source import (
    HEX,
    MAX_IMPLIED_BYTES,
    NotBytesError,
    Source,
    too_much_implied,
)
from speckbox.encodings.text import Reading

_ROW = re.compile(
    rf"""\s*+ (?: (?P<repeat>\*) (?=\s)
                | (?: `{{3}} | \# | // ) [^\n\r]*+
                | (?P<prefix>0[xX])?+ (?P<offset>{HEX}{{2,16}}+)
                  (?: \ < [^\n\r]{{1,200}}? > (?=:) )?
                  (?P<mark> :[ \t]*+ | \ -\ (?=\S) | \ \|\ (?=\w\w\ \w) | [ \t]++ | (?![^\n\r]) )
                  (?P<body>[^\n\r]*+) )""",
    re.VERBOSE,
)
_BYTE = rf"{HEX}{{2}}(?![^\s-])"
# The ways in which a row's bytes are set out, each up to the gap before the text.
_LAYOUTS = [
    re.compile(layout)
    for layout in (
        rf"{_BYTE}(?:[ \t-]{_BYTE})*+",
        rf"{HEX}{{4}}(?!\S)(?: {HEX}{{4}}(?!\S))*+(?: {_BYTE})?",
        rf"0x{_BYTE}(?:[ \t]++0x{_BYTE})*+",
        rf"{_BYTE}(?: {_BYTE}){{7}} (?:- | ){{1,2}}{_BYTE}(?: {_BYTE}){{0,7}}",
        rf"{_BYTE} {_BYTE}(?:(?: {{1,3}}|\t){_BYTE})*+",
    )
]
_GROUPS = re.compile(
    rf"(?:0[xX])?+(?P<first>{HEX}{{2,}}+)(?:\s*+\Z|\s++(?:#|/[/*])|(?P<gap>[ \t]++)[^\s-])"
)
_AS_TEXT = bytes(byte if 0x20 <= byte < 0x7F else ord(".") for byte in range(256))
_AGAIN = "Dump single bytes, as `xxd`, `od -t x1` or gdb's `x/16xb` does, and copy whole rows."


def dump(source: Source) -> Reading | None:
    """The output of xxd, hexdump -C, od, tcpdump, gdb, Wireshark and their like."""
    opening = source.opens_with(r"""(?:```\w*+)?[\s"'`{\[(]*+""")
    first = _ROW.match(source.plain, opening.end()) if opening else None
    if first is None or not first["offset"] or not _is_dump(source, first):
        return None
    radix, data, row = _radix(first), bytearray(), b""
    origin, at, repeating = int(first["offset"], radix), first.start(), False
    while found := _ROW.match(source.plain, at):
        at = found.end()
        repeating |= bool(found["repeat"])
        if not found["offset"]:
            continue
        missing = _offset(found, radix) - origin - len(data)
        if repeating and row and missing > 0 and missing % len(row) == 0:
            if len(data) + missing > at + MAX_IMPLIED_BYTES:
                raise too_much_implied()
            data += row * (missing // len(row))
        elif missing or repeating:
            what = "an offset that does not follow from the rows before it"
            raise source.refuse(what, found.start("offset"), _AGAIN)
        row, repeating = _row_bytes(source, found), False
        data += row
    if rest := source.plain[at:].lstrip():
        raise source.refuse(
            "a line that is no row of its dump", len(source.plain) - len(rest), _AGAIN
        )
    if repeating:
        raise NotBytesError(f"is a dump that ends at a `*`, which hides its length. {_AGAIN}")
    return Reading(bytes(data), _name(first))


def _is_dump(source: Source, row: re.Match[str]) -> bool:
    """Whether the first group is an offset, and not data. If it may be either, that is an error."""
    groups = _GROUPS.match(row["body"])
    if groups is None:
        return False
    offset, mark, width, gap = row["offset"], row["mark"], len(groups["first"]), groups["gap"]
    wider = len(offset) > max(width, 3)
    rounded = offset.startswith("00") and offset.endswith("0")
    set_off = len(mark.expandtabs()) > len((gap or mark[:1]).expandtabs())
    step = _counted_step(source, row)
    if ":" in mark:  # But for `ab:cdef` and `ab: cd`.
        possible = bool(gap and wider) if mark == ":" else bool(gap or len(offset) + width > 4)
        address = bool(row["prefix"] and len(offset) > 3) or (wider and len(offset) in (8, 16))
        certain = possible and (step or rounded or address or _has_text(row["body"]))
    elif width == 2:
        certain = wider and (step or (rounded and set_off) or _has_text(row["body"]))
        address = len(offset) in (8, 16) and bool(set_off or row["prefix"])
        possible = wider and (rounded or address or (set_off and offset.endswith("0")))
    else:  # Words, with nothing to mark an offset: `0000 c41f` is data.
        certain = False
        column = len(offset) != width and _next_offset(source, row) is not None
        possible = bool(rounded and (column or (set_off and gap)))
        possible = possible or step >= (1 if wider else 8) or _has_text(row["body"])
    if certain or (rounded and _radix(row) == 8):
        return True
    if possible:
        fix = f"If it is data, join it to the next group; if not, remove it. {_AGAIN}"
        raise source.refuse("a group that may be an offset or a label", row.start("offset"), fix)
    return False


def _counted_step(source: Source, row: re.Match[str]) -> int:
    """The bytes in this row, if the next row's first group is greater by just so much; else 0."""
    following = _next_offset(source, row)
    if following is None:
        return 0
    step = following - _offset(row, _radix(row))
    cells = _cells(row["body"].rstrip())
    return step if step == (len(cells[0]) if cells else len(_digits(row["body"])) // 2) else 0


def _next_offset(source: Source, row: re.Match[str]) -> int | None:
    following = _ROW.match(source.plain, row.end())
    if following and len(following["offset"] or "") == len(row["offset"]):
        return _offset(following, _radix(row))
    return None


def _radix(row: re.Match[str]) -> int:
    """od counts in seven octal digits."""
    return 8 if re.fullmatch("[0-7]{7}", row["offset"]) and row["mark"].isspace() else 16


def _offset(row: re.Match[str], radix: int) -> int:
    try:
        return int(row["offset"], radix)
    except ValueError:
        return -1


def _row_bytes(source: Source, row: re.Match[str]) -> bytes:
    body = row["body"].rstrip()
    cells = _cells(body) if body else (b"", "")
    if cells is None or (body and _only_looks_like_bytes(row)):
        what = "a row that is not single bytes in hex, or whose text does not match them,"
        raise source.refuse(what, row.start("body"), _AGAIN)
    return cells[0]


def _only_looks_like_bytes(row: re.Match[str]) -> bool:
    mark, body = row["mark"], row["body"]
    if body.startswith("0x"):
        return False
    if body[2:3].strip():  # Swapped words: hexdump's and `od -x`'s, or `xxd -e`'s, set right.
        return ":" not in mark or mark.startswith(":     ")
    od_decimals = len(row["offset"]) == 7 and mark.startswith("  ")
    gdb_decimals = bool(row["prefix"]) and mark == ":\t" and " " not in body.rstrip()
    return od_decimals or gdb_decimals


def _cells(body: str) -> tuple[bytes, str] | None:
    """A row's bytes and its text, in the first layout under which the two agree."""
    for layout in _LAYOUTS:
        if cells := layout.match(body):
            data, text = bytes.fromhex(_digits(cells[0])), body[cells.end() :]
            if not text:
                return data, text
            # Tools differ in how they frame and space the text, and show a space or another byte.
            printed = "".join(text.split()).replace("\u00b7", ".")
            spaced = data.translate(_AS_TEXT).decode()
            shown = spaced.replace(" ", "")
            if printed in (shown, f"|{shown}|", f">{shown}<", spaced.replace(" ", ".")):
                return data, text
    return None


def _has_text(body: str) -> bool:
    data, text = _cells(body.rstrip()) or (b"", "")
    return len(data) > 1 and text.startswith("  ")


def _digits(cells: str) -> str:
    return cells.replace("0x", "").replace("-", "").replace(" ", "").replace("\t", "")


def _name(row: re.Match[str]) -> str:
    body, colon = row["body"].rstrip(), ":" in row["mark"]
    signs = {
        "gdb dump": colon and body.startswith("0x"),
        "tcpdump dump": colon and row["prefix"] and len(row["offset"]) == 4,
        "xxd dump": colon and not row["prefix"] and len(row["offset"]) == 8,
        "od dump": not colon and (_radix(row) == 8 or body.endswith("<")),
        "hexdump -C dump": not colon and body.endswith("|"),
    }
    return next((name for name, seen in signs.items() if seen), "hex dump")
