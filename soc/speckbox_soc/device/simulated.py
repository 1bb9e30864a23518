"""The default board: simulators for each cipher, built on first use."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace

from speckbox_model.catalog import CATALOG, DEFAULT_CIPHER
from speckbox_soc.device.base import DeviceInfo, Progress
from speckbox_soc.device.connection import Connection
from speckbox_soc.device.driven import DrivenDevice
from speckbox_soc.device.selftest import self_test
from speckbox_soc.driver import Driver
from speckbox_soc.errors import BoardAwayError, BuildError
from speckbox_soc.sim.build import SimulatorBuild, build_simulator, fast_config
from speckbox_soc.sim.process import SimulatorProcess

#: A pseudo-terminal loses nothing, so a late reply means only that the machine is busy.
_PATIENCE_SECONDS = 2.0
#: How long `check` repeats a failed build's error before it builds again.
_REBUILD_SECONDS = 30.0


@dataclass(frozen=True, eq=False)
class _Simulator:
    cipher: str
    process: SimulatorProcess
    connection: Connection
    resources: ExitStack


class SimulatedDevice(DrivenDevice):
    """A simulator pays for every core at every cycle, so each cipher gets its own.

    A thread that finds its cipher's simulator busy starts another. Those not in use sleep.
    """

    capacity = 3

    def __init__(self, progress: Progress | None = None, simulator: str | None = None) -> None:
        starting = "Starting the simulated board"
        super().__init__(
            "sim", DeviceInfo("simulator", "building", starting, ciphers=tuple(CATALOG))
        )
        self._progress = progress
        self._simulator = simulator
        self._idle: list[_Simulator] = []
        self._busy = 0
        #: The step that each running build has reached, by cipher.
        self._steps: dict[str, str] = {}
        self._current = DEFAULT_CIPHER
        self._failed_build: tuple[float, str] | None = None

    def info(self) -> DeviceInfo:
        if steps := self._steps.copy():
            *_, detail = steps.values()
            return replace(self._info, state="building", detail=detail, building=tuple(steps))
        return self._info

    def prepare(self, cipher: str) -> None:
        self._build(cipher)

    def check(self) -> None:
        if self._failed_build and time.monotonic() < self._failed_build[0]:
            raise BuildError(self._failed_build[1])
        if not self._busy:
            with self.driver(self._current):
                pass

    def reset(self) -> None:
        with self.driver(self._current) as driver:
            self_test(driver)

    def close(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        for simulator in idle:
            simulator.resources.close()
        self._set_away("The simulated board was stopped.")

    @contextmanager
    def driver(self, cipher: str) -> Iterator[Driver]:
        """The driver of a simulator of this cipher that no other thread is using."""
        try:
            with self._borrow(cipher) as simulator:
                yield simulator.connection.driver
        except BoardAwayError as error:
            detail = f"The simulated board failed, and starts afresh. Try again. ({error})"
            self._set_away(detail)
            raise type(error)(detail) from error

    @contextmanager
    def _borrow(self, cipher: str) -> Iterator[_Simulator]:
        simulator = self._take_idle(cipher) or self._start(cipher)
        with self._lock:
            self._busy += 1
            self._current, self._failed_build = cipher, None
            described = simulator.connection.describe(self._info)
            self._info = replace(described, simulator=simulator.process.build.simulator)
        try:
            yield simulator
        except BoardAwayError:
            simulator.resources.close()
            raise
        finally:
            with self._lock:
                self._busy -= 1
                self._idle.append(simulator)

    def _take_idle(self, cipher: str) -> _Simulator | None:
        """The one used last. Any that have stopped are dropped on the way."""
        while True:
            with self._lock:
                found = next((each for each in self._idle[::-1] if each.cipher == cipher), None)
                if found is None:
                    return None
                self._idle.remove(found)
            if found.process.running:
                return found
            found.resources.close()

    def _start(self, cipher: str) -> _Simulator:
        build = self._build(cipher)
        with ExitStack() as resources:
            process = resources.enter_context(SimulatorProcess(build))
            # A pseudo-terminal ignores its rate, and not every system's will be set to 3 Mbaud.
            connection = Connection(process.url, 115_200, _PATIENCE_SECONDS, self._count_retry)
            resources.callback(connection.close)
            return _Simulator(cipher, process, connection, resources.pop_all())

    def _build(self, cipher: str) -> SimulatorBuild:
        def report(step: str) -> None:
            self._steps[cipher] = step
            if self._progress:
                self._progress(step)

        try:
            return build_simulator(fast_config(cipher), self._simulator, report)
        except BuildError as error:
            if cipher == self._current:
                self._failed_build = (time.monotonic() + _REBUILD_SECONDS, str(error))
            self._set_away(str(error))
            raise
        finally:
            self._steps.pop(cipher, None)

    def _set_away(self, detail: str) -> None:
        with self._lock:
            self._info = replace(self._info, state="away", detail=detail)
