"""The netlist simulator, on netlists small enough to count by hand."""

import json
from itertools import product

import pytest

from speckbox_bench.cores.simulator import NetlistSimulator
from speckbox_soc.errors import BuildError

pytestmark = pytest.mark.slow


def cell(kind, init=None, **pins):
    connections = {pin: bits if isinstance(bits, list) else [bits] for pin, bits in pins.items()}
    return {"type": kind, "parameters": {"INIT": init}, "connections": connections}


@pytest.fixture
def simulate(tmp_path):
    def start(inputs, outputs, cells, messages):
        ports = {name: {"direction": "input", "bits": bits} for name, bits in inputs.items()}
        ports |= {name: {"direction": "output", "bits": bits} for name, bits in outputs.items()}
        module = {"ports": ports, "cells": dict(enumerate(cells))}
        (tmp_path / "n.json").write_text(json.dumps({"modules": {"top": module}}))
        return NetlistSimulator(tmp_path / "n.json", "top", messages)

    return start


def test_toggles_are_changes_at_cells_outputs_summed_over_messages(simulate):
    """A two-bit counter, enabled in two messages of three: its bits change 1.5 times a cycle."""
    cells = [
        cell("FDRE", D=5, CE=2, R="0", Q=3),
        cell("FDRE", D=6, CE=2, R="0", Q=4),
        cell("INV", I=3, O=5),
        cell("LUT2", "0110", I0=3, I1=4, O=6),
    ]
    counter = simulate({"enable": [2]}, {"count": [3, 4]}, cells, messages=3)
    counter.set("enable", [1, 0, 1])
    counter.cycle()
    before = counter.toggles
    for count in (1, 2, 3, 0, 1, 2, 3, 0):
        counter.cycle()
        assert counter.get("count") == [count, 0, count]
    assert counter.toggles - before == 2 * (8 + 4 + 8 + 4)
    assert counter.flip_flops == 2


def test_every_table_of_three_inputs_is_looked_up_rightly(simulate):
    cells = [cell("LUT3", f"{n:08b}", I0=2, I1=3, I2=4, O=10 + n) for n in range(256)]
    luts = simulate({"a": [2, 3, 4]}, {"y": list(range(10, 266))}, cells, messages=8)
    luts.set("a", range(8))
    luts.cycle()
    assert luts.get("y") == [sum((n >> a & 1) << n for n in range(256)) for a in range(8)]


def test_a_carry_chain_adds(simulate):
    chain = cell(
        "CARRY4",
        **{"CI": "0", "CYINIT": 2, "DI": [3, 4, 5, 6], "S": [7, 8, 9, 10]},
        **{"O": [11, 12, 13, 14], "CO": [15, 16, 17, 18]},
    )
    sums = list(product(range(16), range(16), range(2)))
    inputs = {"carry": [2], "a": [3, 4, 5, 6], "differ": [7, 8, 9, 10]}
    adder = simulate(inputs, {"sum": [11, 12, 13, 14, 18]}, [chain], len(sums))
    adder.set("a", [a for a, _, _ in sums])
    adder.set("differ", [a ^ b for a, b, _ in sums])
    adder.set("carry", [carry for _, _, carry in sums])
    adder.cycle()
    assert adder.get("sum") == list(map(sum, sums))


def test_a_handshake_that_depends_on_data_is_refused(simulate):
    wire = simulate({"a": [2]}, {"valid": [2]}, [], messages=2)
    wire.set("a", [0, 1])
    wire.cycle()
    with pytest.raises(BuildError, match="valid depends on key or data"):
        wire.flag("valid")


def test_a_cell_that_is_not_known_is_not_passed_over(simulate):
    with pytest.raises(BuildError, match="in a SRL16E cell"):
        simulate({"a": [2]}, {"y": [3]}, [cell("SRL16E", D=2, Q=3)], messages=1)
