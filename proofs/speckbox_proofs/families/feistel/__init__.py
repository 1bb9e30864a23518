"""Simon and Simeck, whose cores have one layout: their rounds and key steps."""

from speckbox_proofs.families.family import Family, datapath_claims
from speckbox_proofs.families.feistel import datapath
from speckbox_proofs.families.feistel.faults import faults
from speckbox_proofs.families.feistel.specification import Simeck, Simon

SIMON = Family(Simon, datapath_claims(datapath), faults)
SIMECK = Family(Simeck, datapath_claims(datapath), faults)
