"""AES in gateware. Byte 0 of a block, a key or a column is its lowest."""

from speckbox_gateware.ciphers.aes.compact import CompactAes
from speckbox_gateware.ciphers.aes.parallel import ParallelAes
from speckbox_gateware.ciphers.aes.table import TableSbox
from speckbox_gateware.ciphers.aes.tower import TowerSbox
from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_model.specs import CipherSpec


def build(spec: CipherSpec, architecture: str, *, decrypt: bool) -> NarrowCore:
    if architecture == "compact":
        return CompactAes(spec, decrypt=decrypt)
    return ParallelAes(spec, TableSbox if architecture == "table" else TowerSbox, decrypt=decrypt)
