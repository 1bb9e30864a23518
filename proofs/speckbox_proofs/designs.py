"""The designs that proofs are about, and their way from Verilog into the prover."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from litex.gen import LiteXModule
from litex.soc.interconnect import stream
from migen import Signal

from speckbox_gateware.ciphers import bare_core, block_core
from speckbox_gateware.export.design import message_ports
from speckbox_gateware.export.verilog import stream_ports, to_netlist
from speckbox_gateware.interfaces import BlockCore, StreamCore
from speckbox_gateware.modes.ofb import Ofb
from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_model.specs import CipherSpec
from speckbox_soc.cache import cached
from speckbox_soc.tools import tool_version, yosys

Core = BlockCore | NarrowCore | StreamCore

# Nothing is optimised, and every register is kept. BTOR2 has one implicit clock, so the
# assertions refuse any register that is not on the rising edge of `clk`.
_SCRIPT = """
design -reset
read_verilog {name}.v
proc -norom
memory_collect
memory_map
setattr -set keep 1 t:$dff
opt_clean
check -assert
select -assert-none t:$*dff* t:$*latch* %u t:$dff r:CLK_POLARITY=1'1 %i %d
select -assert-none t:$dff w:clk %a %co1:+[CLK] %d
write_btor {name}.btor
"""


@dataclass(frozen=True)
class Design:
    """A cipher's core, alone or inside OFB."""

    decrypt: bool = False
    ofb: bool = False
    stages: int = 1
    #: If named, that architecture at its own ports. Otherwise the first, as a block core.
    architecture: str | None = None
    #: Whether a narrow architecture has whole-block ports put around it, as on a board.
    widened: bool = False

    @property
    def name(self) -> str:
        shape = "folded" if self.stages == 1 else f"pipeline{self.stages}"
        extras = "+decrypt" * self.decrypt + "+ofb" * self.ofb + "+widened" * self.widened
        return (self.architecture or shape) + extras


FOLDED = Design()
FOLDED_DECRYPT = Design(decrypt=True)
OFB = Design(ofb=True)


@dataclass(frozen=True)
class Generated:
    """A design's Verilog, and the core in it."""

    core: Core
    verilog: str


def build(spec: CipherSpec, design: Design) -> tuple[Core, LiteXModule, dict[str, Signal]]:
    """A new core, the top module that is or holds it, and that module's ports."""
    if design.architecture and not design.widened:
        bare = bare_core(spec, design.architecture, decrypt=design.decrypt)
        return bare, bare, _ports(bare)
    core = block_core(spec, design.architecture, decrypt=design.decrypt, stages=design.stages)
    if design.ofb:
        top = Ofb(core)
        return core, top, message_ports(top)
    return core, core, _ports(core)


def _ports(core: Core) -> dict[str, Signal]:
    """Every field of every stream that the core has."""
    ports: dict[str, Signal] = {}
    for name, endpoint in vars(core).items():
        if isinstance(endpoint, stream.Endpoint):
            fields = [field for field, _ in endpoint.description.payload_layout]
            ports |= stream_ports(name, endpoint, fields + ["last"] * ("count" in fields))
    return ports


def generate(
    spec: CipherSpec, design: Design, sabotage: Callable[..., None] | None = None
) -> Generated:
    """Convert a design as `speckbox export` does, after `sabotage` has had its top module."""
    core, top, ports = build(spec, design)
    if sabotage:
        sabotage(top)
    return Generated(core, to_netlist(top, ports, "top").verilog)


def to_btor(label: str, sources: Sequence[str]) -> list[Path]:
    """A cached BTOR2 file for each Verilog module, from one run of Yosys."""
    names = [f"design{at}" for at in range(len(sources))]
    script = "".join(_SCRIPT.format(name=name) for name in names)

    def convert(folder: Path) -> None:
        for name, source in zip(names, sources, strict=True):
            (folder / f"{name}.v").write_text(source)
        yosys(script, folder)

    folder = cached(f"proofs-{label}", (script, tool_version("yosys"), *sources), convert)
    return [folder / f"{name}.btor" for name in names]
