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
class Interface:
    label: str
    place: Literal["core", "bus", "uart"]
    port: Literal["own", "stream", "csr"]
    state: Literal["kept", "reloaded"]
    scenario: Callable[[CipherSpec, int], Program]
    #: The one that differs from this in one thing only.
    against: int | None = None
    #: The host sends batches without waiting for the answers to earlier ones.
    ahead: bool = False


INTERFACES = (
    Interface("Bare core", "core", "own", "kept", scenarios.bare),
    Interface("Bus, stream port", "bus", "stream", "kept", scenarios.stream_blocks, 0),
    Interface("Bus, CSRs", "bus", "csr", "kept", scenarios.csr_kept, 1),
    Interface("Bus, CSRs, state reloaded", "bus", "csr", "reloaded", scenarios.csr_reloaded, 2),
    Interface(
        "UART, stream port", "uart", "stream", "kept", scenarios.stream_frames, 1, ahead=True
    ),
    Interface("UART, CSRs", "uart", "csr", "kept", scenarios.csr_kept, 4),
    Interface("UART, CSRs, state reloaded", "uart", "csr", "reloaded", scenarios.csr_reloaded, 5),
)
_CSRS_AHEAD = Interface(
    "UART, CSRs, sent ahead", "uart", "csr", "kept", scenarios.csr_kept, ahead=True
)


def cycles_per_block(
    step: Interface, spec: CipherSpec, build: SimulatorBuild, latency: float
) -> Fraction:
    """On a rig just powered up. The model checks it, so that only right bytes count."""
    program, in_flight = step.scenario(spec, TIMED_BATCHES), 1
    if step.ahead:
        # Where the FIFO limits them, answers come in clumps of this many: time one whole clump.
        in_flight = uart.batches_in_flight(program.batches[LEAD], build.config, latency)
        program = step.scenario(spec, in_flight)
    with LockstepPort(build, latency) as port:
        if step.place == "uart":
            run = uart.over_uart(port, program, build.config.clock_hz, in_flight)
        else:
            run = (chip.at_core if step.place == "core" else chip.on_bus)(port, program, spec)
    if not program.is_right(run.log):
        raise BoardError(f'{spec.id} gave wrong bytes at "{step.label}". Run `speckbox doctor`.')
    return Fraction(run.cycles * spec.block_bytes, program.timed_bytes)


def _ladder(
    spec: CipherSpec, baud: int, latency: float, simulator: str | None, progress: Progress
) -> Ladder:
    line = build_rig(spec, baud, simulator, progress)
    # What the chip times does not depend on the line, and the fastest loads it soonest.
    fastest = build_rig(spec, BAUD, simulator, progress)
    progress(f"Simulating {spec.id} behind each interface")
    *cycles, ahead = (
        cycles_per_block(step, spec, line if step.place == "uart" else fastest, latency)
        for step in (*INTERFACES, _CSRS_AHEAD)
    )

    def mbit_s(each_block: Fraction) -> float:
        return rounded(float(spec.block_bits * _BOARD.clock_hz / each_block / 10**6))

    steps = [
        Step(
            place=step.place,
            port=step.port,
            state=step.state,
            label=step.label,
            mbit_s=mbit_s(own),
            slowdown=round(float(own / cycles[0]), 2),
            cycles_per_block=round(float(own), 2),
            against=step.against,
            added=None if step.against is None else round(float(own / cycles[step.against]), 2),
        )
        for step, own in zip(INTERFACES, cycles, strict=True)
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
