"""SPECK in gateware."""

from speckbox_gateware.ciphers.speck.folded import FoldedSpeck
from speckbox_gateware.ciphers.speck.ring import RingSpeck
from speckbox_gateware.ciphers.speck.unrolled import UnrolledSpeck
from speckbox_gateware.interfaces import BlockCore
from speckbox_model.ciphers.speck import SpeckSpec


def build(spec: SpeckSpec, architecture: str, *, decrypt: bool, stages: int) -> BlockCore:
    """A core of `stages` rounds, which averages ceil(rounds / `stages`) cycles a block."""
    if stages == 1:
        return FoldedSpeck(spec, decrypt=decrypt)
    if stages == spec.rounds:
        return UnrolledSpeck(spec, decrypt=decrypt)
    return RingSpeck(spec, stages=stages, decrypt=decrypt)
