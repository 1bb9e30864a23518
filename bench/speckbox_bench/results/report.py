"""The results with what others published beside them: all that the charts draw."""

from speckbox_bench.cores.figures import CHIP_NAMES
from speckbox_bench.cores.papers import PAPERS, PUBLISHED, Paper, Published
from speckbox_bench.figures import Figures
from speckbox_bench.results.energy import Energy, energy_agreement
from speckbox_bench.results.file import Results, shipped


class ChipNames(Figures):
    ice40: str
    ecp5: str


class BenchReport(Results):
    chips: ChipNames
    papers: list[Paper]
    published: list[Published]
    energy: Energy


def report(results: Results) -> BenchReport:
    return BenchReport(
        **dict(results),
        chips=ChipNames.model_validate(CHIP_NAMES),
        papers=list(PAPERS),
        published=list(PUBLISHED),
        energy=energy_agreement(results.cores),
    )


if __name__ == "__main__":
    print(report(shipped()).model_dump_json())
