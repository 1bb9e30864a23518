"""Simeck in gateware: its key schedule, on the cores that it shares with Simon."""

from functools import partial
from typing import Any

from speckbox_gateware.ciphers.feistel import feistel_core
from speckbox_gateware.ciphers.feistel.round import Tap, round_function
from speckbox_model.ciphers.feistel import FeistelSpec


def feedback(spec: FeistelSpec, tap: Tap) -> Any:
    """The key schedule reuses the round function."""
    return round_function(spec, tap, 1)


build = partial(feistel_core, feedback)
