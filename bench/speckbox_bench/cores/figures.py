"""The shape of a core's figures, in the results file, the API and `--json`."""

from typing import Literal

from pydantic import Field

from speckbox_bench.figures import Figures

ChipId = Literal["ice40", "ecp5"]
#: A family of FPGAs that area is counted in.
Fabric = Literal["xilinx", "ice40", "ecp5"]

CHIP_NAMES: dict[ChipId, str] = {"ice40": "iCE40UP5K", "ecp5": "ECP5 12F"}


class Area(Figures):
    """The core alone, at its own ports, in one family's cells."""

    luts: int = Field(description="LUTs used as logic.")
    flip_flops: int
    lut_rams: int = Field(description="Cells of LUTs used as RAM.")
    shift_registers: int = Field(description="LUTs used as shift registers.")
    block_rams: int
    other_cells: int = Field(description="Carry logic, wide multiplexers and inverters.")
    cells: dict[str, int] = Field(description="Every cell by type, those above included.")


class Speed(Figures):
    """The core, placed and routed on one chip."""

    mhz_by_seed: list[float] = Field(description="In the order of the results' `seeds`.")
    mhz: float = Field(description="The median.")
    mbit_s: float
    mbit_s_per_lut: float = Field(description="For each of this chip's LUTs.")


class OnChip(Figures):
    area: Area
    speed: Speed | None = Field(description="Null if it does not fit, or was not routed.")
    does_not_fit: str | None = Field(description="What it needs more of than the chip has.")


class Cycles(Figures):
    """Clock cycles, when nothing stalls the core."""

    setup: int = Field(description="From offering the key until the first data is taken.")
    latency: int = Field(description="From then until the first result is given.")
    block: float = Field(description="From each block to the next.")


class Toggles(Figures):
    """For each bit encrypted, in the steady state."""

    nets: float = Field(description="Changes of value at the outputs of cells.")
    clock: float = Field(description="Changes at the flip-flops' clock pins: two a cycle each.")


class Asic(Figures):
    gate_equivalents: int
    cells: dict[str, int]
    toggles: Toggles


class Xilinx(Figures):
    area: Area
    toggles: Toggles


class Core(Figures):
    """One core, which `export` writes."""

    id: str = Field(description="The name of its Verilog module.")
    label: str
    cipher: str
    family: str
    kind: Literal["block", "stream", "authenticated"]
    architecture: str
    mode: str = Field(description="`none` for a cipher's core by itself.")
    stages: int
    key_bits: int
    block_bits: int = Field(description="Of a stream cipher, the bits in one beat.")
    keeps_key: bool = Field(description="Otherwise, every block brings its key.")
    export: str = Field(description="The command that writes its Verilog.")
    fingerprint: str = Field(description="A hash of its Verilog, the method and the tools.")
    cycles: Cycles
    xilinx: Xilinx
    asic: Asic
    ice40: OnChip
    ecp5: OnChip

    def area(self, fabric: Fabric) -> Area:
        return (self.xilinx if fabric == "xilinx" else self.on(fabric)).area

    def on(self, chip: ChipId) -> OnChip:
        return self.ice40 if chip == "ice40" else self.ecp5
