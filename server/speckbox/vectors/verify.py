"""Checking a file of known answers on a board, whichever format it is in."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from speckbox.board import Board
from speckbox.errors import InputError
from speckbox.vectors import cryptopp, jsonl, nessie, nist
from speckbox.vectors.entries import Defaults, Entry, UnnamedError, UnsupportedError, lines_of
from speckbox_soc.errors import NotOnBoardError

#: `unsupported` is what a published file has and Speckbox lacks. `absent` is a cipher or mode that
#: this board lacks, or one that a file of our own format names and the catalog does not.
Outcome = Literal["passed", "failed", "unsupported", "absent"]

_FORMATS = "JSON Lines, NIST CAVP or lightweight known answers, NESSIE, eSTREAM or Crypto++"


class Verdict(NamedTuple):
    line: int
    #: What the file calls the case, if anything.
    name: str
    outcome: Outcome
    reasons: list[str]


def verify(board: Board, raw: bytes, defaults: Defaults) -> Iterator[Verdict]:
    """The verdict on each case in turn. Raises `InputError` for a file that cannot be checked."""
    return (_judge(board, entry) for entry in _entries(raw, defaults))


def _entries(raw: bytes, defaults: Defaults) -> Iterator[Entry]:
    try:
        lines = lines_of(raw)
    except InputError:
        lines = []
    for reader in (jsonl, nessie, cryptopp, nist):
        if reader.recognises(lines):
            entries: Iterator[Entry] = reader.read(lines, defaults)
            return entries
    why = f"No cases: this is not a vector file in a known format ({_FORMATS})."
    raise InputError("invalid_value", None, why)


def _judge(board: Board, entry: Entry) -> Verdict:
    outcome: Outcome
    try:
        reasons = entry.check(board)
        outcome = "failed" if reasons else "passed"
    except UnnamedError:
        raise
    except UnsupportedError as error:
        outcome, reasons = "unsupported", [str(error)]
    except NotOnBoardError as error:
        outcome, reasons = "absent", [str(error)]
    except InputError as error:
        outcome, reasons = "absent" if error.code == "unknown_cipher" else "failed", [str(error)]
    return Verdict(entry.line, entry.name, outcome, reasons)
