"""Crypto++'s test data: `Name: value` lines. Each `Test` takes the last value of every field."""

import re
from collections.abc import Iterator

from speckbox.board import Board
from speckbox.encodings import parse_hex, utf8_bytes
from speckbox.errors import InputError
from speckbox.messages.options import Options
from speckbox.messages.plan import find_cipher
from speckbox.messages.presets import with_preset
from speckbox.messages.stream import MAX_TAGGED_BYTES
from speckbox.vectors import checks
from speckbox.vectors.entries import (
    Defaults,
    Entry,
    Line,
    Record,
    UnsupportedError,
    shown,
    sized,
    uncommented,
)
from speckbox_model.catalog import CATALOG
from speckbox_model.modes import ALL_MODES, CMAC
from speckbox_model.setup import iv_size, tag_size
from speckbox_model.specs import CipherSpec

_FIELD = re.compile(r"(\w+)\s*:\s*(.*)")
_TOKEN = re.compile(r'(?:r(\d{1,9})\s+)?(?:"([^"]*)"|(\S+))')
#: `SPECK-64/CTR`, `Salsa20` or `CMAC(AES)`.
_NAME = re.compile(r"(?P<mac>CMAC\()?(?P<family>\w+)(?:-(?P<bits>\d{1,4}))?(?:\)|/(?P<mode>\w+))?")
_KNOWN = (
    *("algorithmtype", "name", "source", "comment", "test", "slowtest", "key", "iv", "header"),
    *("plaintext", "ciphertext", "ciphertextxordigest", "message", "mac"),
    *("feedbacksize", "rounds", "seek", "seek64"),
)
_MAC_TESTS = ("verify", "verifytruncated", "notverify")
_CIPHER_TESTS = ("encrypt", "resync", "decryptmatch", "encryptxordigest", "notverify")


def recognises(lines: list[Line]) -> bool:
    return any(re.match(r"AlgorithmType\s*:\s*\w+$", text, re.IGNORECASE) for _, text in lines)


def read(lines: list[Line], _defaults: Defaults) -> Iterator[Entry]:
    """Every section names its cipher and mode."""
    earlier: dict[str, str] = {}
    case, count = Record(0, ""), 0
    for number, text in _joined(uncommented(lines)):
        case.line = case.line or number
        if not (field := _FIELD.fullmatch(text)):
            case.spoil(number)
            continue
        case.fields[field[1].lower()] = field[2]
        if "test" in case:
            if "algorithmtype" in case:
                earlier, count = {}, 0
            earlier = case.fields = earlier | case.fields
            count += 1
            case.name = f"test {count} of {earlier.get('name', 'its section')}"
            yield case.entry(_check)
            case = Record(0, "")
    if case.fault or case.others(("source", "comment")):
        case.spoil(case.line, "is followed by no Test")
        yield case.entry(_check)


def _joined(lines: list[Line]) -> Iterator[Line]:
    """Without comments, and with the lines that a backslash continues made one."""
    start, parts = 0, []
    for number, text in lines:
        code = re.sub(r'("[^"]*")|#.*', lambda found: found[1] or "", text).rstrip()
        start = start or number
        parts.append(code.removesuffix("\\"))
        if not (code.endswith("\\") or text.endswith("\\")) or number == lines[-1][0]:
            yield start, "".join(parts)
            start, parts = 0, []


