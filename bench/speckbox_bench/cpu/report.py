"""The CPU's figures as a table, and what misses its target."""

from collections.abc import Iterator, Sequence

from speckbox_bench.cpu.figures import OnCpu
from speckbox_bench.figures import number
from speckbox_bench.sheet import Sheet

#: By the best interface.
MOST_CYCLES_PER_BYTE = {"trivium": 1, "speck128-128": 3}
LEAST_SPEEDUP = {"salsa20": 5, "phelix": 5}


def cpu_sheet(figures: Sequence[OnCpu]) -> Sheet:
    rows = [
        (
            each.label,
            each.way,
            *map(number, (each.cycles_per_byte, each.uncached_cycles_per_byte, each.setup_cycles)),
            number(each.speedup) if each.speedup else "",
        )
        for each in figures
    ]
    headings = ("Cipher", "Way", "Cycles a byte", "Not in the cache", "Set-up cycles", "Speed-up")
    return Sheet("From memory to memory, on a simulated VexRiscv", headings, rows, 2)


def misses(figures: Sequence[OnCpu]) -> Iterator[str]:
    for cipher in dict.fromkeys(each.cipher for each in figures):
        best = min((f for f in figures if f.cipher == cipher), key=lambda f: f.cycles_per_byte)
        if best.cycles_per_byte > (most := MOST_CYCLES_PER_BYTE.get(cipher, float("inf"))):
            yield f"{best.label} takes {best.cycles_per_byte:g} cycles a byte, over {most}."
        if (best.speedup or 0) < (least := LEAST_SPEEDUP.get(cipher, 0)):
            yield f"{best.label} is {best.speedup} times as fast as software, under {least}."
