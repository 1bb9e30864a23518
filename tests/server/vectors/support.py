from collections import Counter

from speckbox.vectors.entries import Defaults
from speckbox.vectors.verify import verify


def verdicts(board, file, *flags):
    return list(verify(board, file.encode() if isinstance(file, str) else file, Defaults(*flags)))


def outcomes(board, file, *flags):
    return Counter(each.outcome for each in verdicts(board, file, *flags))
