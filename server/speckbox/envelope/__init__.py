"""Envelopes: authenticated messages that hold all but their secret. See docs/envelopes.md."""

from speckbox.envelope.header import envelope_ciphers
from speckbox.envelope.keys import SealOptions
from speckbox.envelope.opener import Opener
from speckbox.envelope.sealer import Sealer
from speckbox.envelope.segments import SEALED_BYTES, SEGMENT_BYTES

__all__ = ["SEALED_BYTES", "SEGMENT_BYTES", "Opener", "SealOptions", "Sealer", "envelope_ciphers"]