def _bytes(record: Record, name: str) -> bytes:
    """Hex and quoted text, either of which `r8` before it repeats. A field left out is empty."""
    value = bytearray()
    for times, text, digits in _TOKEN.findall(record.fields.get(name, "")):
        whole = digits[: len(digits) // 2 * 2] or digits  # Crypto++'s own aes.txt has a digit over.
        part = parse_hex(whole, name) if digits else utf8_bytes(text, name)
        if len(value) + len(part) * int(times or 1) > MAX_TAGGED_BYTES:
            raise UnsupportedError("Speckbox takes no field of over 4 MiB.")
        value += part * int(times or 1)
    return bytes(value)


def _check(board: Board, record: Record) -> list[str]:
    spec, mode = _algorithm(record)
    if others := record.others(_KNOWN):
        raise UnsupportedError(f"Speckbox has no test with the fields {others}.")
    test, tests = record.text("test").lower(), _MAC_TESTS if mode == CMAC.name else _CIPHER_TESTS
    if test not in tests:
        raise InputError("invalid_value", "test", f"The test is none of {', '.join(tests)}.")
    given = Options(cipher=spec.id, mode=mode, key=_bytes(record, "key"))
    check = _check_mac if mode == CMAC.name else _check_cipher
    return check(board, record, test, with_preset(given, "cryptopp"))


def _check_mac(board: Board, record: Record, test: str, options: Options) -> list[str]:
    key, cipher, order = options["key"], options["cipher"], options.get("byte_order")
    made = board.mac(_bytes(record, "message"), key=key, cipher=cipher, byte_order=order)
    if test == "verify":
        return checks.compare("MAC", made, _bytes(record, "mac"))
    return checks.mac(made, _bytes(record, "mac"), forged=test == "notverify")


def _check_cipher(board: Board, record: Record, test: str, options: Options) -> list[str]:
    spec, mode = find_cipher(options["cipher"]), ALL_MODES.get(options["mode"] or "")
    options |= {"padding": "none", "iv": _bytes(record, "iv") if iv_size(spec, mode) else None}
    plaintext, ciphertext = _bytes(record, "plaintext"), _bytes(record, "ciphertext")
    if tag_size(spec, mode):
        if not (tag := _bytes(record, "mac")):  # It ends the ciphertext.
            ciphertext, tag = ciphertext[: len(plaintext)], ciphertext[len(plaintext) :]
        options = checks.with_tag({**options, "aad": _bytes(record, "header")}, tag)
    elif not plaintext:
        raise InputError("missing_field", "plaintext", "The case has no plaintext.")
    if test == "notverify":
        return checks.forgery(board, options, ciphertext)
    seek = next((record.number(name) for name in ("seek64", "seek") if name in record), 0)
    if not 0 <= seek <= MAX_TAGGED_BYTES:
        raise UnsupportedError("Speckbox does not seek past 4 MiB of keystream.")
    if not seek and test != "encryptxordigest":
        return checks.both_ways(board, options, plaintext, ciphertext)
    sealed = board.encrypt(bytes(seek) + plaintext, **options).data[seek:]
    if test == "encryptxordigest":
        digest = _bytes(record, "ciphertextxordigest")
        return checks.compare("XOR digest", checks.xor_digest(sealed), digest)
    return checks.compare("encrypt: ciphertext", sealed, ciphertext)


def _algorithm(record: Record) -> tuple[CipherSpec, str | None]:
    name = record.text("name")
    if record.text("algorithmtype").lower() == "filelist":
        raise UnsupportedError("This only lists other files: give those.")
    found = _NAME.fullmatch(name.upper())
    if not found or all(spec.family != found["family"].lower() for spec in CATALOG.values()):
        raise UnsupportedError(f"Speckbox has no {shown(name)}.")
    mode = CMAC.name if found["mac"] else found["mode"] and found["mode"].lower()
    if mode not in (None, *ALL_MODES):
        raise UnsupportedError(f"Speckbox has no {shown(name)}.")
    spec = sized(found["family"], _bytes(record, "key"), int(found["bits"] or 0) or None)
    if "rounds" in record and record.number("rounds") != spec.rounds:
        raise UnsupportedError(f"Speckbox has no {spec.name} of {record.number('rounds')} rounds.")
    feedback = record.number("feedbacksize") if mode == "cfb" and "feedbacksize" in record else 0
    if feedback not in (0, 1, spec.block_bytes):
        raise UnsupportedError(f"Speckbox has no CFB that feeds back {feedback} bytes.")
    return spec, "cfb8" if feedback == 1 else mode
