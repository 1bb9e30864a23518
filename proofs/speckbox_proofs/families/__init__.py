"""A folder for each family of ciphers that has proofs of its own, or broken cores."""

from collections.abc import Mapping

from speckbox_proofs.families import aes, feistel, speck, trivium
from speckbox_proofs.families.family import Family

FAMILIES: Mapping[str, Family] = {
    "speck": speck.SPECK,
    "simon": feistel.SIMON,
    "simeck": feistel.SIMECK,
    "aes": aes.AES,
    "trivium": trivium.TRIVIUM,
}
