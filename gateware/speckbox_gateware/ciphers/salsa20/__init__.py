"""Salsa20 in gateware."""

from speckbox_gateware.ciphers.salsa20.core import Salsa20
from speckbox_model.specs import CipherSpec


def build(spec: CipherSpec, architecture: str) -> Salsa20:
    return Salsa20(2 if architecture == "double-round" else 1)
