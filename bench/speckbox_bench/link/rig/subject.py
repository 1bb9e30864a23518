"""Which of a cipher's cores goes into the rig."""

from speckbox_bench.link.rig.trivium import STATE_BYTES, OpenTrivium
from speckbox_gateware.ciphers import block_core, stream_core
from speckbox_gateware.export import CoreDesign, default_mode
from speckbox_gateware.interfaces import MessageCore
from speckbox_gateware.modes.ofb import Ofb
from speckbox_model.ciphers.trivium import SPEC as TRIVIUM
from speckbox_model.specs import CipherSpec, StreamSpec


def state_bytes(spec: CipherSpec) -> int:
    """The state that a host must read out to resume; none where a new IV says it all."""
    return STATE_BYTES if spec == TRIVIUM else 0


def fits_rig(spec: CipherSpec) -> bool:
    """Whether a host can take a message up again at any block."""
    if not isinstance(spec, StreamSpec):
        return True
    return not spec.tag_bytes and bool(spec.position_bytes or state_bytes(spec))


def message_core(spec: CipherSpec) -> MessageCore:
    """A new core whose beat is one block."""
    if spec == TRIVIUM:
        return OpenTrivium()
    return Ofb(block_core(spec)) if spec.modes else stream_core(spec)


def core_id(spec: CipherSpec) -> str:
    """The exported core with the same logic as `message_core`."""
    architecture = f"{spec.block_bits}-bit" if spec == TRIVIUM else None
    return CoreDesign(spec, default_mode(spec), architecture=architecture).name


def label(spec: CipherSpec) -> str:
    if spec == TRIVIUM:
        return f"{spec.name}, {spec.block_bits} bits a clock"
    return f"{spec.name} in OFB" if spec.modes else spec.name
