"""Measures `--device sim`: its speed, and the wait from an empty cache to the first answer.

Given the Python of an install of release d2c11cf, it measures that too, turn and turn about, and
exits with 1 if a target is missed. Each figure is the best of its runs, each in a fresh process.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

#: Prints the seconds, of wall and CPU time, that a kilobyte takes. The CPU time is the host's and
#: the simulator's, which is known only once that has ended, so it includes its start.
TIMED = """
import json, os, sys, time, speckbox
options = {"cipher": sys.argv[1], "key": bytes(range(16))}
with speckbox.connect("sim") as board:
    board.encrypt(b"ready", **options)
    size, spent, began, cpu = 2000, 0, time.perf_counter(), sum(os.times()[:4])
    while time.perf_counter() < began + 1.5:
        board.encrypt(bytes(size), **options)
        size, spent = min(2 * size, 128_000), spent + size / 1000
    wall = time.perf_counter() - began
print(json.dumps([wall / spent, (sum(os.times()[:4]) - cpu) / spent]))
"""
FIRST = "-m speckbox encrypt --data hello --key 000102030405060708090a0b0c0d0e0f"

Environment = dict[str, str]
#: Wall and CPU seconds.
Times = tuple[float, float]


@dataclass(frozen=True)
class Case:
    label: str
    measure: Callable[[str], Times]
    show: Callable[[float], str]
    #: How many times faster than the release.
    target: float
    runs: int


def run(python: str, arguments: list[str], environment: Environment) -> bytes:
    # Outside any checkout, so that each Python imports its own install.
    done = subprocess.run([python, *arguments], env=environment, cwd="/", capture_output=True)
    if done.returncode:
        sys.exit(done.stderr.decode())
    return done.stdout


def kilobyte(cipher: str, environment: Environment, python: str) -> Times:
    wall, cpu = json.loads(run(python, ["-c", TIMED, cipher], environment))
    return wall, cpu


def first_answer(caches: list[str], environment: Environment, python: str) -> Times:
    with tempfile.TemporaryDirectory() as empty:
        began, cpu = time.perf_counter(), sum(os.times()[2:4])
        run(python, FIRST.split(), environment | dict.fromkeys(caches, empty))
        return time.perf_counter() - began, sum(os.times()[2:4]) - cpu


def without_verilator(environment: Environment, folder: Path) -> Environment:
    """With a PATH of links, in `folder`, to every other program."""
    places = (Path(place) for place in reversed(os.get_exec_path()))
    programs = {program.name: program for place in places for program in place.glob("*")}
    for name in programs.keys() - {"verilator"}:
        (folder / name).symlink_to(programs[name])
    return environment | {"PATH": str(folder)}


def cases(links: Path, runs: int, *, first_run: bool) -> Iterator[Case]:
    usual = {name: value for name, value in os.environ.items() if name != "SPECKBOX_SIMULATOR"}
    newcomer, seconds = without_verilator(usual, links), "{:.1f} s".format

    def speed(cipher: str, way: str, environment: Environment, target: float) -> Case:
        measure = partial(kilobyte, cipher, environment)
        return Case(f"{cipher}, {way}", measure, lambda s: f"{1 / s:.0f} kB/s", target, runs)

    def first(way: str, environment: Environment, *caches: str) -> Case:
        measure = partial(first_answer, ["SPECKBOX_CACHE", *caches], environment)
        return Case(f"First answer, {way}", measure, seconds, 2, 1 if caches else runs)

    for cipher in ("speck128-128", "aes128", "ascon-aead128"):
        yield speed(cipher, "without Verilator", newcomer, 8)
    yield first("without Verilator", newcomer)
    if first_run:
        yield first("Yosys never run", newcomer, "YOWASP_CACHE_DIR")
    if shutil.which("verilator"):
        chosen = usual | {"SPECKBOX_SIMULATOR": "verilator"}
        for way, environment in (("Verilator on PATH", usual), ("Verilator chosen", chosen)):
            yield speed("speck128-128", way, environment, 3)
            yield first(way, environment)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", nargs="?", help="the other install's python")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument(
        "--first-run", action="store_true", help="empty YoWASP's cache too, once: takes minutes"
    )
    options = parser.parse_args()
    pythons = [
        sys.executable,
        *([str(Path(options.release).absolute())] if options.release else []),
    ]
    print(f"{'Wall time (CPU time)':36}{'This':>22}" + f"{'Release':>22}" * (len(pythons) - 1))
    missed = False
    with tempfile.TemporaryDirectory() as links:
        for case in cases(Path(links), options.runs, first_run=options.first_run):
            turns = [[case.measure(python) for python in pythons] for _ in range(case.runs)]
            best = [min(times) for times in zip(*turns, strict=True)]
            cells = (f"{case.show(wall)} ({case.show(cpu)})" for wall, cpu in best)
            line = f"{case.label:36}" + "".join(f"{cell:>22}" for cell in cells)
            if options.release:
                gain = best[1][0] / best[0][0]
                missed |= gain < case.target
                line += f"{gain:7.1f} times: {'misses' if gain < case.target else 'meets'} "
                line += f"{case.target}"
            print(line, flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
