"""The host's side of the link: frames, checksums and retries, for real and simulated boards."""

from speckbox_soc.driver.driver import Driver
from speckbox_soc.driver.port import SerialPort, Transport

__all__ = ["Driver", "SerialPort", "Transport"]
