"""Simon in gateware: its key schedule, on the cores that it shares with Simeck."""

from functools import partial
from typing import Any

from speckbox_gateware.ciphers.feistel import feistel_core
from speckbox_gateware.ciphers.feistel.round import Tap
from speckbox_model.ciphers.feistel import FeistelSpec


def feedback(spec: FeistelSpec, tap: Tap) -> Any:
    """The specification's (I + S^-1) multiplied out, so that only stored words are rotated."""
    newest = spec.key_words - 1
    term = tap(newest, -3) ^ tap(newest, -4)
    return term ^ tap(1, 0) ^ tap(1, -1) if spec.key_words == 4 else term


build = partial(feistel_core, feedback)
