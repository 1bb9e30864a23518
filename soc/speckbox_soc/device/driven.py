"""What every real or simulated device does once it has a driver."""

import threading
from collections.abc import Callable
from dataclasses import replace

from speckbox_model.modes import Output
from speckbox_model.setup import Setup
from speckbox_soc.device.base import Device, DeviceInfo


class DrivenDevice(Device):
    """Runs transactions through `driver`, and keeps the counts in `info`."""

    def __init__(self, name: str, info: DeviceInfo) -> None:
        self.name = name
        self._info = info
        #: Held to change what several threads share, and never across I/O.
        self._lock = threading.Lock()

    def info(self) -> DeviceInfo:
        return self._info

    def run(self, setup: Setup, data: bytes, cancelled: Callable[[], bool] | None = None) -> Output:
        with self.driver(setup.cipher.id) as driver:
            output = driver.run(setup, data, cancelled)
        with self._lock:
            self._info = replace(
                self._info,
                transactions=self._info.transactions + 1,
                payload_bytes=self._info.payload_bytes + len(data),
            )
        return output

    def _count_retry(self) -> None:
        with self._lock:
            self._info = replace(self._info, retries=self._info.retries + 1)
