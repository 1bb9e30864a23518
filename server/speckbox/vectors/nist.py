"""NIST's `Name = value` files: CAVP responses, and the lightweight competition's known answers.

A comment at the top names the test. A case runs from its `Count` to the next, and also has the
fields in square brackets above it, and those between the brackets and their first case.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import cast

from speckbox.board import Board
from speckbox.errors import InputError
from speckbox.messages.options import Options, fold
from speckbox.messages.plan import find_cipher, make_plan
from speckbox.replies import Settings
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
from speckbox_model.modes import ALL_MODES, CMAC

_FIELD = re.compile(r"(\w[\w ]*?)\s*=\s*(.*)")
_COUNT = re.compile(r"count\s*=\s*\d+$", re.IGNORECASE)
_MONTE_CARLO_STEPS = 1000
#: Our name for each field, by those that the files use.
_NAMES = {
    "nonce": "iv",
    **dict.fromkeys(("pt", "payload", "msg", "message"), "plaintext"),
    "ct": "ciphertext",
    **dict.fromkeys(("ad", "adata"), "aad"),
    **dict.fromkeys(("mac", "output"), "tag"),
    "fail": "result",
}
#: The field that each length is of, and how many of its units make a byte.
_LENGTHS = {
    **{"keylen": ("key", 8), "ivlen": ("iv", 8), "ptlen": ("plaintext", 8)},
    **{"aadlen": ("aad", 8), "taglen": ("tag", 8), "klen": ("key", 1), "nlen": ("iv", 1)},
    **{"plen": ("plaintext", 1), "mlen": ("plaintext", 1), "alen": ("aad", 1), "tlen": ("tag", 1)},
}
_BYTES = ("key", "iv", "aad", "plaintext", "ciphertext", "tag")
#: Speckbox's own exports state their settings in brackets.
_KNOWN = (*_BYTES, *_LENGTHS, *Settings.model_fields, "count", "result", "direction")
#: What a title says of the mode, the first that is found.
_TITLES = (
    r"test data for (\w+)",
    r"\b(CCM|CMAC|GCM)(?:\b|Gen|Ver)",
    r"\bAES (Counter)\b",
)
_MODES = {"cfb128": "cfb", "counter": "ctr"}
_LACKED = r"\b(TDES|3DES|XTS|HMAC|KWP?\b|XPN|DRBG|SIV|OCB)"


@dataclass(frozen=True)
class _Subject:
    """What a file tests, as far as its title, its first case and the caller say."""

    defaults: Defaults
    aes: bool = False
    mode: str | None = None
    monte_carlo: bool = False
    #: Where ciphertexts end in a tag of no stated length: that of the first.
    tag_bytes: int = 0
    #: Why none of its cases can be run.
    lack: str | None = None


def recognises(lines: list[Line]) -> bool:
    texts = [text for _, text in uncommented(lines)]
    fields = sum(bool(re.match(r"\[.*\]$|\w+\s*=[\w\s]*$", text)) for text in texts)
    return any(map(_COUNT.match, texts)) and 2 * fields > len(texts)


def read(lines: list[Line], defaults: Defaults) -> Iterator[Entry]:
    for title, body in _parts(lines):
        records = _records(body)
        if not records:
            continue
        subject = _subject(title, defaults, records[0])
        for record in records:
            if subject.lack:  # Its lines may follow other rules, too.
                record.fault = None
            if subject.tag_bytes:
                record.fields.setdefault("tlen", str(subject.tag_bytes))
            yield record.entry(partial(_check, subject))


def _parts(lines: list[Line]) -> list[tuple[str, list[Line]]]:
    """The title and the body of each file that was joined into this one."""
    parts: list[tuple[str, list[Line]]] = [("", [])]
    for number, text in lines:
        title, body = parts[-1]
        if uncommented([(number, text)]):
            body.append((number, text))
        elif not body:
            parts[-1] = (f"{title} {text}", body)
        elif re.match(r"#\s*(CAVS|Known answers)", text):
            parts.append((text, []))
    return parts


def _subject(title: str, defaults: Defaults, first: Record) -> _Subject:
    title = " ".join(title.split())  # Copied from a web page, it has no-break spaces.
    if lacked := re.search(_LACKED, title, re.IGNORECASE):
        return _Subject(defaults, lack=f"Speckbox has no {lacked[1].upper()}.")
    found = next(filter(None, (re.search(each, title, re.IGNORECASE) for each in _TITLES)), None)
    mode = found and _MODES.get(found[1].lower(), found[1].lower())
    if found and mode not in ALL_MODES:
        return _Subject(defaults, lack=f"Speckbox has no mode {found[1]}.")
    if others := first.others(_KNOWN):
        return _Subject(defaults, lack=f"Speckbox has no test with the fields {others}.")
    sealed, plain = (len(first.fields.get(name, "")) // 2 for name in ("ciphertext", "plaintext"))
    unstated = "aad" in first and "tag" not in first and "tlen" not in first
    # NIST's GCM files are of AES, and alone do not say so.
    aes = re.search(r"\bAES|CAVS.*\bGCM", title, re.IGNORECASE)
    monte_carlo = re.search(r"\bMCT\b|Monte", title, re.IGNORECASE)
    return _Subject(defaults, bool(aes), mode, bool(monte_carlo), (sealed - plain) * unstated)


def _records(body: list[Line]) -> list[Record]:
    records: list[Record] = []
    shared: list[dict[str, str]] = []
    group, section = Record(0, ""), Record(0, "")
    case: Record | None = None
    for number, text in body:
        if text.startswith("[") and text.endswith("]"):
            if case:
                group.fields |= section.fields
                case, section = None, Record(number, "")
            section.name += f"{text} "
            parts = [part.strip() for part in text[1:-1].split(",")]
            directions = ("encrypt", "decrypt")
            texts = [f"direction = {p}" if p.lower() in directions else p for p in parts]
        else:
            texts = ["result = fail" if text.lower() == "fail" else text]
        if _COUNT.match(text):
            case = Record(number, f"{text} of {section.name}" if section.name else text)
            case.fault, section.fault = section.fault, None
            records.append(case)
            shared.append(group.fields | section.fields)
        for each in texts:
            if field := _FIELD.fullmatch(each):
                name = field[1].lower()
                (case or section).add(number, _NAMES.get(name, name), field[2])
            else:
                (case or section).spoil(number)
    for record, fields in zip(records, shared, strict=True):
        record.fields = fields | record.fields
    if not case and any(name in section for name in ("plaintext", "ciphertext")):
        section.spoil(section.line, "is followed by a case with no Count")
        records.append(section)
    return records


def _check(subject: _Subject, board: Board, record: Record) -> list[str]:
    if subject.lack:
        raise UnsupportedError(subject.lack)
    if others := record.others(_KNOWN):
        raise InputError("unknown_field", None, f"The other cases have no field {others}.")
    values, forged = _values(record), _is_forged(record)
    options = _options(record, subject, values["key"])
    if options["mode"] == CMAC.name:
        cipher, order = options["cipher"], options.get("byte_order")
        made = board.mac(values["plaintext"], key=values["key"], cipher=cipher, byte_order=order)
        return checks.mac(made, values["tag"], forged=forged)
    options |= {"iv": values.get("iv"), "aad": values.get("aad")}
    if "tag" in values:
        options = checks.with_tag(options, values["tag"])
    if subject.monte_carlo:
        return _monte_carlo(board, record, options)
    if forged:
        return checks.forgery(board, options, values["ciphertext"])
    return checks.both_ways(board, options, values["plaintext"], values["ciphertext"])


class _Values(dict[str, bytes]):
    def __missing__(self, name: str) -> bytes:
        raise InputError("missing_field", name, f"The case has no {name}.")


def _values(record: Record) -> _Values:
    """The case's bytes, with the tag apart, and of the lengths that the file states."""
    values = _Values((name, record.hex(name)) for name in _BYTES if name in record)
    lengths = {name: each for name, each in _LENGTHS.items() if name in record}
    for name, (of, _) in lengths.items():
        if not record.number(name) and values.get(of) == b"\0":  # CCM and CMAC write none so.
            values[of] = b""
    if "aad" in values and "tag" not in values:
        sealed = values["ciphertext"]
        size = record.number("plen") if "plen" in record else len(values["plaintext"])
        values |= {"ciphertext": sealed[:size], "tag": sealed[size:]}
    for name, (of, unit) in lengths.items():
        value = values.get(of, values.get("ciphertext", b""))  # A forgery has no plaintext.
        if len(value) * unit != record.number(name):
            why = f"{name} is {record.number(name)}, but the {of} has {len(value)} bytes."
            raise InputError("wrong_length", of, why)
    return values


