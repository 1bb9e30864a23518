"""Compiling a design into a program that is a board."""

import hashlib
import json
import os
import shlex
import shutil
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from importlib.util import find_spec
from pathlib import Path

from speckbox_soc import tools
from speckbox_soc.cache import any_cached, cached
from speckbox_soc.design.config import SIMULATOR, SocConfig
from speckbox_soc.device.base import Progress
from speckbox_soc.errors import BuildError
from speckbox_soc.sim.simulators import HARNESS, SIMULATORS

# -O2 takes longer to compile, and most of this runs no faster for it.
_FLAGS = ("-std=c++17", "-O1", "-w", "-DNDEBUG", "-pthread", "-I.", f"-I{HARNESS}")


@dataclass(frozen=True)
class SimulatorBuild:
    config: SocConfig
    simulator: str
    #: Where the program lies and runs; Verilator's reads its ROMs from here.
    folder: Path

    def command(self, *arguments: str) -> list[str]:
        config = self.config
        cycles_per_bit = 0 if config.byte_wide else config.clock_hz / config.baud
        return [str(self.folder / "board"), str(cycles_per_bit), *arguments]


def simulated_config(ciphers: Sequence[str]) -> SocConfig:
    """The iCEBreaker's clock and baud rate.

    The idle timer is short because the harness waits out a real board's idle time on the wall
    clock before it counts these cycles, and a request that arrives meanwhile must wait for them.
    """
    return SocConfig(SIMULATOR, tuple(ciphers), clock_hz=24_000_000, baud=3_000_000, idle=0.001)


def fast_config(cipher: str) -> SocConfig:
    """The board of `--device sim`: one cipher, and a byte-wide line in place of the UART."""
    return replace(simulated_config([cipher]), byte_wide=True)


def default_simulator() -> str:
    """SPECKBOX_SIMULATOR, else the built-in one, which builds soonest and runs as fast."""
    name = os.environ.get("SPECKBOX_SIMULATOR", "").lower()
    if name and name not in SIMULATORS:
        raise BuildError(f"SPECKBOX_SIMULATOR must be one of {', '.join(SIMULATORS)}, or unset.")
    return name or "builtin"


def compiler() -> tuple[str, ...]:
    """CXX, else the system's C++ compiler, else ziglang's."""
    if os.environ.get("CXX"):
        return tuple(shlex.split(os.environ["CXX"]))
    for name in ("c++", "g++", "clang++"):
        if path := shutil.which(name):
            return (path,)
    if find_spec("ziglang"):
        return (sys.executable, "-m", "ziglang", "c++")
    raise BuildError(
        "The simulated board needs a C++ compiler. Install g++ or clang++, "
        "or run `pip install ziglang` (Speckbox's `compiler` extra)."
    )


def build_simulator(
    config: SocConfig, simulator: str | None = None, progress: Progress | None = None
) -> SimulatorBuild:
    """The simulated board for `config`, from the cache if it has been built before.

    Any threads may call this at once: all the work is done by other processes.
    """

    def write(folder: Path) -> None:
        command = [sys.executable, "-m", f"{__package__}.design", json.dumps(asdict(config))]
        tools.run("litex", command, folder)

    return compile_design(config, config.digest, write, simulator, progress)


def compile_design(
    config: SocConfig,
    design: str,
    write: Callable[[Path], None],
    simulator: str | None = None,
    progress: Progress | None = None,
) -> SimulatorBuild:
    """Compile the `top.v` that `write` leaves in a folder; `design` must change whenever it would.

    Its module `top` has inputs `clk`, `rst` and `rx`, and outputs `tx`, `busy` and `working`.
    """
    if os.name != "posix":
        raise BuildError("The simulated board needs Linux or macOS. On Windows, use WSL.")
    simulator = simulator or default_simulator()
    tool, sources = SIMULATORS[simulator], _sources()
    name = f"sim-{simulator}-{hashlib.sha256((design + sources).encode()).hexdigest()[:16]}"
    try:
        cxx = compiler()
        versions = (tool.version(), *cxx)
    except BuildError:
        # A board that is already built runs without its tools, as in the container image.
        if built := any_cached(name):
            return SimulatorBuild(config, simulator, built)
        raise
    ciphers = config.ciphers
    subject = ", ".join(ciphers) if len(ciphers) < 3 else f"{len(ciphers)} ciphers"

    def say(step: str) -> None:
        if progress:
            progress(f"Building the simulated board for {subject} (once): {step}")

    def shared(name: str, arguments: Callable[[Path], list[str]]) -> Path:
        """An object file that is the same for every design."""

        def build(folder: Path) -> None:
            command = [*cxx, *_FLAGS, *arguments(folder), "-c", "-o", "shared.o"]
            tools.run("compiler", command, folder)

        return cached(name, (sources, *versions), build) / "shared.o"

    def build(folder: Path) -> None:
        with ThreadPoolExecutor() as pool:
            objects = [pool.submit(shared, *part) for part in tool.shared_parts().items()]
            say("1/3 writing its Verilog")
            write(folder)
            say(f"2/3 translating it {tool.how}")
            inputs = tool.translate(folder)
            say("3/3 compiling")
            tools.run("compiler", [*cxx, *_FLAGS, *inputs, "-c", "-o", "dut.o"], folder)
        link = [*cxx, "-pthread", "dut.o", *(str(each.result()) for each in objects)]
        tools.run("linker", [*link, "-o", "board"], folder)

    return SimulatorBuild(config, simulator, cached(name, versions, build))


def _sources() -> str:
    """All of this package that can change a build."""
    package = Path(__file__).parent
    files = [package / f"{name}.py" for name in ("build", "design", "simulators")]
    files += sorted([*package.glob("builtin/*.py"), *HARNESS.iterdir()])
    return "\0".join(file.read_text() for file in files)
