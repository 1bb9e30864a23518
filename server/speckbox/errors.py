"""What a caller can get wrong. No message holds a key or any of the data."""

from dataclasses import dataclass
from typing import Literal

InputCode = Literal[
    "unknown_field",
    "missing_field",
    "unused_field",
    "invalid_value",
    "unknown_cipher",
    "unsupported_mode",
    "invalid_json",
    "invalid_form",
    "invalid_hex",
    "invalid_base64",
    "invalid_text",
    "wrong_length",
    "partial_block",
    "bad_padding",
    "bad_tag",
    "not_text",
    "invalid_envelope",
    "unsupported_envelope",
    "damaged_envelope",
    "wrong_secret",
    "too_large",
    "out_of_memory",
]


_NOUNS = {"iv": "IV", "aad": "associated data"}


def noun(field: str) -> str:
    """What people call a field."""
    return _NOUNS.get(field, field)


class InputError(ValueError):
    """Input that cannot be used: a stable `code`, the `field` at fault, and the fix."""

    def __init__(self, code: InputCode, field: str | None, detail: str) -> None:
        super().__init__(code, field, detail)
        self.code: InputCode = code
        self.field = field
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


@dataclass(frozen=True)
class Notice:
    """A warning that comes with a result."""

    code: str
    detail: str
