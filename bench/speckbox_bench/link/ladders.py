"""Each way to reach a core, from its own ports down to a UART, as one ladder of slowdowns."""

from collections.abc import Sequence
from typing import Any

from speckbox_bench.cores.designs import label
from speckbox_bench.cpu.figures import OnCpu
from speckbox_bench.cpu.measure import bare, peripheral
from speckbox_bench.link.figures import Interfaces, Ladder, Step, rounded
from speckbox_bench.link.measure import ofb_setup, simulated_driver, timed
from speckbox_bench.link.transfers import SPECKBOX, TRANSFERS
from speckbox_model.catalog import DEFAULT_CIPHER
from speckbox_model.setup import Setup, iv_size
from speckbox_model.specs import CipherSpec
from speckbox_soc.device import Progress
from speckbox_soc.registers import FRAME_BYTES
from speckbox_soc.sim.build import simulated_config

CIPHERS = ("speck48-96", "trivium", "salsa20")
_BOARD = simulated_config(CIPHERS)
BAUD, LATENCY = _BOARD.baud, 0.001
#: The place and port of each scenario that holds the whole core.
_ON_CPU = {"instruction": ("core", "stream"), "bus": ("bus", "csr")}


def measure_ladders(
    specs: Sequence[CipherSpec],
    on_cpu: Sequence[OnCpu],
    progress: Progress,
    baud: int = BAUD,
    latency: float = LATENCY,
) -> Interfaces:
    """A ladder has the steps of `on_cpu` that are of its cipher. `latency` is in seconds."""
    return Interfaces(
        clock_mhz=_BOARD.clock_hz / 10**6,
        baud=baud,
        latency_ms=rounded(1000 * latency),
        ladders=[_ladder(spec, on_cpu, progress, baud, latency) for spec in specs],
    )


def _ladder(
    spec: CipherSpec, on_cpu: Sequence[OnCpu], progress: Progress, baud: int, latency: float
) -> Ladder:
    design = peripheral(spec).design.core
    size, own = design.beat_bytes, design.timings[0].block / design.beat_bytes
    streamed, polled, ahead = _over_uart(spec, progress, baud, latency)
    found = {each.scenario: each for each in on_cpu if each.cipher == spec.id}
    # Each with its cycles a byte.
    ways: list[tuple[str, Any, Any, float]] = [
        ("Bare core", "core", "own", own),
        *(
            (each.way, *_ON_CPU[each.scenario], each.cycles_per_byte)
            for each in reversed(found.values())
            if each.scenario in _ON_CPU
        ),
        ("UART, stream port", "uart", "stream", streamed),
        ("UART, CSRs", "uart", "csr", polled),
    ]

    def mbit_s(cycles: float) -> float:
        return rounded(8 * _BOARD.clock_hz / cycles / 10**6)

    steps = [
        Step(
            place=place,
            port=port,
            state="kept",
            label=way,
            mbit_s=mbit_s(cycles),
            slowdown=round(cycles / own, 2),
            cycles_per_block=round(cycles * size, 2),
            against=at - 1 if at else None,
            added=round(cycles / ways[at - 1][-1], 2) if at else None,
        )
        for at, (way, place, port, cycles) in enumerate(ways)
    ]
    return Ladder(
        cipher=spec.id,
        core=bare(design).name,
        label=label(design),
        block_bits=8 * size,
        steps=steps,
        csr_ahead_mbit_s=mbit_s(ahead),
    )


def _over_uart(spec: CipherSpec, progress: Progress, baud: int, latency: float) -> list[float]:
    """Cycles a byte in the steady state: the driver's, then each baseline's."""
    own = Setup(
        spec, bytes(spec.key_bytes), bytes(iv_size(spec, None)), next(iter(spec.modes), None)
    )
    *baselines, _ = TRANSFERS
    runs = [(SPECKBOX, own, 32 * FRAME_BYTES)]
    runs += [(each, ofb_setup(DEFAULT_CIPHER), each.size(baud)) for each in baselines]
    with simulated_driver(own, baud, latency, progress) as driver:
        timed(SPECKBOX, driver, own, 0)  # The driver greets the board once.
        return [
            _BOARD.clock_hz * (timed(way, driver, setup, 2 * n) - timed(way, driver, setup, n)) / n
            for way, setup, n in runs
        ]
