"""A core's area in the cells of three families of FPGAs."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from speckbox_bench.cores.figures import Area, Fabric
from speckbox_gateware.export.module import VerilogModule
from speckbox_soc import tools
from speckbox_soc.cache import cached

XILINX_SCRIPT = "synth_xilinx -flatten -noiopad -noclkbuf -top {top}"

#: For each count of `Area`, the cell types that it sums, and how many each cell is worth.
_COUNTS: Mapping[Fabric, Mapping[str, Mapping[str, int]]] = {
    "xilinx": {
        "luts": {"LUT[1-6]": 1},
        "flip_flops": {"FD.*": 1},
        "lut_rams": {r"RAM\d.*": 1},
        "shift_registers": {"SRL.*": 1},
        "block_rams": {"RAMB.*": 1},
    },
    "ice40": {
        "luts": {"SB_LUT4": 1},
        "flip_flops": {"SB_DFF.*": 1},
        "block_rams": {"SB_(SP)?RAM.*": 1},
    },
    "ecp5": {
        # A carry cell is two LUTs.
        "luts": {"LUT4": 1, "CCU2C": 2},
        "flip_flops": {"TRELLIS_FF": 1},
        "lut_rams": {"TRELLIS_DPR.*": 1},
        "block_rams": {"P?DPW?16KD": 1},
    },
}


def synthesised(name: str, module: VerilogModule, script: str, files: Mapping[str, str]) -> Path:
    """The core alone after a Yosys script, as a JSON netlist in the cache."""
    steps = f"read_verilog -sv core.v\n{script.format(top=module.name)}\n"
    steps += "hierarchy -purge_lib\nwrite_json core.json\n"

    def build(folder: Path) -> None:
        for file, text in {"core.v": module.text, **files}.items():
            (folder / file).write_text(text)
        tools.yosys(steps, folder)

    inputs = (module.text, steps, *files.values(), tools.tool_version("yosys"))
    return cached(f"{name}-{module.name}", inputs, build) / "core.json"


def xilinx_netlist(module: VerilogModule) -> Path:
    """The core in Xilinx 7-series cells, the family that most papers report."""
    return synthesised("xilinx", module, XILINX_SCRIPT, {})


def count_cells(file: Path, module: str) -> dict[str, int]:
    """One module of a JSON netlist, by type of cell."""
    cells = json.loads(file.read_text())["modules"][module]["cells"].values()
    counts = Counter(cell["type"] for cell in cells if cell["type"] != "$scopeinfo")
    return dict(sorted(counts.items()))


def area_of(fabric: Fabric, cells: dict[str, int]) -> Area:
    def total(count: str) -> int:
        return sum(
            worth * number
            for pattern, worth in _COUNTS[fabric].get(count, {}).items()
            for cell, number in cells.items()
            if re.fullmatch(pattern, cell)
        )

    counted = "|".join(pattern for patterns in _COUNTS[fabric].values() for pattern in patterns)
    return Area(
        **{count: total(count) for count in _COUNTS["xilinx"]},
        other_cells=sum(n for cell, n in cells.items() if not re.fullmatch(counted, cell)),
        cells=cells,
    )
