"""What the rest of Speckbox knows of a board, real or simulated."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Literal

from speckbox_model.modes import Output
from speckbox_model.setup import Setup
from speckbox_soc.driver import Driver
from speckbox_soc.errors import BoardAwayError

Kind = Literal["simulator", "fpga"]
State = Literal["ready", "building", "away"]
#: Hears one line for each step of a slow job, such as a first build.
Progress = Callable[[str], None]


@dataclass(frozen=True)
class DeviceInfo:
    """A snapshot. What only a board can tell is None until one has answered."""

    kind: Kind
    state: State
    #: What is being built, or why the board is away and how to fix that.
    detail: str | None = None
    board: str | None = None
    port: str | None = None
    baud: int | None = None
    clock_hz: int | None = None
    build_id: str | None = None
    #: `verilator`, `builtin` or `cxxrtl`, for a simulator.
    simulator: str | None = None
    #: Ids of the ciphers that `run` accepts.
    ciphers: tuple[str, ...] = ()
    #: Each of those with a mode that it could have, and that the bitstream lacks.
    missing_modes: frozenset[tuple[str, str]] = frozenset()
    #: Ids of the ciphers whose simulators are being built.
    building: tuple[str, ...] = ()
    #: Faults on the line that the driver has recovered from, or tried to.
    retries: int = 0
    #: Finished transactions, and the data that they put through; self-tests are not counted.
    transactions: int = 0
    payload_bytes: int = 0


class Device(ABC):
    """A board. `info`, `absence` and `prepare` are safe from any thread, at any time."""

    #: As `--device` gave it.
    name: str
    #: How many threads may make the other calls at once.
    capacity = 1

    @abstractmethod
    def info(self) -> DeviceInfo:
        """What is known now, with no I/O."""

    def absence(self) -> BoardAwayError | None:
        """Why requests may be refused until a `check` succeeds, if so. As safe as `info`."""
        return None

    def prepare(self, cipher: str) -> None:
        """Do the slow work that `cipher` needs before its first use: a simulator's build."""
        return

    @abstractmethod
    def check(self) -> None:
        """Make sure that the board is there, connecting and self-testing if it was not.

        Cheap when all is well. Raises `BoardAwayError` or `BuildError`.
        """

    @abstractmethod
    def run(self, setup: Setup, data: bytes, cancelled: Callable[[], bool] | None = None) -> Output:
        """One transaction: reset, key, IV, data, wipe. `cancelled` is asked between frames."""

    @abstractmethod
    def reset(self) -> None:
        """Wipe the board and run its known-answer self-test."""

    @abstractmethod
    def driver(self, cipher: str) -> AbstractContextManager[Driver]:
        """The driver of the self-tested board that `run` would use for `cipher`, to measure it."""

    @abstractmethod
    def close(self) -> None:
        """Release the port, and stop any simulator that this device started."""
