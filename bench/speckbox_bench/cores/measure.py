"""All the figures of some cores, with the tools running side by side."""

import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from statistics import median
from threading import Event, Lock
from typing import Any

from speckbox_bench.cores import activity, area, clock, gates
from speckbox_bench.cores.designs import label
from speckbox_bench.cores.figures import Asic, ChipId, Core, Cycles, OnChip, Speed, Xilinx
from speckbox_bench.cores.harness import harness
from speckbox_gateware.export import CoreDesign
from speckbox_gateware.export.header import command
from speckbox_gateware.export.module import VerilogModule
from speckbox_soc.toolchain.ecp5 import ECP5_12F
from speckbox_soc.toolchain.family import Chip
from speckbox_soc.toolchain.flow import DoesNotFitError
from speckbox_soc.toolchain.ice40 import UP5K
from speckbox_soc.tools import tool_version

CHIPS: dict[ChipId, Chip] = {"ice40": UP5K, "ecp5": ECP5_12F}

#: Is told, from any thread, the steps done, the steps in all, and what is being done.
Meter = Callable[[int, int, str], None]


def tool_versions(*, route: bool = True) -> dict[str, str]:
    routers = [chip.family.nextpnr for chip in CHIPS.values()] if route else []
    return {tool: tool_version(tool) for tool in ("yosys", *routers)}


def fingerprint(module: VerilogModule, tools: dict[str, str]) -> str:
    """Changes with anything that is known to change a core's figures."""
    method = (
        (area.XILINX_SCRIPT, gates.GATES_SCRIPT, gates.RIPPLE_CARRY, gates.TRANSISTORS),
        (activity.MESSAGES, activity.WINDOW_BITS, clock.SEEDS, clock.CONSTRAINT_MHZ),
        [(chip.family.synthesis, chip.arguments, chip.limits) for chip in CHIPS.values()],
    )
    return hashlib.sha256(repr((harness(module), method, tools)).encode()).hexdigest()[:16]


def measure(
    designs: Sequence[CoreDesign],
    meter: Meter = lambda done, total, doing: None,
    *,
    route: bool = True,
    jobs: int | None = None,
) -> list[Core]:
    """Measure the very Verilog that `speckbox export` writes.

    Each run of a tool is cached as it ends, so a call that was interrupted resumes.
    """
    tools = tool_versions(route=route)
    seeds = clock.SEEDS if route else ()
    run = _Run(meter, len(designs) * (3 + len(CHIPS) * (1 + len(seeds))))
    pool, started = ThreadPoolExecutor(jobs or os.cpu_count()), []
    try:
        for design in designs:
            # Migen is not safe to use from two threads, so all elaboration happens in this one.
            with run.step(design, "writing its Verilog"):
                module = design.verilog()
            on_chip = partial(_on_chip, run, design, module, seeds)
            started.append(
                _Started(
                    design,
                    fingerprint(module, tools),
                    pool.submit(_xilinx, run, design, module),
                    pool.submit(_asic, run, design, module),
                    {chip: pool.submit(on_chip, chip) for chip in CHIPS},
                )
            )
        futures = [future for each in started for future in each.futures]
        for future in wait(futures, return_when=FIRST_EXCEPTION).done:
            future.result()
        return [each.core() for each in started]
    finally:
        run.stopped.set()
        pool.shutdown(cancel_futures=True)


class _Run:
    def __init__(self, meter: Meter, total: int) -> None:
        self._meter, self._total = meter, total
        self._done, self._lock = 0, Lock()
        self.stopped = Event()

    @contextmanager
    def step(self, design: CoreDesign, doing: str) -> Iterator[None]:
        if self.stopped.is_set():
            raise CancelledError
        doing = f"{label(design)}: {doing}"
        self._meter(self._done, self._total, doing)
        yield
        with self._lock:
            self._done += 1
            self._meter(self._done, self._total, doing)


#: A core's area on a chip, its clock for each seed, and why it does not fit.
_Routed = tuple[dict[str, int], list[float], str | None]


@dataclass(frozen=True)
class _Started:
    design: CoreDesign
    fingerprint: str
    xilinx: Future[tuple[Cycles, Xilinx]]
    asic: Future[Asic]
    chips: dict[ChipId, Future[_Routed]]

    @property
    def futures(self) -> list[Future[Any]]:
        return [self.xilinx, self.asic, *self.chips.values()]

    def core(self) -> Core:
        design, spec = self.design, self.design.spec
        cycles, xilinx = self.xilinx.result()
        bits = 8 * design.beat_bytes
        return Core(
            id=design.name,
            label=label(design),
            cipher=spec.id,
            family=spec.family,
            kind="block" if spec.modes else "authenticated" if design.authenticated else "stream",
            architecture=design.architecture_name,
            mode=design.mode.name if design.mode else "none",
            stages=design.stages,
            key_bits=spec.key_bits,
            block_bits=bits,
            keeps_key=design.narrow is None,
            export=command(design),
            fingerprint=self.fingerprint,
            cycles=cycles,
            xilinx=xilinx,
            asic=self.asic.result(),
            ice40=self._figures("ice40", bits / cycles.block),
            ecp5=self._figures("ecp5", bits / cycles.block),
        )

    def _figures(self, chip: ChipId, bits_a_cycle: float) -> OnChip:
        cells, clocks, does_not_fit = self.chips[chip].result()
        size, speed = area.area_of(chip, cells), None
        if clocks:
            rate = median(clocks) * bits_a_cycle
            speed = Speed(
                mhz_by_seed=clocks,
                mhz=median(clocks),
                mbit_s=round(rate, 2),
                mbit_s_per_lut=round(rate / size.luts, 4),
            )
        return OnChip(area=size, speed=speed, does_not_fit=does_not_fit)


def _xilinx(run: _Run, design: CoreDesign, module: VerilogModule) -> tuple[Cycles, Xilinx]:
    with run.step(design, "Xilinx cells, cycles and toggles"):
        file = area.xilinx_netlist(module)
        cycles, toggles = activity.measure_activity(design, file)
    size = area.area_of("xilinx", area.count_cells(file, module.name))
    return cycles, Xilinx(area=size, toggles=toggles)


def _asic(run: _Run, design: CoreDesign, module: VerilogModule) -> Asic:
    with run.step(design, "gates and their toggles"):
        file = gates.gate_netlist(module)
        _, toggles = activity.measure_activity(design, file)
    cells = area.count_cells(file, module.name)
    return Asic(gate_equivalents=gates.gate_equivalents(cells), cells=cells, toggles=toggles)


def _on_chip(
    run: _Run, design: CoreDesign, module: VerilogModule, seeds: Sequence[int], chip_id: ChipId
) -> _Routed:
    chip = CHIPS[chip_id]
    with run.step(design, f"synthesising for the {chip.name}"):
        cells = area.count_cells(clock.chip_netlist(module, chip), module.name)
    clocks, does_not_fit = [], None
    for seed in seeds:
        with run.step(design, f"routing on the {chip.name}, seed {seed}"):
            try:
                clocks += [] if does_not_fit else [clock.routed_mhz(module, chip, seed)]
            except DoesNotFitError as error:
                clocks, does_not_fit = [], str(error)
    return cells, clocks, does_not_fit
