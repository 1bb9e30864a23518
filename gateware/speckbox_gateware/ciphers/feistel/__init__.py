"""The cores that Simon and Simeck share. A family brings its key schedule's feedback."""

from speckbox_gateware.ciphers.feistel.parallel import ParallelFeistel
from speckbox_gateware.ciphers.feistel.round import Feedback
from speckbox_gateware.ciphers.feistel.serial import SerialFeistel
from speckbox_model.ciphers.feistel import FeistelSpec


def feistel_core(
    feedback: Feedback, spec: FeistelSpec, architecture: str, *, decrypt: bool = False
) -> ParallelFeistel | SerialFeistel:
    if architecture == "serial":
        return SerialFeistel(spec, feedback)
    return ParallelFeistel(spec, feedback, decrypt=decrypt)
