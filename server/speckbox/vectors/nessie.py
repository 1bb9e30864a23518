"""The test vectors of NESSIE, for block ciphers, and of eSTREAM, which took over their layout."""

import re
from collections.abc import Iterator
from functools import partial

from speckbox.board import Board
from speckbox.errors import InputError
from speckbox.messages.options import Options
from speckbox.messages.plan import find_cipher
from speckbox.messages.stream import MAX_TAGGED_BYTES
from speckbox.vectors import checks
from speckbox.vectors.entries import (
    Defaults,
    Entry,
    Line,
    Record,
    UnnamedError,
    UnsupportedError,
    sized,
    uncommented,
)
from speckbox_model.catalog import CATALOG
from speckbox_model.specs import CipherSpec, StreamSpec

_CASE = re.compile(r"(Set\s+\d+,\s*vector#\s*\d+):", re.IGNORECASE)
_HEADING = re.compile(r"(primitive name|(?:key|block|iv|mac) size):\s*(.+?)(?: bits)?", re.I)
_FIELD = re.compile(r"(\w[^=]*?)\s*=\s*(.*)")
_PROSE = re.compile(r"[*=(]|Test vectors|End of test vectors|[\w ]+:", re.IGNORECASE)
_STREAM = re.compile(r"stream\[(\d{1,9})\.\.(\d{1,9})\]")
_ITERATED = re.compile(r"iterated (\d{1,5}) times")
_OTHER_NAMES = {"rijndael": "AES", "salsa20/20": "Salsa20"}
_SIZES = ("key size", "block size", "iv size", "mac size", "primitive name")


def recognises(lines: list[Line]) -> bool:
    return any(_CASE.fullmatch(text) for _, text in lines)


def read(lines: list[Line], defaults: Defaults) -> Iterator[Entry]:
    """A file may hold several primitives or sizes, each under headings of its own."""
    records: list[Record] = []
    headings: dict[str, str] = {}
    case: Record | None = None
    last = ""  # The field that a line of digits continues.
    for number, text in uncommented(lines):
        if named := _CASE.fullmatch(text):
            records.append(case := Record(number, named[1], headings.copy()))
            last = ""
        elif heading := _HEADING.fullmatch(text):
            kept = {} if heading[1].lower() == "primitive name" else headings
            headings, case = kept | {heading[1].lower(): heading[2]}, None
        elif field := _FIELD.fullmatch(text):
            if case is None:
                records.append(case := Record(number, ""))
                case.spoil(number, "is a field outside any vector")
            case.add(number, last := field[1].lower(), field[2])
        elif _PROSE.match(text):
            case = None
        elif case and last:
            case.fields[last] += text
        elif case:
            case.spoil(number)
    return (each.entry(partial(_check, defaults)) for each in records)


def _check(defaults: Defaults, board: Board, record: Record) -> list[str]:
    spec = _cipher(record, defaults)
    for name in ("key", "iv", "mac"):
        if (size := f"{name} size") in record and record.number(size) != 8 * len(record.hex(name)):
            raise InputError("wrong_length", name, f"The {name} is not of the file's {size}.")
    options = Options(cipher=spec.id, key=record.hex("key"))
    if isinstance(spec, StreamSpec):
        return _check_stream(board, record, spec, options)
    return _check_block(board, record, options)


def _cipher(record: Record, defaults: Defaults) -> CipherSpec:
    if "primitive name" not in record:
        if not defaults.cipher:
            raise UnnamedError("cipher", "serpent128")
        return find_cipher(defaults.cipher)
    name = record.text("primitive name")
    name = _OTHER_NAMES.get(name.lower(), name)
    if not any(spec.family == name.lower() for spec in CATALOG.values()):
        return sized(name, b"")  # Which says so, even of a hash, that has no key.
    block_bits = record.number("block size") if "block size" in record else None
    return sized(name, record.hex("key"), block_bits)


def _check_block(board: Board, record: Record, options: Options) -> list[str]:
    if any(name.startswith("iterated 10^") for name in record.fields):
        raise UnsupportedError("Each of these millions of iterations needs a key of its own.")
    iterated = {name: int(found[1]) for name in record.fields if (found := _ITERATED.match(name))}
    _refuse_others(record, "plain", "cipher", "decrypted", "encrypted", *iterated)
    plain, cipher = record.hex("plain"), record.hex("cipher")
    faults = checks.both_ways(board, {**options, "mode": "ecb", "padding": "none"}, plain, cipher)
    for name, value in (("decrypted", plain), ("encrypted", cipher)):
        if name in record:
            faults += checks.compare(name, value, record.hex(name))
    if iterated and not faults:
        # OFB's keystream is the IV, encrypted again and again.
        size, chain = len(plain), options | Options(mode="ofb", iv=plain)
        blocks = board.encrypt(bytes(size * max(iterated.values())), **chain).data
        for name, times in iterated.items():
            faults += checks.compare(name, blocks[: size * times][-size:], record.hex(name))
    return faults


def _check_stream(board: Board, record: Record, spec: StreamSpec, options: Options) -> list[str]:
    options["iv"] = iv = record.hex("iv")
    if "iv size" in record and len(iv) != spec.nonce_bytes:
        raise UnsupportedError(f"Speckbox has no {spec.name} with an IV of {8 * len(iv)} bits.")
    if spec.tag_bytes:
        options["aad"] = record.hex("aad") if "aad" in record else b""
    tagged = checks.with_tag(options, record.hex("mac")) if spec.tag_bytes else options
    if "plaintext" in record:
        _refuse_others(record, "iv", "aad", "mac", "plaintext", "ciphertext")
        return checks.both_ways(board, tagged, record.hex("plaintext"), record.hex("ciphertext"))
    spans = {
        name: slice(int(found[1]), int(found[2]) + 1)
        for name in record.fields
        if (found := _STREAM.fullmatch(name))
    }
    _refuse_others(record, "iv", "xor-digest", *["mac"] * bool(spec.tag_bytes), *spans)
    # The last span ends the stream.
    length = max((span.stop for span in spans.values()), default=0)
    if not 0 < length <= MAX_TAGGED_BYTES:
        raise InputError("wrong_length", None, "The case has no stream of up to 4 MiB.")
    made = board.encrypt(bytes(length), **options)
    answers = {name: made.data[span] for name, span in spans.items()}
    answers["xor-digest"] = checks.xor_digest(made.data)
    answers |= {"mac": made.tag} if made.tag else {}
    return [f for name, got in answers.items() for f in checks.compare(name, got, record.hex(name))]


def _refuse_others(record: Record, *known: str) -> None:
    if others := record.others(("key", *_SIZES, *known)):
        raise InputError("unknown_field", None, f"The format has no field {others}.")