def _is_forged(record: Record) -> bool:
    verdict = re.match(r"(p(ass)?|f(ail)?)\b", record.fields.get("result", "p").lower())
    if not verdict:
        raise InputError("invalid_value", "result", "Give the result as Pass or Fail.")
    return verdict[0].startswith("f")


def _options(record: Record, subject: _Subject, key: bytes) -> Options:
    stated = {name: record.text(name) for name in Settings.model_fields if name in record}
    cipher = stated.get("cipher") or (sized("AES", key).id if subject.aes else None)
    if not (cipher := cipher or subject.defaults.cipher):
        raise UnnamedError("cipher", "ascon-aead128" if "aad" in record else "aes128")
    mode = None
    if find_cipher(cipher).modes:
        if not (mode := stated.get("mode") or subject.mode or subject.defaults.mode):
            raise UnnamedError("mode", "gcm" if "aad" in record else "cbc")
        mode = fold(mode)
    return cast(Options, {"padding": "none", **stated, "cipher": cipher, "mode": mode, "key": key})


def _monte_carlo(board: Board, record: Record, options: Options) -> list[str]:
    """AESAVS: one message, whose input is the case's text, the IV, and then its own output."""
    decrypt = record.text("direction").lower() == "decrypt"
    given, answer = ("ciphertext", "plaintext") if decrypt else ("plaintext", "ciphertext")
    setup, first = make_plan(options, decrypt=True).setup, record.hex(given)
    size = (setup.mode and setup.mode.segment_bytes) or setup.cipher.block_bytes
    if not setup.resumable:
        raise UnsupportedError("Speckbox has no Monte Carlo test of this mode.")
    if len(first) != size:
        raise InputError("wrong_length", given, f"The {given} needs {size} bytes.")
    stream = board.decryptor(**options) if decrypt else board.encryptor(**options)
    output, piece, end = b"", first + setup.iv, _MONTE_CARLO_STEPS * size
    while len(output) < end:
        output += (piece := stream.update(piece))
    return checks.compare(f"Monte Carlo: {answer}", output[end - size : end], record.hex(answer))
