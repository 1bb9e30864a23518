"""What `make test` says on a machine that lacks tools."""

import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[1] / "scripts/prerequisites.py"


def run_with_only(folder, programs, *arguments):
    """`programs` are shell scripts, by name, and all that is on PATH."""
    for name, body in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (folder / name).chmod(0o755)
    command = [sys.executable, SCRIPT, *arguments]
    return subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True)


def test_with_no_chromium_to_be_had_it_stops_with_the_line_to_type(tmp_path):
    done = run_with_only(tmp_path, {"npm": "", "node": "echo v22.0.0", "make": "exit 1"})
    assert done.returncode == 1
    assert "sudo apt-get install -y chromium\n" in done.stderr


def test_the_systems_chromium_is_enough(tmp_path):
    done = run_with_only(tmp_path, {"npm": "", "node": "echo v22.0.0", "chromium": ""})
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_what_is_skipped_is_named_with_its_package(tmp_path):
    told = run_with_only(tmp_path, {"verilator": ""}, "--skipped").stdout
    assert "  iverilog: exported Verilog" in told
    assert "sudo apt-get install iverilog gcc " in told
