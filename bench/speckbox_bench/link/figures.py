"""The shape of the link's figures, in the results file, the API and `--json`."""

from typing import Literal

from pydantic import Field

from speckbox_bench.figures import Figures


def rounded(value: float) -> float:
    """To four significant digits, for figures that span orders of magnitude."""
    return float(f"{value:.4g}")


class Line(Figures):
    """What reaches the user as payload at one baud rate and latency."""

    baud: int
    latency: float | None = Field(
        description="Seconds that the simulated adapter adds to a round trip; none on a real port."
    )
    shares: dict[str, float] = Field(description="By transfer: payload each way, over baud / 10.")
    short_message: float = Field(
        description="Seconds for one 1,024-byte message, from its first wipe to its last."
    )


class AdapterLine(Figures):
    """The driver behind one board's simulated USB adapter."""

    board: str
    baud: int
    buffer_bytes: int = Field(description="What the adapter buffers each way.")
    latency: float = Field(description="Seconds that it adds to a round trip.")
    share: float = Field(description="Payload each way, over baud / 10.")
    retries: int


class Step(Figures):
    """One way to reach a core, and its rate."""

    place: Literal["core", "bus", "uart"] = Field(description="Where the data comes from.")
    port: Literal["own", "stream", "csr"] = Field(description="`own` is the bare core's.")
    state: Literal["kept", "reloaded"] = Field(
        description="Kept in the core, or reloaded by the host for each block."
    )
    label: str
    mbit_s: float
    slowdown: float = Field(description="The bare core's rate over this one.")
    cycles_per_block: float
    against: int | None = Field(description="The earlier step, from 0, that this is compared with.")
    added: float | None = Field(description="That step's rate over this one.")


class Ladder(Figures):
    """One core behind each interface, from the bare core down."""

    cipher: str
    core: str = Field(description="The id of the core whose logic this is.")
    label: str
    block_bits: int
    steps: list[Step]
    csr_ahead_mbit_s: float = Field(
        description="Over the UART, if a host with no checksum or pipeline sends a frame ahead of "
        "its reads, and never polls."
    )


class Interfaces(Figures):
    clock_mhz: float
    baud: int
    latency_ms: float = Field(description="What the USB adapter adds to each round trip.")
    ladders: list[Ladder]
