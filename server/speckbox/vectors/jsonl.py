"""Speckbox's own format: JSON Lines, with the fields of the REST API."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any, cast

from speckbox.board import Board
from speckbox.encodings import parse_hex
from speckbox.errors import InputError
from speckbox.messages.options import MacOptions, Options, declared, fold, unknown_field
from speckbox.messages.plan import find_cipher
from speckbox.vectors import checks
from speckbox.vectors.entries import Defaults, Entry, Line, uncommented
from speckbox_model.modes import CMAC

_KINDS = {name: option.kind for name, option in declared(Options).items()}
_FIELDS = (*_KINDS, "plaintext", "ciphertext", "source")
_MAC_FIELDS = (*declared(MacOptions), "plaintext")
_ONE_A_LINE = "Write one JSON object on each line."


def recognises(lines: list[Line]) -> bool:
    texts = [text for _, text in uncommented(lines)]
    objects = sum(text.startswith("{") for text in texts)
    return bool(texts and (re.match(r"\{|\[\s*(\{|$)", texts[0]) or 2 * objects >= len(texts)))


def read(lines: list[Line], defaults: Defaults) -> Iterator[Entry]:
    lines = uncommented(lines)
    first = lines[0][1]
    if first == "{" or first.startswith("["):
        convert = "jq -c ." if first == "{" else "jq -c '.[]'"
        why = "This is JSON, not JSON Lines."
        raise InputError("invalid_json", None, f"{why} {_ONE_A_LINE} `{convert}` converts it.")
    return (Entry(number, "", partial(_check, text, defaults)) for number, text in lines)


def _check(line: str, defaults: Defaults, board: Board) -> list[str]:
    fields = _parse(line)
    if defaults.cipher:
        fields.setdefault("cipher", defaults.cipher)
    if defaults.mode and find_cipher(fields.get("cipher")).modes:
        fields.setdefault("mode", defaults.mode)
    if fold(fields.get("mode", "")) == CMAC.name:
        del fields["mode"]
        return _check_mac(board, fields)
    _require(fields, "plaintext", "ciphertext")
    texts = [parse_hex(fields.pop(name), name) for name in ("plaintext", "ciphertext")]
    return checks.both_ways(board, cast(Options, fields), *texts)


def _check_mac(board: Board, fields: dict[str, Any]) -> list[str]:
    _require(fields, "plaintext", "tag")
    for name in fields:
        if name not in _MAC_FIELDS:
            raise InputError("unused_field", name, f"A MAC has no use for {name}: leave it out.")
    message = parse_hex(fields.pop("plaintext"), "plaintext")
    right = checks.accepts(lambda: board.mac(message, **fields))
    return [] if right else ["MAC differs from the file's."]


def _require(fields: dict[str, Any], *names: str) -> None:
    for name in names:
        if name not in fields:
            raise InputError("missing_field", name, f"Add the field {name}.")


def _parse(line: str) -> dict[str, Any]:
    try:
        fields = json.loads(line, object_pairs_hook=_fields)
    except InputError:
        raise
    except json.JSONDecodeError as error:
        why = f"Not a case: the JSON breaks at position {error.colno}."
        raise InputError("invalid_json", None, f"{why} {_ONE_A_LINE}") from None
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise InputError("invalid_json", None, f"Not a case. {_ONE_A_LINE}")
    fields.pop("source", None)
    if isinstance(fields.get("cipher"), str):
        find_cipher(fields["cipher"])  # First, as an unknown cipher may have unknown fields.
    for name, value in fields.items():
        if name not in _FIELDS:
            raise unknown_field(name, _FIELDS)
        if type(value) is not (kind := _KINDS.get(name, str)):
            form = "string" if kind is str else "number"
            raise InputError("invalid_value", name, f"Give {name} as a JSON {form}.")
    return fields


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for spelling, value in pairs:
        name = fold(spelling).replace("-", "_").replace(" ", "_")
        if name in fields:
            raise InputError("invalid_json", name, f"The field {name[:40]!r} is there twice.")
        if value is not None:
            fields[name] = value
    return fields
