"""The example SoC, with its firmware."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow


def example(*arguments, folder):
    command = [sys.executable, "-m", "speckbox_soc.example", *arguments]
    return subprocess.check_output(command, cwd=folder, text=True).splitlines()


def test_its_firmware_gets_the_published_answer_three_ways(tmp_path):
    assert example(folder=tmp_path) == ["bus: ok", "instruction: ok", "interrupt: ok"]


def test_it_builds_for_the_ulx3s(tmp_path):
    timing, wrote = example("ulx3s", folder=tmp_path)
    assert timing.startswith("Timing is met up to")
    assert (wrote, (tmp_path / "example.bit").stat().st_size > 100_000) == (
        "Wrote example.bit",
        True,
    )
