"""Synthesis, and placing and routing, of the module `top` in a folder's `top.v`."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from speckbox_soc import tools
from speckbox_soc.errors import BuildError
from speckbox_soc.toolchain.family import Chip

_UTILISATION = re.compile(r"^Info:\s+(\w+):\s+(\d+)/\s*(\d+)\s+\d+%", re.MULTILINE)
_HOLD_VIOLATIONS = re.compile(r"(\d+) Hold/min time violations")


class DoesNotFitError(BuildError):
    """The design needs more of something than the chip has; the message says by how much."""


@dataclass(frozen=True)
class Usage:
    resource: str
    used: int
    available: int


@dataclass(frozen=True)
class Routed:
    #: The highest frequency at which the design's slowest clock can run.
    max_mhz: float
    usage: tuple[Usage, ...]
    #: Paths that are too fast, at any frequency. Only the log tells of them.
    hold_violations: int


def tool_versions(chip: Chip) -> dict[str, str]:
    return {tool: tools.tool_version(tool) for tool in ("yosys", chip.family.nextpnr)}


def synthesise(chip: Chip, folder: Path, *, compact: bool = False) -> None:
    """Map `top.v` to the chip's cells, in `top.json`."""
    first, options = (chip.family.before_compact, chip.family.compact) if compact else ("", "")
    command = f"{chip.family.synthesis} {options} -top top -json top.json"
    script, start = ["read_verilog top.v", first], ""
    for label, extra in chip.family.before:
        script += [f"{command} -run {start}:{label}", extra]
        start = label
    tools.yosys("\n".join([*script, f"{command} -run {start}:" if start else command, ""]), folder)


def place_and_route(
    chip: Chip, folder: Path, *, mhz: float, seed: int, arguments: Sequence[str] = ()
) -> Routed:
    """Route `top.json` with every clock constrained to `mhz`. The caller judges the result."""
    report = f"route-{seed}.json"
    command = [*chip.arguments, "--json", "top.json", "--report", report, *arguments]
    command += ["--freq", str(mhz), "--seed", str(seed), "--timing-allow-fail"]
    try:
        log = tools.yowasp(chip.family.nextpnr, command, folder)
    except tools.ToolError as error:
        _check_fit(chip, error.output)
        raise
    _check_fit(chip, log)
    clocks = json.loads((folder / report).read_text())["fmax"]
    if not clocks:
        raise BuildError(f"nextpnr found no clock to time. See {folder / report}.")
    max_mhz = min(clock["achieved"] for clock in clocks.values())
    return Routed(
        max_mhz, _usage(chip, log), max(map(int, _HOLD_VIOLATIONS.findall(log)), default=0)
    )


def _check_fit(chip: Chip, log: str) -> None:
    excess = [
        f"{item.used:,} {item.resource}, {item.used - item.available:,} more than there are"
        for item in _usage(chip, log)
        if item.used > item.available
    ]
    if excess:
        raise DoesNotFitError(f"It does not fit the {chip.name}: it needs {' and '.join(excess)}.")


def _usage(chip: Chip, log: str) -> tuple[Usage, ...]:
    """Read from the log, as a run that fails writes no report."""
    return tuple(
        Usage(chip.family.resources[cell], int(used), dict(chip.limits).get(cell, int(available)))
        for cell, used, available in _UTILISATION.findall(log)
        if cell in chip.family.resources
    )
