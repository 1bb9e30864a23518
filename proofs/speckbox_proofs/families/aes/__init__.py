"""AES: its round and key step, in every architecture."""

from typing import Any

from speckbox_gateware.ciphers.aes.compact import CompactAes
from speckbox_proofs.families.aes import compact, parallel
from speckbox_proofs.families.aes.faults import faults
from speckbox_proofs.families.aes.specification import Aes
from speckbox_proofs.families.family import Claim, Family, datapath_claims
from speckbox_proofs.prover.system import Property, System


def _of_either(name: str) -> Claim:
    def claim(system: System, core: Any) -> Property:
        datapath = compact if isinstance(core, CompactAes) else parallel
        return datapath_claims(datapath)[name](system, core)

    return claim


AES = Family(Aes, {name: _of_either(name) for name in datapath_claims(parallel)}, faults)
