"""Bytes as one literal, or a few in a row: C and Python strings, Verilog and VHDL."""

import re

from speckbox.encodings.arrays import check_size
from speckbox.encodings.source import HEX, NotBytesError, Source
from speckbox.encodings.text import Reading

_MIXED = "Write every byte as \\xNN."
# Printable ASCII but for quotes and the backslash; or an escape.
_PYTHON_CHARACTERS = (
    rf"""[ !#-&(-\[\]-~]++|\\(?:[\\'"abfnrtv]|x{HEX}{{2}}|[0-3][0-7]{{2}}|[0-7]{{1,2}}+(?![0-7]))"""
)
_HEX_TEXT = re.compile(rf"(?:{HEX}{{2}}[ :-]?)++")


def python_bytes(source: Source) -> Reading | None:
    r"""`b'\xc4\x1f\nA'`"""
    if not source.opens_with(r"""[\s(\[]*+[bB]["']"""):
        return None

    def convert(found: re.Match[str]) -> bytes:
        body = found["body"]
        if not found["closed"]:
            what = "a character or an escape that Python's bytes cannot hold, or no closing quote,"
            raise source.refuse(what, found.end(), "Copy all of the literal, as `repr` gives it.")
        if _HEX_TEXT.fullmatch(body):
            raise NotBytesError(
                "is a Python bytes literal of hex digits, which may mean those digits or their "
                "characters. For hex, remove the b; for characters, give them as text."
            )
        return body.encode().decode("unicode_escape").encode("latin-1")

    literal = (
        rf"""[bB]?(?P<quote>["'])(?P<body>(?:{_PYTHON_CHARACTERS}|(?!(?P=quote))["'])*+)"""
        "(?P<closed>(?P=quote))?"
    )
    gap = r"(?:[\s()\[\],;\\\ufeff]++|#[^\n\r]*+)*+"
    return Reading(source.values(gap, literal, convert, source.text)[0], "Python bytes")


def escapes(source: Source) -> Reading | None:
    r"""`\xab\xcd`, in quotes or not."""
    if not source.search(r"\\[xX]") or source.search(f"0[xX]{HEX}"):
        return None
    quoted = source.opens_with(r"""[\s{\[(]*+["']""")
    if whole := source.opens_with(rf"\\[xX]((?:{HEX}{{2}})++)\s*+\Z"):
        return Reading(bytes.fromhex(whole[1]), "\\x escapes")
    # In a string, and among escapes that touch, punctuation is data too.
    escape = rf"\\[xX]{HEX}{{1,2}}+"
    mixed = source.search(rf"{escape}(?=\w)")
    if quoted:
        mixed = mixed or source.search(rf"""{escape}(?=[^"'\\])""")
        mixed = mixed or source.opens_with(r"""[\s{\[(]*+["'](?=[^"'\\])""")
    elif source.search(rf"{escape}\\"):
        mixed = mixed or source.search(rf"{escape}(?=[,;:._|-]++\\)")
    if mixed:
        raise source.refuse("a plain character among \\x escapes", mixed.end(), _MIXED)
    gap = r"""[\s,;{}\[\]()"'`]*+""" if quoted else r"""[\s,;:._|{}\[\]()"'`-]*+"""
    data, count = source.values(gap, escape, lambda found: bytes([int(found["value"][2:], 16)]))
    if count % 2 or source.declared_size != count + 1:  # A C string's size may count its end.
        check_size(source, count)
    return Reading(data, "\\x escapes")


def verilog(source: Source) -> Reading | None:
    """`32'h1f`, `{8'hc4, 8'h1f}`"""
    if not source.opens_with(r"""[\s{\[('"`]*+\d++ ?'[sS]?[hHbBdDoO]"""):
        return None

    def convert(found: re.Match[str]) -> bytes:
        at, (size, spare) = found.start("value"), divmod(int(found["bits"]), 8)
        if found["base"] not in "hH":
            raise source.refuse("a Verilog literal that is not in hex", at, "Write it with 'h.")
        if spare or not size:
            fix = "Give it a size that is a multiple of 8."
            raise source.refuse("a Verilog literal that is not whole bytes", at, fix)
        digits = found["digits"].encode().translate(None, b"_ \t\r\n")
        spaced = len(digits) + found["digits"].count("_") < len(found["digits"])
        if len(digits.lstrip(b"0")) > 2 * size or (spaced and len(digits) != 2 * size):
            what = f"{len(digits)} digits in a Verilog literal of {8 * size} bits"
            raise source.refuse(what, at, "Correct the digits or the size.")
        return int(digits, 16).to_bytes(size)

    literal = (
        r"(?P<bits>[0-9]{1,6}) ?'[sS]?(?P<base>[hHbBdDoO]) *+"
        rf"(?P<digits>{HEX}++(?:[_ \t\r\n]++{HEX}++(?! ?'[sShH]))*+)"
    )
    data, _ = source.values(r"""[\s,;{}\[\]()'"`]*+""", literal, convert)
    return Reading(data, "Verilog literal")


def vhdl(source: Source) -> Reading | None:
    """`X"C41F_0A9E"`, `(x"c4", x"1f")`"""
    if not source.opens_with(r'[\s(]*+[xX]"'):
        return None

    def convert(found: re.Match[str]) -> bytes:
        if not found["closed"]:
            if found.end() < len(source.code):
                raise source.stray(found.end())
            raise source.refuse("no closing quote", found.end(), "Copy all of the literal.")
        digits = found["digits"].replace("_", "")
        if len(digits) % 2:
            raise source.odd(len(digits), found.start("digits"))
        return bytes.fromhex(digits)

    literal = r'[xX]"(?P<digits>[0-9a-fA-F_]*+)(?P<closed>")?'
    data, _ = source.values(r"(?:[\s,;&()]++|--[^\n\r]*+)*+", literal, convert)
    return Reading(data, "VHDL literal")
