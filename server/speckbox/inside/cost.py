"""What one message asks of the cipher core and of the line."""

from pydantic import Field

from speckbox.replies import Reply
from speckbox_model.setup import Setup
from speckbox_soc.device.base import Device
from speckbox_soc.driver import Driver
from speckbox_soc.driver.frames import WIPE_FRAME, message_frames
from speckbox_soc.driver.throughput import count_cycles
from speckbox_soc.registers import FRAME_BYTES

#: A start bit, eight of data and a stop bit.
_BAUDS_PER_BYTE = 10
_COUNTED_BLOCKS = 16


class Cost(Reply):
    """What the message asked of the cipher core and of the line."""

    cipher_calls: int | None = Field(description="Computed: blocks through the block cipher.")
    cycles_per_call: int | None = Field(
        description="Measured by the board's cycle counter. It, `cipher_calls` and `cipher_ms` "
        "are null for a stream cipher or an inverse cipher, which that counter does not time."
    )
    cipher_ms: float | None = Field(description="Computed: those cycles at the board's clock.")
    bytes_sent: int = Field(description="Computed from the driver's frames, with no retry.")
    bytes_received: int
    wire_ms: float = Field(description="Computed: the busier direction at the board's baud rate.")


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
    calls = cipher_ms = None
    if cycles is not None and setup.mode:
        calls = setup.mode.cipher_calls(setup.parameters, len(data))
        cipher_ms = 1e3 * calls * cycles / identity.clock_hz
    return Cost(
        cipher_calls=calls,
        cycles_per_call=cycles,
        cipher_ms=cipher_ms,
        bytes_sent=sent,
        bytes_received=received,
        wire_ms=wire_ms,
    )


def _cycles_per_call(driver: Driver, setup: Setup) -> int:
    """By the board's throughput counter. No cycle count depends on the key, so it gets zeros."""
    spec = setup.cipher
    blank = Setup(spec, bytes(spec.key_bytes), bytes(spec.block_bytes))
    cycles, _ = count_cycles(driver, blank, _COUNTED_BLOCKS)
    return round(cycles / _COUNTED_BLOCKS)
