"""AES-128 in gateware."""

from speckbox_gateware.ciphers.aes.core import Aes
from speckbox_model.specs import CipherSpec


def build(spec: CipherSpec, architecture: str, *, decrypt: bool) -> Aes:
    return Aes(decrypt=decrypt)
