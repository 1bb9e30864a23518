"""Any error as one message."""

import re
import traceback
from pathlib import Path

from speckbox.cli.flags import flag_name
from speckbox.errors import InputError
from speckbox_soc.errors import BoardError


def explain(error: Exception) -> str:
    """What to tell the user in place of a traceback."""
    if isinstance(error, InputError):
        flagged = error.field not in (None, "data", "key")  # Those may have come from a file.
        detail = re.sub(r"\b(key|iv|aad)_encoding\b", r"--\1-encoding", error.detail)
        detail = re.sub(r"\b(tag|counter)_(bytes|offset)\b", r"--\1-\2", detail)
        return f"{flag_name(str(error.field))}: {detail}" if flagged else detail
    if isinstance(error, BoardError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    # A bug. Its text might quote a key, so only its kind and place are told.
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}, line {frame.lineno}"
    return f"Unexpected {type(error).__name__} in {place}. Please report this as a bug."
