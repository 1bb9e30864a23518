"""Known answers in JSON Lines, and checking them on a board in both directions."""

import json
from dataclasses import dataclass
from typing import Any, cast

from speckbox.board import Board
from speckbox.encodings import file_text, parse_hex
from speckbox.errors import InputError
from speckbox.messages import padding
from speckbox.messages.options import Options, declared, fold, unknown_field
from speckbox.messages.plan import find_cipher, make_plan

_ANSWERS = ("plaintext", "ciphertext")
_KINDS = {name: option.kind for name, option in declared(Options).items()}
_FIELDS = (*_KINDS, *_ANSWERS, "source")
_ONE_A_LINE = "Write one JSON object on each line."


@dataclass(frozen=True, repr=False)
class Case:
    """One known answer. `options` are those of decryption, so they hold the tag."""

    options: Options
    plaintext: bytes
    ciphertext: bytes


def case_lines(raw: bytes) -> list[tuple[int, str]]:
    """Each line of a file that is neither blank nor a comment, with its number."""
    lines = []
    # Not `splitlines`, which also breaks at characters that a JSON string may hold.
    for number, line in enumerate(file_text(raw).split("\n"), 1):
        text = line.replace("\ufeff", "").strip()  # Joined files keep their marks.
        if text and not text.startswith(("#", "//", "```")):
            lines.append((number, text))
    if not lines:
        raise InputError("invalid_json", None, f"No cases. {_ONE_A_LINE}")
    first = lines[0][1]
    if first == "{" or first.startswith("["):
        convert = "jq -c ." if first == "{" else "jq -c '.[]'"
        why = "This is JSON, not JSON Lines."
        raise InputError("invalid_json", None, f"{why} {_ONE_A_LINE} `{convert}` converts it.")
    return lines


def parse_case(line: str) -> Case:
    """The case on one line."""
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
    for name in _ANSWERS:
        if name not in fields:
            raise InputError("missing_field", name, f"Add the field {name}.")
    plaintext, ciphertext = (parse_hex(fields.pop(name), name) for name in _ANSWERS)
    return Case(cast(Options, fields), plaintext, ciphertext)


def mismatches(board: Board, case: Case) -> list[str]:
    """How the board's answers differ from the case's; nothing if it passes."""
    plan = make_plan(case.options, decrypt=True)  # Refuses a case that would need a drawn IV.
    untagged = case.options.copy()
    untagged["tag"] = None
    sealed = board.encrypt(case.plaintext, **untagged)
    found = [
        _difference("encrypt: ciphertext", sealed.data, case.ciphertext),
        _difference("encrypt: tag", sealed.tag or b"", plan.expected_tag),
    ]
    expected = case.plaintext
    if plan.padding == "zero":
        expected += padding.filler("zero", len(expected), plan.setup.cipher.block_bytes)
    try:
        opened = board.decrypt(case.ciphertext, **case.options)
    except InputError as error:
        found.append(f"decrypt: {error}")
    else:
        found.append(_difference("decrypt: plaintext", opened.data, expected))
    return [each for each in found if each]


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for spelling, value in pairs:
        name = fold(spelling).replace("-", "_").replace(" ", "_")
        if name in fields:
            raise InputError("invalid_json", name, f"The field {name[:40]!r} is there twice.")
        if value is not None:
            fields[name] = value
    return fields


def _difference(what: str, got: bytes, expected: bytes) -> str | None:
    if got == expected:
        return None
    if len(got) != len(expected):
        return f"{what} has {len(got)} bytes, but the file has {len(expected)}."
    at = next(at for at, (a, b) in enumerate(zip(got, expected, strict=True)) if a != b)
    return f"{what} differs from the file's, first at byte {at + 1} of {len(got)}."
