"""Compiling the rig with the simulated board's harness."""

from dataclasses import replace

from speckbox_bench.link.rig.top import rig_top
from speckbox_model.specs import CipherSpec
from speckbox_soc.device import Progress
from speckbox_soc.sim.build import SimulatorBuild, compile_design, simulated_config


def build_rig(
    spec: CipherSpec, baud: int, simulator: str | None = None, progress: Progress | None = None
) -> SimulatorBuild:
    """The rig at the simulated board's clock, from the cache if it has been built before."""
    config = replace(simulated_config([spec.id]), baud=baud, idle=None)
    top = rig_top(spec, config)

    def say(line: str) -> None:
        if progress:
            progress(line.replace("simulated board", "interface rig"))

    return compile_design(config, top.digest(), top.write, simulator, say)
