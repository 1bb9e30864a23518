"""The one description of a peripheral's registers, for its logic, driver, test bench and header."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal
from zlib import crc32

from speckbox_gateware.export import CoreDesign
from speckbox_model.specs import StreamSpec

#: The bytes of address space that a peripheral takes.
SIZE = 0x80

#: From bit 0 up.
STATUS = {
    "idle": "No message is open.",
    "input_ready": "`input` takes a beat.",
    "output_ready": "`output` holds a beat.",
    "tag_ready": "`tag` holds the tag.",
    "error": "An access was refused, and changed nothing else. Stays until it is cleared.",
    "has_key": "The key's last word has been written since the last wipe.",
}
COMMAND = {
    "start": "Opens a message. Needs `idle` and `has_key`.",
    "decrypt": "With `start`: decrypt it.",
    "clear_error": "Clears `error`.",
    "wipe": "At any time: resets every register and the core, key and message included.",
}


def bit(bits: Mapping[str, str], name: str) -> int:
    return list(bits).index(name)


def words(size: int) -> int:
    """How many words hold `size` bytes."""
    return -(-size // 4)


@dataclass(frozen=True)
class Register:
    offset: int
    access: Literal["r", "w", "rw"]
    meaning: str
    #: In bytes.
    size: int = 4
    bits: Mapping[str, str] = field(default_factory=dict)

    @property
    def offsets(self) -> range:
        return range(self.offset, self.offset + 4 * words(self.size), 4)


def identity(core: CoreDesign) -> int:
    return crc32(core.name.encode())


def parts(core: CoreDesign) -> list[str]:
    """The core's streams of input, in the order that a message fills them."""
    return [each.name for each in core.channels[1:] if not each.output]


def registers(core: CoreDesign) -> dict[str, Register]:
    """Those that this core has. An offset is the same in every core."""
    spec, beat, setup = core.spec, core.beat_bytes, core.channels[0].fields
    iv = spec.block_bytes
    if isinstance(spec, StreamSpec):
        iv = spec.nonce_bytes + spec.position_bytes
    a_beat = f"A beat is {beat} bytes, in {words(beat)} accesses of this one address."
    of_setup = {
        "short_key": Register(0x1C, "w", setup.get("short_key", "")),
        "key": Register(0x20, "w", "The key. It stays until a wipe.", spec.key_bytes),
        "iv": Register(0x40, "w", setup.get("iv", ""), iv),
        "aad_length": Register(0x50, "w", setup.get("aad_length", "")),
        "data_length": Register(0x54, "w", setup.get("data_length", "")),
    }
    every = {
        "id": Register(0x00, "r", f"{identity(core):#010x}, the CRC-32 of `{core.name}`."),
        "status": Register(0x04, "r", "", bits=STATUS),
        "interrupts": Register(0x08, "rw", "The bits of `status` that raise the interrupt."),
        "command": Register(0x0C, "w", "", bits=COMMAND),
        "last": Register(0x10, "w", f"The next beat ends its part, with 0 to {beat} bytes in use."),
        "input": Register(0x14, "w", a_beat),
        "output": Register(0x18, "r", "The result of each beat of data, read likewise."),
        **{name: each for name, each in of_setup.items() if name in setup},
        "tag": Register(0x60, "r", "Reading its last word closes the message.", core.tag_bytes),
    }
    absent = {"output": not core.encrypts, "tag": not core.authenticated}
    return {name: each for name, each in every.items() if not absent.get(name)}
