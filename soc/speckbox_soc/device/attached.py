"""A board on a serial port or a pyserial URL."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from speckbox_model.catalog import CATALOG
from speckbox_soc.device.base import DeviceInfo
from speckbox_soc.device.connection import Connection
from speckbox_soc.device.driven import DrivenDevice
from speckbox_soc.device.finder import Finder
from speckbox_soc.device.rates import rates_for
from speckbox_soc.device.selftest import self_test
from speckbox_soc.driver import Driver
from speckbox_soc.errors import BoardAwayError, LinkError

_PATIENCE_SECONDS = 0.25


class AttachedDevice(DrivenDevice):
    """Connects on first use, and again after the board has been away. It never simulates."""

    def __init__(self, name: str, baud: int | None = None) -> None:
        super().__init__(name, DeviceInfo("fpga", "away", "Not connected yet.", port=name))
        self._finder = Finder(name)
        self._baud = baud
        self._absence: BoardAwayError | None = None
        self._connection: Connection | None = None

    def absence(self) -> BoardAwayError | None:
        error = self._absence
        return error and type(error)(str(error))

    def check(self) -> None:
        with self.driver() as driver:
            driver.wipe()

    def reset(self) -> None:
        with self.driver() as driver:
            self_test(driver)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @contextmanager
    def driver(self, cipher: str | None = None) -> Iterator[Driver]:
        try:
            if not self._connection:
                found = self._connect()
                cores = found.driver.identity.cores
                ciphers = tuple(cipher for cipher in cores if cipher in CATALOG)
                possible = ((c, mode.name) for c in ciphers for mode in CATALOG[c].all_modes)
                missing = frozenset((c, mode) for c, mode in possible if mode not in cores[c].modes)
                self._connection, self._absence = found, None
                self._info = replace(
                    found.describe(self._info), ciphers=ciphers, missing_modes=missing
                )
            yield self._connection.driver
        except BoardAwayError as error:
            if (
                isinstance(error, LinkError)
                and self._connection
                and self._connection.driver.in_step
            ):
                raise  # One message failed, but the board still answers.
            # A copy, as the traceback's frames hold the request's key.
            self._absence = type(error)(str(error))
            self._info = replace(self._info, state="away", detail=str(error))
            self.close()
            raise

    def _connect(self) -> Connection:
        """The first of the finder's ports to pass its self-test."""
        failures = []
        for target in self._finder.targets():
            rates = rates_for(target, self._baud, self._info.baud)
            try:
                found = Connection(
                    target.name, rates[0], _PATIENCE_SECONDS, self._count_retry, rates
                )
            except BoardAwayError as error:
                failures.append(error)
            else:
                self._finder.found(target)
                return found
        raise failures[0]
