"""A core's highest clock on a chip, after placing and routing."""

import re
import shutil
from pathlib import Path

from speckbox_bench.cores.harness import harness
from speckbox_gateware.export.module import VerilogModule
from speckbox_soc.cache import cached
from speckbox_soc.toolchain import flow
from speckbox_soc.toolchain.family import Chip
from speckbox_soc.tools import ToolError, tool_version

SEEDS = (1, 2, 3)
#: Beyond nearly every core, so that nextpnr works on the critical path.
CONSTRAINT_MHZ = 300
_NO_PLACEMENT = re.compile(r"Unable to (find (a |legal )?placement|place cell)")


def chip_netlist(module: VerilogModule, chip: Chip) -> Path:
    """The core inside its harness, in the chip's cells, as a JSON netlist in the cache."""
    verilog = harness(module)

    def synthesise(folder: Path) -> None:
        (folder / "top.v").write_text(verilog)
        flow.synthesise(chip, folder)

    inputs = (verilog, chip.family.synthesis, repr(chip.family.before), tool_version("yosys"))
    return cached(f"{chip.id}-{module.name}", inputs, synthesise) / "top.json"


def routed_mhz(module: VerilogModule, chip: Chip, seed: int) -> float:
    """Raises `DoesNotFitError`, which is cached like a figure. The cache keeps nextpnr's report."""
    design = chip_netlist(module, chip)

    def route(folder: Path) -> None:
        shutil.copy(design, folder)
        try:
            routed = flow.place_and_route(chip, folder, mhz=CONSTRAINT_MHZ, seed=seed)
            (folder / "mhz").write_text(f"{routed.max_mhz:.2f}")
        except flow.DoesNotFitError as error:
            (folder / "does-not-fit").write_text(str(error))
        except ToolError as error:
            if not _NO_PLACEMENT.search(error.output):
                raise
            too_full = f"It does not fit the {chip.name}: nextpnr finds no legal placement."
            (folder / "does-not-fit").write_text(too_full)
        (folder / design.name).unlink()

    settings = f"{chip.arguments} {chip.limits} {CONSTRAINT_MHZ}"
    inputs = (design.parent.name, settings, tool_version(chip.family.nextpnr))
    folder = cached(f"clock-{chip.id}-{module.name}-seed{seed}", inputs, route)
    if (reason := folder / "does-not-fit").exists():
        raise flow.DoesNotFitError(reason.read_text())
    return float((folder / "mhz").read_text())
