"""A build's id follows the design, and not the Python that describes it."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from litex.soc.integration.soc_core import SoCCore

import speckbox_soc
from speckbox_soc.sim.build import build_simulator, fast_config
from speckbox_soc.sim.design import simulated_soc, simulated_top

CONFIG = fast_config("speck48-96")
#: Prints the simulator's id and folder, then what a bitstream would be cached under.
BUILD = """
import json
from speckbox_soc import bitstream
from speckbox_soc.boards import find_board
from speckbox_soc.sim.build import build_simulator, fast_config

built = build_simulator(fast_config("speck48-96"))
simulator = [built.config.build_id, str(built.folder)]
bitstream.cached = lambda _, inputs, build: exit(print(json.dumps([*simulator, inputs])))
board = find_board("icebreaker")
bitstream.build_bitstream(board, board.config(["speck32-64"], decrypt=False), print)
"""


def built_after(folder, edits):
    """What a copy of the package builds, after these replacements in its Python."""
    package = shutil.copytree(Path(speckbox_soc.__file__).parent, folder / "speckbox_soc")
    files = [*package.glob("design/*.py"), *package.glob("boards/*.py")]
    for old, new in edits.items():
        assert any(re.search(old, file.read_text()) for file in files), old
        for file in files:
            file.write_text(re.sub(old, new, file.read_text()))
    environment = os.environ | {"PYTHONPATH": str(folder), "PYTHONHASHSEED": str(len(edits))}
    return json.loads(subprocess.check_output([sys.executable, "-c", BUILD], env=environment))


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return built_after(tmp_path_factory.mktemp("original"), {})


def test_a_comment_and_renames_keep_the_id_and_the_builds(original, tmp_path):
    edits = {
        "# # #": "# A comment.",
        r"\bWatchdog\b": "Alarm",
        r"\bwaited\b": "age",
        r"\bcalm\b": "settled",
        '"DRAIN"': '"EMPTY"',
        '"output_fifo"': '"answers"',
    }
    assert built_after(tmp_path, edits) == original
    assert original[0] == build_simulator(CONFIG).config.build_id


def test_a_change_of_logic_changes_the_id_and_the_builds(original, tmp_path):
    changed = built_after(tmp_path, {r"waited \+ 1": "waited + 2"})
    assert all(new != old for new, old in zip(changed, original, strict=True))


def test_a_change_of_pins_changes_only_the_bitstream(original, tmp_path):
    *simulator, bitstream = built_after(tmp_path, {"green, red =": "red, green ="})
    assert (simulator, bitstream != original[2]) == (original[:2], True)


def test_each_setting_bears_on_the_digest():
    changes = [{}, {"baud": 9600}, {"board": "simulatrix"}, {"decrypt": False}, {"idle": 0.002}]
    digests = [simulated_top(replace(CONFIG, **change)).digest() for change in changes]
    assert len(set(digests)) == len(changes)
    assert simulated_top(CONFIG).digest() == digests[0]


def test_an_earlier_soc_with_a_cpu_does_not_move_the_registers(monkeypatch):
    """LiteX leaves a CPU's addresses in the map that every `SoCCore` shares."""
    monkeypatch.setitem(SoCCore.mem_map, "csr", 0xF000_0000)
    assert simulated_soc(CONFIG).bus.regions["csr"].origin == 0
