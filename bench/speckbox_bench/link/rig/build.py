"""Compiling the rig with the simulated board's harness."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import speckbox_gateware
from speckbox_bench.link.rig.top import write_verilog
from speckbox_model.specs import CipherSpec
from speckbox_soc.device import Progress
from speckbox_soc.sim.build import SimulatorBuild, compile_design, simulated_config


def build_rig(
    spec: CipherSpec, baud: int, simulator: str | None = None, progress: Progress | None = None
) -> SimulatorBuild:
    """The rig at the simulated board's clock, from the cache if it has been built before."""
    config = replace(simulated_config([spec.id]), baud=baud, idle=None)
    # The board's digest covers the bridge and the cipher, but a board has no block-wide mode.
    gateware = Path(speckbox_gateware.__file__).parent
    folders = (Path(__file__).parent, gateware, gateware / "modes")
    sources = (file.read_text() for folder in folders for file in sorted(folder.glob("*.py")))
    design = "\0".join((config.digest, *sources))

    def say(line: str) -> None:
        if progress:
            progress(line.replace("simulated board", "interface rig"))

    return compile_design(config, design, partial(write_verilog, spec, config), simulator, say)
