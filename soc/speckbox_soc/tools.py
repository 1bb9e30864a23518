"""Running compilers and the YoWASP tools."""

import subprocess
import sys
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, entry_points, version
from pathlib import Path

from speckbox_soc.errors import BuildError

_TIMEOUT_SECONDS = 3600


class ToolError(BuildError):
    """A tool ran and failed. `output` is all that it printed."""

    def __init__(self, message: str, output: str) -> None:
        super().__init__(message)
        self.output = output


def run(name: str, command: Sequence[str | Path], folder: Path) -> str:
    """Run `command` in `folder`, keep what it prints in `<name>.out`, and return that."""
    log = folder / f"{name}.out"
    try:
        with log.open("wb") as sink:
            status = subprocess.run(
                command,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=sink,
                stderr=subprocess.STDOUT,
                timeout=_TIMEOUT_SECONDS,
                check=False,
            ).returncode
    except subprocess.TimeoutExpired as error:
        raise BuildError(f"{name} ran for an hour and was stopped. See {log}.") from error
    except FileNotFoundError as error:
        raise BuildError(f"{command[0]} was not found. Install it, or fix PATH.") from error
    output = log.read_text(errors="replace")
    if status:
        tail = "\n".join(output.strip().splitlines()[-8:])
        raise ToolError(f"{name} failed; all its output is in {log}.\n{tail}", output)
    return output


def yowasp(tool: str, arguments: Sequence[str], folder: Path) -> str:
    """Run a pip-installed tool, such as `yosys`, `nextpnr-ice40` or `icepack`.

    These are WebAssembly and see little but `folder`: give every path relative to it.
    """
    # Gowin's packer is plain Python, from apycula, and has no prefix.
    name = tool if tool == "gowin_pack" else f"yowasp-{tool}"
    for script in entry_points(group="console_scripts", name=name):
        call = f"import sys, {script.module} as m; sys.exit(m.{script.attr}())"
        return run(tool, [sys.executable, "-c", call, *arguments], folder)
    raise _missing(tool)


def yosys(script: str, folder: Path, name: str = "yosys") -> str:
    """Run a Yosys script and return its log, which is whole where its console output is not."""
    (folder / f"{name}.ys").write_text(script)
    yowasp("yosys", ["-q", "-l", f"{name}.log", f"{name}.ys"], folder)
    return (folder / f"{name}.log").read_text(errors="replace")


def tool_version(tool: str) -> str:
    """The installed version of `yosys` or a `nextpnr-*`."""
    try:
        return version(f"yowasp-{tool}")
    except PackageNotFoundError:
        raise _missing(tool) from None


def _missing(tool: str) -> BuildError:
    return BuildError(
        f"{tool} is not installed. It comes with Speckbox's `fpga` extra: "
        'in the checkout, run `pip install ".[fpga]"` or `uv sync --extra fpga`.'
    )
