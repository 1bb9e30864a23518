"""The board's throughput counter, which times a block cipher on the chip."""

from speckbox_model.modes import ECB
from speckbox_model.setup import Setup
from speckbox_soc.driver.driver import Driver
from speckbox_soc.driver.frames import WIPE_FRAME, throughput_frame

#: Cycles a second that a simulator manages on a busy machine.
_SIMULATOR_HZ = 500_000


def count_cycles(driver: Driver, setup: Setup, blocks: int) -> tuple[int, int]:
    """The cycles that the chip counts for `blocks` blocks from `setup.iv`, and the last block."""
    hz = _SIMULATOR_HZ if driver.identity.simulated else driver.identity.clock_hz
    seconds = 2 * blocks * (setup.cipher.rounds + 8) / hz
    core = driver.core_for(Setup(setup.cipher, setup.key, mode=ECB))  # Every board has that.
    frame = throughput_frame(setup.little_endian_key, setup.iv, core, blocks, seconds)
    reply = driver.ask(frame, WIPE_FRAME)
    return int.from_bytes(reply[-4:]), int.from_bytes(reply[: len(setup.iv)], "little")
