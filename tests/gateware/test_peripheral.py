"""Exported peripherals under their own test benches, Verilator's lint and FuseSoC."""

import random
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import chain, cycle
from pathlib import Path

import pytest

from speckbox.cli.export import sample_messages
from speckbox_gateware.export import CoreDesign
from speckbox_gateware.peripheral import PeripheralDesign, files
from speckbox_gateware.peripheral.buses import BUSES
from speckbox_gateware.peripheral.registers import COMMAND, bit
from speckbox_model import modes
from speckbox_model.catalog import CATALOG
from tests.gateware.designs import DESIGNS, by_name, needs_icarus
from tests.gateware.simulators import Migen, icarus

pytestmark = needs_icarus
needs_verilator = pytest.mark.skipif(
    not shutil.which("verilator"), reason="Verilator is not installed"
)

#: Every mode and stream cipher, on the buses by turns.
PERIPHERALS = [
    PeripheralDesign(replace(core, ports="stream"), bus)
    for core, bus in zip(DESIGNS, cycle(BUSES), strict=False)
]
CTR = CoreDesign(CATALOG["speck32-64"], modes.CTR)
CCM = CoreDesign(CATALOG["speck128-128"], modes.CCM)


def run_testbench(design, verilog, folder):
    (folder / "core.v").write_text(verilog)
    (folder / "bench.v").write_text(files.testbench(design, sample_messages(design.core)))
    command = ["iverilog", "-g2001", "-Wall", "-o", "bench", "core.v", "bench.v"]
    built = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert (built.returncode, built.stderr) == (0, "")
    return subprocess.run(["vvp", "bench"], cwd=folder, capture_output=True, text=True)


@pytest.mark.slow
@needs_verilator
@pytest.mark.parametrize("design", PERIPHERALS, ids=by_name)
def test_it_passes_its_test_bench_and_lints_clean(design, tmp_path):
    result = run_testbench(design, files.verilog(design), tmp_path)
    assert (result.returncode, result.stdout[:5]) == (0, "PASS:"), result.stdout
    lint = subprocess.run(["verilator", "--lint-only", tmp_path / "core.v"], capture_output=True)
    assert (lint.returncode, lint.stderr) == (0, b"")


SABOTAGE = {
    "hang": (
        "wishbone",
        "acknowledging <= access_begins",
        "acknowledging <= access_begins & wb_we",
    ),
    "no-error": ("wishbone", "status_error <= 1'd1", "status_error <= 1'd0"),
    "bytes": ("wishbone", "wb_sel != 4'd15", "1'd0"),
    "no-wipe": ("cfu", "assign wipe =", "assign wipe = 1'd0 &"),
    "impatient": ("cfu", "& working)", "& 1'd0)"),
    "dropped": ("axi4-lite", "(answering_read & ~s_axi_rready)", "1'd0"),
    "no-irq": ("axi4-lite", "raised <= interrupt", "raised <= 1'd0"),
}


@pytest.mark.parametrize(("bus", "sound", "broken"), SABOTAGE.values(), ids=SABOTAGE)
def test_a_sabotaged_one_fails(bus, sound, broken, tmp_path):
    design = PeripheralDesign(CTR, bus)
    verilog = files.verilog(design)
    assert sound in verilog
    result = run_testbench(design, verilog.replace(sound, broken), tmp_path)
    assert (result.returncode, "FAIL" in result.stdout) == (1, True)


def test_no_instructions_in_any_order_hold_the_cpu_for_good():
    design, draw = PeripheralDesign(CCM, "cfu"), random.Random(1)
    at = {name: each.offset for name, each in design.registers.items()}
    beat, exchange = [(1, at["input"], 7)] * 4, [(2, 0, 7)] * 4
    opening = [(1, at["command"], 1 << bit(COMMAND, "wipe")), (1, at["key"] + 12, 1)]
    start, last = [(1, at["command"], 1)], [(1, at["last"], 12), *beat]
    idling, reading = [(0, at["status"], 0)] * 100, [(0, at["output"], 0)] * 4
    waits = []
    with icarus(design.verilog()) as unit:
        for _ in range(15):
            stray = [(draw.randrange(4), 4 * draw.randrange(32), 3)]
            steps = [start, beat, last, last, idling, idling, exchange, exchange, reading, stray]
            for instruction in chain(opening, start, *draw.choices(steps, k=30)):
                names = (f"cmd_payload_{name}" for name in ("function_id", "inputs_0", "inputs_1"))
                pins = dict(zip(names, instruction, strict=True), cmd_valid=1, rsp_ready=1)
                waits.append(next(n for n in range(300) if unit.cycle(**pins)["cmd_ready"]))
    assert max(waits) > 0


def test_a_wipe_leaves_every_register_as_at_power_on():
    design = PeripheralDesign(CTR)
    slave, at = design.build(), design.registers
    simulator = Migen(slave, slave.pins)

    def write(offset, value):
        for _ in range(2):
            simulator.cycle(
                wb_cyc=1, wb_stb=1, wb_we=1, wb_sel=15, wb_adr=offset // 4, wb_dat_w=value
            )

    def used():
        return [signal for signal, value in simulator.registers().items() if value >> 8]

    for offset in (*at["key"].offsets, *at["iv"].offsets):
        write(offset, 0xDEADBEEF)
    write(at["command"].offset, 1)
    write(at["input"].offset, 0xDEADBEEF)
    assert len(used()) > 4
    write(at["command"].offset, 1 << bit(COMMAND, "wipe"))
    assert used() == []


@pytest.mark.slow
@needs_verilator
@pytest.mark.parametrize(("target", "told"), [("sim", "PASS: trivium_axil"), ("lint", "verilator")])
def test_fusesoc_runs_the_core_file(tmp_path, target, told):
    scripts = Path(sys.executable).parent
    (tmp_path / "rtl").mkdir()
    export = "export --cipher trivium --ports axi4-lite -o rtl/c.v --testbench tb.v --driver c.h"
    subprocess.run([scripts / "speckbox", *export.split()], cwd=tmp_path, check=True)
    command = [scripts / "fusesoc", "--cores-root", ".", "run", "--target", target, "trivium_axil"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, told in result.stdout) == (0, True), result.stderr
