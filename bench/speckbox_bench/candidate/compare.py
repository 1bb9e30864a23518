"""A candidate's cycles and area, beside our own core's."""

from collections.abc import Sequence

from speckbox_bench.candidate.simulate import Answer, Candidate
from speckbox_bench.cores import area
from speckbox_bench.cores.designs import label
from speckbox_bench.cores.figures import Fabric
from speckbox_bench.figures import number
from speckbox_bench.sheet import Sheet
from speckbox_gateware.export import CoreDesign
from speckbox_gateware.export.module import VerilogModule
from speckbox_soc.device import Progress
from speckbox_soc.tools import ToolError

_FABRICS: dict[Fabric, tuple[str, str]] = {
    "ice40": ("iCE40", "synth_ice40 -top {top}"),
    "xilinx": ("Xilinx", area.XILINX_SCRIPT),
}
_COUNTS = {"luts": "LUTs", "flip_flops": "flip-flops", "block_rams": "block RAMs"}


def comparison(
    candidate: Candidate, answers: Sequence[Answer], progress: Progress, *, with_area: bool
) -> Sheet:
    ours = CoreDesign(candidate.spec, None)
    timing, firsts = ours.timings[0], [answer.cycles[0] for answer in answers]
    least, most = min(firsts), max(firsts)
    theirs = f"{least:,}" if least == most else f"{least:,} to {most:,}"
    clocked = "clock" in candidate.roles.pins
    rows = [("Cycles from start to result", theirs if clocked else "0", number(timing.latency))]
    if not candidate.spec.modes:
        first, *_, last = answers[0].cycles
        rate = candidate.result_bits * (candidate.words - 1) / (last - first)
        rows.append(("Bits a cycle", number(rate), number(8 * ours.beat_bytes / timing.block)))
    if with_area:
        rows += _areas(candidate.module, ours.verilog(), progress)
    caption = None if least == most else "Its time depends on key or data, which can leak them."
    return Sheet("", ("", candidate.module.name, f"Ours: {label(ours)}"), rows, 1, caption)


def _areas(
    theirs: VerilogModule, ours: VerilogModule, progress: Progress
) -> list[tuple[str, str, str]]:
    rows = []
    for fabric, (name, script) in _FABRICS.items():
        progress(f"Synthesising both for {name}; Yosys's very first run takes a minute or two")
        try:
            files = [(area.synthesised(fabric, m, script, {}), m.name) for m in (theirs, ours)]
        except ToolError as error:
            progress(f"warning: there is no area, as Yosys cannot synthesise the core. {error}")
            return []
        sizes = [area.area_of(fabric, area.count_cells(*each)) for each in files]
        for count, noun in _COUNTS.items():
            first, second = (getattr(size, count) for size in sizes)
            rows += [(f"{name} {noun}", f"{first:,}", f"{second:,}")] * bool(first or second)
    return rows
