"""How well toggles agree with the energy that two papers report."""

from collections.abc import Sequence
from itertools import combinations
from statistics import correlation, mean
from typing import Literal

from pydantic import Field

from speckbox_bench.cores.figures import Core, Toggles
from speckbox_bench.cores.papers import KINIRY, PUBLISHED
from speckbox_bench.figures import Figures

NetlistKind = Literal["xilinx", "asic"]
Rows = Literal["all", "parallel", "serial"]


class RankAgreement(Figures):
    """Our toggles a bit against the energy a bit in Castellani and Cornell's Table 6.1."""

    netlist: NetlistKind
    with_clock: bool = Field(description="Whether the toggles at clock pins are added.")
    rows: Rows = Field(description="Serial against parallel is an easy call, so each is apart too.")
    cores: int
    spearman: float
    pairs: int
    pairs_in_order: int = Field(description="Pairs of cores that both put in the same order.")


class KiniryPair(Figures):
    """What SPECK spends on a bit, over what Simon does. Under 1, SPECK spends less."""

    speck: str = Field(description="A core's id.")
    simon: str
    published: float
    xilinx: float
    xilinx_with_clock: float
    asic: float
    asic_with_clock: float


class Energy(Figures):
    castellani: list[RankAgreement]
    kiniry: list[KiniryPair]


def energy_agreement(cores: Sequence[Core]) -> Energy:
    by_id = {core.id: core for core in cores}
    netlists: tuple[NetlistKind, ...] = ("xilinx", "asic")
    groups: tuple[Rows, ...] = ("all", "parallel", "serial")
    return Energy(
        castellani=[
            _agreement(by_id, netlist, with_clock, rows)
            for netlist in netlists
            for with_clock in (False, True)
            for rows in groups
        ],
        kiniry=[
            _pair(by_id[speck.core], by_id[simon.core], speck.pj_per_bit / simon.pj_per_bit)
            for speck, simon in KINIRY
        ],
    )


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    """The correlation of ranks. Equal values share the mean of theirs."""

    def ranks(values: Sequence[float]) -> list[float]:
        ordered = list(enumerate(sorted(values)))
        return [mean(rank for rank, other in ordered if other == value) for value in values]

    return correlation(ranks(first), ranks(second))


def _toggles(core: Core, netlist: NetlistKind, with_clock: bool) -> float:
    toggles: Toggles = getattr(core, netlist).toggles
    return toggles.nets + with_clock * toggles.clock


def _group(core: Core) -> Rows:
    return "serial" if core.architecture == "serial" else "parallel"


def _agreement(
    cores: dict[str, Core], netlist: NetlistKind, with_clock: bool, rows: Rows
) -> RankAgreement:
    both = [
        (_toggles(cores[row.core], netlist, with_clock), row.pj_per_bit)
        for row in PUBLISHED
        if row.pj_per_bit and rows in ("all", _group(cores[row.core]))
    ]
    pairs = list(combinations(both, 2))
    return RankAgreement(
        netlist=netlist,
        with_clock=with_clock,
        rows=rows,
        cores=len(both),
        spearman=round(spearman(*zip(*both, strict=True)), 2),
        pairs=len(pairs),
        pairs_in_order=sum((a[0] - b[0]) * (a[1] - b[1]) > 0 for a, b in pairs),
    )


def _pair(speck: Core, simon: Core, published: float) -> KiniryPair:
    def ratio(netlist: NetlistKind, with_clock: bool) -> float:
        return round(_toggles(speck, netlist, with_clock) / _toggles(simon, netlist, with_clock), 2)

    return KiniryPair(
        speck=speck.id,
        simon=simon.id,
        published=round(published, 2),
        xilinx=ratio("xilinx", False),
        xilinx_with_clock=ratio("xilinx", True),
        asic=ratio("asic", False),
        asic_with_clock=ratio("asic", True),
    )
