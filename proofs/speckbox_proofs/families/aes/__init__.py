"""AES: its round and key step."""

from speckbox_proofs.families.aes import datapath
from speckbox_proofs.families.aes.faults import faults
from speckbox_proofs.families.aes.specification import Aes
from speckbox_proofs.families.family import Family, datapath_claims

AES = Family(Aes, datapath_claims(datapath), faults)
