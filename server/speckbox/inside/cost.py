"""What one message asks of the cipher core and of the line."""

from dataclasses import dataclass, replace

from speckbox_model.modes import OFB
from speckbox_model.setup import Setup
from speckbox_soc.device.base import Device
from speckbox_soc.driver import Driver
from speckbox_soc.driver.frames import WIPE_FRAME, message_frames
from speckbox_soc.driver.throughput import count_cycles
from speckbox_soc.registers import FRAME_BYTES

#: A start bit, eight of data and a stop bit.
_BAUDS_PER_BYTE = 10
_COUNTED_BLOCKS = 16


@dataclass(frozen=True)
class Cost:
    cipher_calls: int | None
    cycles_per_call: int | None
    cipher_ms: float | None
    bytes_sent: int
    bytes_received: int
    wire_ms: float


def of_message(device: Device, setup: Setup, data: bytes) -> Cost:
    """The cost of `data`, which has its padding, on this board."""
    with device.driver(setup.cipher.id) as driver:
        identity, core = driver.identity, driver.core_for(setup)
        # The board's counter times only a block cipher, and only forwards.
        counted = setup.cipher.modes and not setup.inverse
        cycles = _cycles_per_call(driver, setup) if counted else None
    sent, received = len(WIPE_FRAME.request), WIPE_FRAME.reply_bytes
    for frame in message_frames(setup, core, data, 0, FRAME_BYTES):
        sent, received = sent + len(frame.request), received + frame.reply_bytes
    # The line is full duplex, and the driver keeps both directions busy.
    wire_ms = 1e3 * _BAUDS_PER_BYTE * max(sent, received) / identity.baud
    if cycles is None or setup.mode is None:
        return Cost(None, None, None, sent, received, wire_ms)
    calls = setup.mode.cipher_calls(setup.parameters, len(data))
    return Cost(calls, cycles, 1e3 * calls * cycles / identity.clock_hz, sent, received, wire_ms)


def _cycles_per_call(driver: Driver, setup: Setup) -> int:
    """By the board's throughput counter. No cycle count depends on the key, so it gets zeros."""
    spec = setup.cipher
    blank = replace(setup, key=bytes(spec.key_bytes), iv=bytes(spec.block_bytes), mode=OFB, aad=b"")
    cycles, _ = count_cycles(driver, blank, _COUNTED_BLOCKS)
    return round(cycles / _COUNTED_BLOCKS)
