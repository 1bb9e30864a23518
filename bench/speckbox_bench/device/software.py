"""The same cipher as a plain C loop on the host, for comparison only."""

import subprocess
from pathlib import Path

from speckbox_model.ciphers.speck import SpeckSpec
from speckbox_model.specs import CipherSpec
from speckbox_soc import tools
from speckbox_soc.cache import cached
from speckbox_soc.sim.build import compiler

_SOURCE = Path(__file__).with_name("speck.c")
_RUNS = 5


def run_in_c(spec: CipherSpec, key: int, block: int, blocks: int) -> tuple[float, int] | None:
    """CPU seconds for the throughput counter's work, at best of a few runs, and its last block.

    None for a cipher that has no such loop.
    """
    if not isinstance(spec, SpeckSpec):
        return None
    bits = spec.word_bits
    sizes = {"WORD_BITS": bits, "KEY_WORDS": spec.key_words, "ROUNDS": spec.rounds}
    sizes |= {"ALPHA": spec.alpha, "BETA": spec.beta}
    command = [*compiler(), "-O3", *(f"-D{name}={value}" for name, value in sizes.items())]

    def build(folder: Path) -> None:
        tools.run("compiler", [*command, "-x", "c", _SOURCE, "-o", "speck"], folder)

    program = cached("speck-c", (*command, _SOURCE.read_text()), build) / "speck"
    value = key << 2 * bits | block
    words = [f"{value >> i * bits & (1 << bits) - 1:x}" for i in range(2 + spec.key_words)]
    runs = [
        subprocess.check_output([program, str(blocks), *words], text=True, timeout=60).split()
        for _ in range(_RUNS)
    ]
    seconds, y, x = min(runs, key=lambda run: float(run[0]))
    return float(seconds), int(x, 16) << bits | int(y, 16)
