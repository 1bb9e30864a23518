"""The rig's addresses: the one declaration behind its CSRs and its hosts.

A register of several words holds a string of bytes, the first byte highest in the first word.
"""

from typing import Literal, NamedTuple

from speckbox_bench.link.rig.subject import state_bytes
from speckbox_model.specs import CipherSpec, StreamSpec

#: Bits of `control`: data comes from the stream port, not from `block`; the stream port's queue
#: keeps its blocks back; each block is the last of its message.
STREAM, HOLD, SINGLE = 1, 2, 4

#: An entry of the master's program, lowest bits first: `address` counts words, and a `chained`
#: write XORs `value` with word `earlier` of the log.
ENTRY = (("value", 32), ("address", 16), ("earlier", 13), ("chained", 1), ("write", 1), ("poll", 1))
PROGRAM_ENTRIES = 1024
LOG_WORDS = 512


class Register(NamedTuple):
    #: A `port` is a plain CSR whose every access moves one more word.
    kind: Literal["storage", "status", "port"]
    address: int
    words: int


def register_map(spec: CipherSpec) -> dict[str, Register]:
    """What a block needs written lies in a row, as does what it needs read: one burst each."""
    iv = spec.block_bytes
    if isinstance(spec, StreamSpec):
        iv = spec.nonce_bytes + spec.position_bytes
    declared: tuple[tuple[str, Literal["storage", "status", "port"], int], ...] = (
        ("control", "storage", 4),
        ("key", "storage", spec.key_bytes),
        ("iv", "storage", iv),
        ("state", "storage", state_bytes(spec)),
        ("block", "storage", spec.block_bytes),
        ("done", "status", 4),
        ("result", "status", spec.block_bytes),
        ("saved", "status", state_bytes(spec)),
        ("core_span", "storage", 4),
        ("core_cycles", "status", 4),
        ("bus_span", "storage", 4),
        ("bus_cycles", "status", 4),
        ("program", "port", 4),
        ("run", "port", 4),
        ("log", "port", 4),
    )
    registers, address = {}, 0
    for name, kind, size in declared:
        if words := -(-size // 4):
            registers[name] = Register(kind, address, words)
            address += 4 * words
    return registers
