"""Ascon-AEAD128 in gateware."""

from speckbox_gateware.ciphers.ascon.core import Ascon
from speckbox_model.specs import CipherSpec


def build(spec: CipherSpec, architecture: str) -> Ascon:
    return Ascon()
