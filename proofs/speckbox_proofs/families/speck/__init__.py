"""SPECK: the whole cipher, its streams, and OFB around it."""

from speckbox_proofs.families.family import Claim, Family, datapath_claims
from speckbox_proofs.families.speck import datapath, sequencing, streams
from speckbox_proofs.families.speck.faults import faults
from speckbox_proofs.families.speck.specification import Speck

_CLAIMS: dict[str, Claim] = {
    **datapath_claims(datapath),
    "sequencing": sequencing.sequencing,
    "streams": streams.block_streams,
    "ofb": streams.ofb_streams,
}
SPECK = Family(Speck, _CLAIMS, faults)
