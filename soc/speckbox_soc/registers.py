"""The register map: the one declaration behind the CSRs, the driver and the register page.

A flashed bitstream must work with every later driver. Add registers only at the end of a bank,
and change `VERSION` if anything here moves or changes its meaning.
"""

from dataclasses import dataclass, field

from speckbox_gateware.engine.steps import BLOCK_COUNT_BITS, THROUGHPUT_MODE
from speckbox_model.modes import ALL_MODES

#: Version 1 lacks the top bit of `config.mode`, `fixed_low` and `fixed_high`, and nothing else.
VERSION = 2
MAGIC = int.from_bytes(b"SPKB")

#: Byte addresses. LiteX gives each bank of CSRs one page, and each register one 32-bit word.
CSR_PAGE = 0x800
PORTS_BASE = 0x1_0000
MANIFEST_BASE = 0x2_0000
#: The page where LiteX's tools find a line of text that names the build.
IDENTIFIER_PAGE = 31
#: Writing here feeds four bytes in; reading takes four out. The first byte is the highest.
DATA_PORT = PORTS_BASE
#: Writing to `END_PORTS[n]` feeds the word's first n bytes, then closes the section.
END_PORTS = tuple(PORTS_BASE + 0x10 + 4 * count for count in range(4))

#: The most data in a frame: it fits one bridge command, and is whole words and, up to 16 bytes,
#: whole blocks of every size.
FRAME_BYTES = 1008
#: How long a bus transfer may wait: far longer than any core keeps it. A power of two.
STALL_CYCLES = 16384

#: In the manifest's `features`, if the board takes packets.
PACKETS = "packets"
#: A packet's first byte, with its number in bit 0.
PACKET_MARK = 0xA4
#: The longest packet. A reply to one is shorter than this.
PACKET_BYTES = 512


@dataclass(frozen=True)
class Field:
    name: str
    offset: int
    bits: int
    description: str


@dataclass(frozen=True)
class Register:
    name: str
    description: str
    #: A register with fields can be written; one without is a 32-bit status.
    fields: tuple[Field, ...] = field(default=())

    def pack(self, **values: int) -> int:
        """The word with these fields set."""
        offsets = {item.name: item.offset for item in self.fields}
        return sum(value << offsets[name] for name, value in values.items())


@dataclass(frozen=True)
class Bank:
    name: str
    page: int
    registers: tuple[Register, ...]

    def __getitem__(self, name: str) -> Register:
        return {register.name: register for register in self.registers}[name]

    def address(self, name: str) -> int:
        return self.page * CSR_PAGE + 4 * self.registers.index(self[name])


INFO = Bank(
    "info",
    0,
    (
        Register("magic", "`SPKB` in ASCII."),
        Register("version", "The version of this register map."),
        Register("build_id", "A hash of the design: its logic, memories and pins."),
        Register("clock_hz", "The system clock."),
        Register("baud", "The UART's rate."),
        Register("fifo_bytes", "How many bytes the RX FIFO holds."),
        Register("idle_cycles", "The silence after which the bridge resets and the key is wiped."),
        Register("manifest_bytes", "The length of the manifest."),
    ),
)

_MODE_CODES = ", ".join(
    f"{mode.code} {mode.label}" for mode in sorted(ALL_MODES.values(), key=lambda m: m.code)
)

CIPHER = Bank(
    "cipher",
    1,
    (
        Register(
            "control",
            "A wipe ends any message, and the bridge command that carried it.",
            (
                Field("wipe", 0, 1, "1 clears key, IV, state, output and checksum."),
                Field(
                    "packets",
                    1,
                    1,
                    "1 has commands come in [packets](link.md#packets) until a wipe.",
                ),
            ),
        ),
        Register(
            "config",
            "The first write after a wipe starts a message.",
            (
                Field("core", 0, 8, "The core's place in the manifest, from 0."),
                Field(
                    "mode",
                    8,
                    4,
                    f"{_MODE_CODES}, {THROUGHPUT_MODE} throughput counter. "
                    "A stream cipher ignores it.",
                ),
                Field("decrypt", 16, 1, "1 to decrypt."),
                Field("big_endian", 17, 1, "1 if a block's first byte is its highest."),
                Field("little_counter", 18, 1, "CTR: 1 if the counter's first byte is its lowest."),
                Field("fixed_low", 20, 4, "Bytes that do not count, beyond the counter's lowest."),
                Field("fixed_high", 24, 4, "Likewise, beyond its highest. 12 in GCM."),
            ),
        ),
        Register(
            "checksum",
            "CRC-32 (as zlib's, started from `build_id`) of every byte that the bridge has taken "
            "or sent since the last wipe, in order, but for the replies of this register.",
        ),
        Register(
            "blocks",
            "For the throughput counter; write it before `config`.",
            (Field("count", 0, BLOCK_COUNT_BITS, "How many blocks to put through the core."),),
        ),
        Register("cycles", "Cycles from the first of them entering to the last leaving."),
    ),
)

BANKS = (INFO, CIPHER)
