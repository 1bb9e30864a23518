"""Why another tool's bytes differ: the model searches, and the board confirms."""

from speckbox.mismatch.question import Question
from speckbox.mismatch.report import Finding, MismatchReply, confirm
from speckbox.mismatch.search import search

__all__ = ["Finding", "MismatchReply", "Question", "confirm", "search"]
