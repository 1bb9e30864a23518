"""Serpent in gateware."""

from speckbox_gateware.ciphers.serpent.core import Serpent
from speckbox_model.specs import CipherSpec


def build(spec: CipherSpec, architecture: str, *, decrypt: bool) -> Serpent:
    return Serpent(decrypt=decrypt)
