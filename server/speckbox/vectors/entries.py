"""What each format's reader gives: entries, each of which can check itself on a board."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from speckbox.board import Board
from speckbox.encodings import file_text, parse_hex
from speckbox.errors import InputError
from speckbox_model.catalog import CATALOG
from speckbox_model.specs import CipherSpec

#: Gives how the board's answers differ from the file's; nothing if the case passes.
Check = Callable[[Board], list[str]]
#: A line's number, and its text.
Line = tuple[int, str]

_SHOWN = 60


class Defaults(NamedTuple):
    """For a file that does not say."""

    cipher: str | None = None
    mode: str | None = None


class Entry(NamedTuple):
    line: int
    #: What the file calls the case, if anything.
    name: str
    check: Check


class UnsupportedError(Exception):
    """A sound case of something that Speckbox lacks. The text says what."""


class UnnamedError(InputError):
    """The file does not say what it is for, so none of it can be checked."""

    def __init__(self, what: str, example: str) -> None:
        fix = f"The file does not name its {what}. Give it, as in --{what} {example}."
        super().__init__("missing_field", what, fix)


@dataclass(repr=False)
class Record:
    """The fields of one case as text, by their names in lower case."""

    line: int
    name: str
    fields: dict[str, str] = field(default_factory=dict)
    #: Why its lines cannot be trusted, if they cannot.
    fault: str | None = None

    def __contains__(self, name: str) -> bool:
        return name in self.fields

    def add(self, number: int, name: str, value: str) -> None:
        if name in self.fields:
            self.spoil(number, f"gives {shown(name)} a second time")
        self.fields[name] = value

    def spoil(self, number: int, why: str = "is not a field") -> None:
        self.fault = self.fault or f"Line {number} {why}. Compare it with the published file."

    def text(self, name: str) -> str:
        if name not in self.fields:
            raise InputError("missing_field", name, f"The case has no field {name}.")
        return self.fields[name]

    def hex(self, name: str) -> bytes:
        return parse_hex(self.text(name), name)

    def number(self, name: str) -> int:
        text = self.text(name)
        try:
            return int(text, 16 if text.lower().startswith("0x") else 10)
        except ValueError:
            raise InputError("invalid_value", name, f"Give {name} as a number.") from None

    def others(self, known: Collection[str]) -> str:
        """The names of its fields that are not `known`, as a list for a message."""
        return shown(", ".join(name for name in self.fields if name not in known))

    def entry(self, check: Callable[[Board, "Record"], list[str]]) -> Entry:
        return Entry(
            self.line, shown(self.name), lambda b: [self.fault] if self.fault else check(b, self)
        )


def lines_of(raw: bytes) -> list[Line]:
    """Each line of a file that is not blank, without the white space around it."""
    # Not `splitlines`, which also breaks at characters that a JSON string may hold.
    lines = file_text(raw).replace("\ufeff", "").split("\n")  # Joined files keep their marks.
    numbered = enumerate(map(str.strip, lines), 1)
    return [(number, text) for number, text in numbered if text and not text.startswith("```")]


def uncommented(lines: Iterable[Line]) -> list[Line]:
    return [(number, text) for number, text in lines if not text.startswith(("#", "//"))]


def shown(text: str) -> str:
    """A file's own words, made fit for a message."""
    return "".join(filter(str.isprintable, " ".join(text.split())))[:_SHOWN]


def sized(family: str, key: bytes, block_bits: int | None = None) -> CipherSpec:
    """The cipher that a file means by a family's name, which leaves the size to the key."""
    specs = [spec for spec in CATALOG.values() if spec.family == family.lower()]
    if not specs:
        raise UnsupportedError(f"Speckbox has no {shown(family)}.")
    for spec in specs:
        if len(key) in spec.key_sizes and block_bits in (None, spec.block_bits):
            return spec
    what = f"{family} with a key of {8 * len(key)} bits"
    what += f" and a block of {block_bits}" if block_bits else ""
    if key and not len(key) % 4 and not (block_bits or 0) % 32:
        raise UnsupportedError(f"Speckbox has no {what}.")
    raise InputError("wrong_length", "key", f"There is no {what}.")
