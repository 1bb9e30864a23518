"""Trivium in gateware."""

from speckbox_gateware.ciphers.trivium.core import Trivium
from speckbox_model.ciphers.trivium import WIDTHS
from speckbox_model.specs import CipherSpec


def build(spec: CipherSpec, architecture: str) -> Trivium:
    return Trivium(WIDTHS[architecture])
