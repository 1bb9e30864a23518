"""Each core's steps, from the bare core down to a host that carries its state over a UART."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from speckbox_bench.link.figures import Interfaces, Ladder, Step, rounded
from speckbox_bench.link.interfaces import chip, scenarios, uart
from speckbox_bench.link.interfaces.program import LEAD, Program
from speckbox_bench.link.rig import subject
from speckbox_bench.link.rig.build import build_rig
from speckbox_model.catalog import find
from speckbox_model.specs import CipherSpec
from speckbox_soc.device import Progress
from speckbox_soc.errors import BoardError
from speckbox_soc.sim.build import SimulatorBuild, simulated_config
from speckbox_soc.sim.lockstep import LockstepPort

CIPHERS = ("speck48-96", "trivium", "salsa20")
_BOARD = simulated_config(CIPHERS)
BAUD = _BOARD.baud
LATENCY = 0.001
#: Even, as a poll takes two cycles and so may alternate between two waits.
TIMED_BATCHES = 8


@dataclass(frozen=True)
class Rung:
    label: str
    place: Literal["core", "bus", "uart"]
    port: Literal["own", "stream", "csr"]
    state: Literal["kept", "reloaded"]
    scenario: Callable[[CipherSpec, int], Program]
    #: The rung that differs from this in one thing only.
    against: int | None = None
    #: The host sends batches without waiting for the answers to earlier ones.
    ahead: bool = False


RUNGS = (
    Rung("Bare core", "core", "own", "kept", scenarios.bare),
    Rung("Bus, stream port", "bus", "stream", "kept", scenarios.stream_blocks, 0),
    Rung("Bus, CSRs", "bus", "csr", "kept", scenarios.csr_kept, 1),
    Rung("Bus, CSRs, state reloaded", "bus", "csr", "reloaded", scenarios.csr_reloaded, 2),
    Rung("UART, stream port", "uart", "stream", "kept", scenarios.stream_frames, 1, ahead=True),
    Rung("UART, CSRs", "uart", "csr", "kept", scenarios.csr_kept, 4),
    Rung("UART, CSRs, state reloaded", "uart", "csr", "reloaded", scenarios.csr_reloaded, 5),
)
_CSRS_AHEAD = Rung("UART, CSRs, sent ahead", "uart", "csr", "kept", scenarios.csr_kept, ahead=True)


def cycles_per_block(
    rung: Rung, spec: CipherSpec, build: SimulatorBuild, latency: float
) -> Fraction:
    """One rung, on a rig just powered up. The model checks it, so that only right bytes count."""
    program, in_flight = rung.scenario(spec, TIMED_BATCHES), 1
    if rung.ahead:
        # Where the FIFO limits them, answers come in clumps of this many: time one whole clump.
        in_flight = uart.batches_in_flight(program.batches[LEAD], build.config, latency)
        program = rung.scenario(spec, in_flight)
    with LockstepPort(build, latency) as port:
        if rung.place == "uart":
            run = uart.over_uart(port, program, build.config.clock_hz, in_flight)
        else:
            run = (chip.at_core if rung.place == "core" else chip.on_bus)(port, program, spec)
    if not program.is_right(run.log):
        raise BoardError(f'{spec.id} gave wrong bytes at "{rung.label}". Run `speckbox doctor`.')
    return Fraction(run.cycles * spec.block_bytes, program.timed_bytes)


def _ladder(
    spec: CipherSpec, baud: int, latency: float, simulator: str | None, progress: Progress
) -> Ladder:
    line = build_rig(spec, baud, simulator, progress)
    # What the chip times does not depend on the line, and the fastest loads it soonest.
    fastest = build_rig(spec, BAUD, simulator, progress)
    progress(f"Simulating {spec.id} behind each interface")
    *cycles, ahead = (
        cycles_per_block(rung, spec, line if rung.place == "uart" else fastest, latency)
        for rung in (*RUNGS, _CSRS_AHEAD)
    )

    def mbit_s(each_block: Fraction) -> float:
        return rounded(float(spec.block_bits * _BOARD.clock_hz / each_block / 10**6))

    steps = [
        Step(
            place=rung.place,
            port=rung.port,
            state=rung.state,
            label=rung.label,
            mbit_s=mbit_s(own),
            slowdown=round(float(own / cycles[0]), 2),
            cycles_per_block=round(float(own), 2),
            against=rung.against,
            added=None if rung.against is None else round(float(own / cycles[rung.against]), 2),
        )
        for rung, own in zip(RUNGS, cycles, strict=True)
    ]
    return Ladder(
        cipher=spec.id,
        core=subject.core_id(spec),
        label=subject.label(spec),
        block_bits=spec.block_bits,
        steps=steps,
        csr_ahead_mbit_s=mbit_s(ahead),
    )


def measure_interfaces(
    progress: Progress,
    ciphers: Sequence[str] = CIPHERS,
    baud: int = BAUD,
    latency: float = LATENCY,
    simulator: str | None = None,
) -> Interfaces:
    """A ladder for each cipher, a block cipher's in OFB. `latency` is in seconds."""
    specs = [find(cipher) for cipher in ciphers]
    for spec in specs:
        if not subject.fits_rig(spec):
            raise ValueError(f"{spec.id} has no ladder, as no host can reload its state")
    return Interfaces(
        clock_mhz=_BOARD.clock_hz / 10**6,
        baud=baud,
        latency_ms=rounded(1000 * latency),
        ladders=[_ladder(spec, baud, latency, simulator, progress) for spec in specs],
    )
