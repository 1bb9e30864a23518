"""Compiling C for the example SoC."""

import struct
import sys
from collections.abc import Mapping
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from speckbox_soc import tools
from speckbox_soc.cache import cached
from speckbox_soc.errors import BuildError

SOURCES = Path(__file__).with_name("firmware")
_FLAGS = (
    *("-target", "riscv32-freestanding", "-mcpu=generic_rv32+m+zicsr", "-nostdlib"),
    *("-std=c99", "-O2", "-ffreestanding", "-fomit-frame-pointer", "-fno-sanitize=all"),
    # A VexRiscv has a shift's result late. Of the compiler's models, this one schedules for that.
    *("-Xclang", "-tune-cpu", "-Xclang", "sifive-7-series"),
    *("-Wall", "-Wextra", "-Werror"),
)


def tool_versions() -> dict[str, str]:
    """Raises `BuildError` if the CPU or its compiler is missing."""
    try:
        return {name: version(name) for name in ("pythondata-cpu-vexriscv", "ziglang")}
    except PackageNotFoundError as error:
        raise BuildError(
            f"{error.name} is not installed. It comes with Speckbox's `cpu` extra: "
            'in the checkout, run `make cpu` or `pip install ".[cpu]"`.'
        ) from None


def c_bytes(name: str, value: bytes) -> str:
    """An array with a byte to spare, as C has no empty one, and a macro for its length."""
    items = ", ".join(f"{byte:#04x}" for byte in value + b"\0")
    return f"#define {name}_BYTES {len(value)}\nstatic const uint8_t {name}[] = {{{items}}};\n"


def compile_firmware(files: Mapping[str, str]) -> list[int]:
    """The ROM's words, from these files by name, of which one defines `main`."""
    sources = {name: (SOURCES / name).read_text() for name in ("start.c", "board.h", "link.ld")}
    sources |= files

    def build(folder: Path) -> None:
        for name, text in sources.items():
            (folder / name).write_text(text)
        zig, units = [sys.executable, "-m", "ziglang"], [n for n in sources if n.endswith(".c")]
        command = [*zig, "cc", *_FLAGS, "-T", "link.ld", *units, "-o", "firmware.elf"]
        tools.run("compiler", command, folder)
        tools.run("objcopy", [*zig, "objcopy", "-O", "binary", "firmware.elf", "rom.bin"], folder)

    inputs = (repr((sources, tool_versions())), *_FLAGS)
    image = (cached("firmware", inputs, build) / "rom.bin").read_bytes()
    return [word for (word,) in struct.iter_unpack("<I", image + bytes(-len(image) % 4))]
