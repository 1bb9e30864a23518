"""Choosing among measured cores."""

from collections.abc import Iterable

from speckbox_bench.cores.figures import ChipId, Core


def rate(core: Core, chip: ChipId) -> float:
    """Mbit/s; zero for a core that has no route on the chip."""
    speed = core.on(chip).speed
    return speed.mbit_s if speed else 0


def fastest_within(cores: Iterable[Core], chip: ChipId, luts: int) -> list[Core]:
    """The cores that run on the chip in at most so many of its LUTs, fastest first."""
    small = (core for core in cores if rate(core, chip) and core.area(chip).luts <= luts)
    return sorted(small, key=lambda core: (-rate(core, chip), core.area(chip).luts))


def pareto_front(cores: Iterable[Core], chip: ChipId) -> list[Core]:
    """The cores that are faster than every smaller one, smallest first."""
    front: list[Core] = []
    for core in sorted(cores, key=lambda core: (core.area(chip).luts, -rate(core, chip))):
        if rate(core, chip) > (rate(front[-1], chip) if front else 0):
            front.append(core)
    return front
