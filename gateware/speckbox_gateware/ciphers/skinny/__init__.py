"""SKINNY in gateware."""

from speckbox_gateware.ciphers.skinny.parallel import ParallelSkinny
from speckbox_gateware.ciphers.skinny.reversible import ReversibleSkinny
from speckbox_gateware.ciphers.skinny.serial import SerialSkinny
from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_model.specs import CipherSpec


def build(spec: CipherSpec, architecture: str, *, decrypt: bool = False) -> NarrowCore:
    if architecture == "serial":
        return SerialSkinny(spec)
    return ReversibleSkinny(spec) if decrypt else ParallelSkinny(spec)
