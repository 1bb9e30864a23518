"""Cipher feedback of one byte (NIST SP 800-38A)."""

from speckbox_model.modes.cfb import Cfb


class Cfb8(Cfb):
    name = "cfb8"
    description = "Cipher feedback, a byte at a time"
    code = 6
    segment_bytes = 1
