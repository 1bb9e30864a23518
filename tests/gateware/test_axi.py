"""The AXI4-Stream form: with a driver that we did not write, and by its structure."""

import json
import re
from dataclasses import replace
from functools import cache

import pytest
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner
from find_libpython import find_libpython

from speckbox_gateware.export import CoreDesign
from speckbox_gateware.export.timing import count_cycles
from speckbox_model import modes
from speckbox_model.catalog import CATALOG
from tests.gateware.designs import AXI, DESIGNS, by_name, needs_icarus

pytestmark = pytest.mark.slow

AXI_DESIGNS = [design for design in DESIGNS if design.ports == AXI]


@needs_icarus
@pytest.mark.skipif(not find_libpython(), reason="cocotb needs a shared libpython")
@pytest.mark.parametrize("design", AXI_DESIGNS, ids=by_name)
def test_cocotbext_axi_gets_the_models_bytes_under_random_pauses(design, tmp_path):
    (tmp_path / "core.v").write_text(design.verilog().text)
    choices = {
        "cipher": design.spec.id,
        "mode": str(design.model_mode),
        "beat_bytes": design.beat_bytes,
        "byte_order": design.byte_order,
        "counter": design.counter,
        "decrypt": design.directed,
        "blocks": 3 * design.stages + 1,
        "short_tag": design.short_tag,
    }
    runner = get_runner("icarus")
    runner.build(sources=[tmp_path / "core.v"], hdl_toplevel=design.name, build_dir=tmp_path)
    results = runner.test(
        test_module="tests.gateware.axi_bench",
        hdl_toplevel=design.name,
        extra_env={"DESIGN": json.dumps(choices)},
    )
    assert get_results(results) == (1, 0)


def inputs_behind_outputs(design):
    """For each output, the inputs that reach it through no register."""
    module = design.verilog()
    logic = module.text[: module.text.index("always @(posedge")]
    reads = {}
    for targets, expression in re.findall(r"^assign (.*?) = (.*?);", logic, re.M | re.S):
        for target in re.findall(r"\w+", targets):
            reads.setdefault(target, set()).update(re.findall(r"\b[a-z]\w*", expression))
    for process in re.findall(r"^always @\(\*\).*?^end$", logic, re.M | re.S):
        targets = set(re.findall(r"(\w+)[\[\]:\d]* <?= ", process))
        for target in targets:
            reads[target] = set(re.findall(r"\b[a-z]\w*", process)) - targets

    @cache
    def cone(name):
        return {name}.union(*map(cone, reads.get(name, ())))

    inputs = {port.name for port in module.inputs}
    return {port.name: cone(port.name) & inputs for port in module.outputs}


@pytest.mark.parametrize("design", AXI_DESIGNS, ids=by_name)
def test_no_tready_reaches_an_output_and_no_input_reaches_a_master(design):
    for output, inputs in inputs_behind_outputs(design).items():
        assert not [name for name in inputs if name.endswith("tready")], output
        assert not (output.startswith("m_axis") and inputs), output


def test_that_search_finds_the_paths_of_plain_ports():
    paths = inputs_behind_outputs(CoreDesign(CATALOG["speck32-64"]))
    assert paths["sink_ready"] == {"source_ready"}
    assert paths["source_valid"] == {"sink_valid"}


@pytest.mark.parametrize("stages", [1, 22])
def test_the_register_slice_costs_a_cycle_of_latency_and_no_rate(stages):
    design = CoreDesign(CATALOG["speck32-64"], modes.CTR, stages=stages)
    plain = count_cycles(design.build())
    sliced = count_cycles(replace(design, ports=AXI).build())
    assert sliced == replace(plain, latency=plain.latency + 1)
