"""The settings of one SoC, and the id that names its design."""

import ast
import hashlib
import json
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from speckbox_model.catalog import CATALOG
from speckbox_model.modes import MODES
from speckbox_soc.registers import PACKETS

SIMULATOR = "simulator"
#: The part of the idle time that covers a host's and its USB adapter's pauses.
IDLE_SECONDS = 0.05
_IDLE_BYTES = 64


def idle_seconds(baud: int) -> float:
    """How long a line is silent before the gateware gives the host up."""
    return IDLE_SECONDS + _IDLE_BYTES * 10 / baud


@dataclass(frozen=True)
class SocConfig:
    board: str
    ciphers: tuple[str, ...]
    clock_hz: int
    baud: int
    #: Whether the cores have the inverse cipher, which ECB and CBC need to decrypt.
    decrypt: bool = True
    #: Entries in the RX FIFO, a power of two. 8 KiB keeps 3 Mbaud full through 16 ms of latency.
    fifo_depth: int = 8192
    #: In place of `idle_seconds(baud)`.
    idle: float | None = None
    #: For a simulator: a `ByteLine` stands where the UART would. `baud` is still what it reports.
    byte_wide: bool = False

    @property
    def idle_cycles(self) -> int:
        return round((self.idle or idle_seconds(self.baud)) * self.clock_hz)

    @property
    def packets(self) -> bool:
        """Whether the board takes packets. A byte-wide line damages nothing, and needs none."""
        return not self.byte_wide

    @property
    def manifest(self) -> bytes:
        """What the bitstream tells the driver about itself, as JSON."""
        cores = [
            {"cipher": cipher, "modes": [*map(str, CATALOG[cipher].modes)], "inverse": self.decrypt}
            for cipher in self.ciphers
        ]
        manifest = {"board": self.board, "cores": cores, "features": [PACKETS] * self.packets}
        return json.dumps(manifest, separators=(",", ":")).encode()

    @cached_property
    def digest(self) -> str:
        """Changes whenever the generated Verilog could."""
        families = frozenset(CATALOG[cipher].family for cipher in self.ciphers)
        return hashlib.sha256(_sources_digest(families) + repr(self).encode()).hexdigest()

    @property
    def build_id(self) -> int:
        return int(self.digest[:8], 16)


@cache
def _sources_digest(families: frozenset[str]) -> bytes:
    """A hash of the SoC's modules, these families' cores, and all of ours that those import."""
    waiting = {f"{__package__}.soc", *(f"speckbox_gateware.modes.{mode}" for mode in MODES)}
    waiting |= {f"speckbox_{part}.ciphers.{f}" for f in families for part in ("gateware", "model")}
    # The catalog imports every family, and one that is not on a board must not change its id.
    sources = {"speckbox_model.catalog": b""}
    while waiting:
        name = waiting.pop()
        package, *path = name.split(".")
        stem = Path(import_module(package).__path__[0], *path)
        files = [f for f in (stem.with_suffix(".py"), stem / "__init__.py") if f.is_file()]
        sources[name] = files[0].read_bytes() if files else b""
        for node in ast.walk(ast.parse(sources[name])):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("speckbox_"):
                waiting |= {str(node.module), *(f"{node.module}.{n.name}" for n in node.names)}
        waiting -= sources.keys()
    tools = f"{version('litex')} {version('migen')}".encode()
    return hashlib.sha256(b"".join([tools, *(sources[name] for name in sorted(sources))])).digest()
