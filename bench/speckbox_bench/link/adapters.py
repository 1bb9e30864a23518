"""The line's share behind each board's own USB adapter, which drops what it has no room for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from speckbox_bench.link.figures import AdapterLine, rounded
from speckbox_bench.link.measure import timed
from speckbox_bench.link.transfers import SPECKBOX
from speckbox_model.setup import Setup
from speckbox_soc.boards.spec import MIN_CLOCKS_PER_BIT, BoardSpec
from speckbox_soc.device import Progress
from speckbox_soc.driver import Driver
from speckbox_soc.sim.build import build_simulator, simulated_config
from speckbox_soc.sim.lockstep import LockstepPort


def measure_adapters(
    setup: Setup, boards: Sequence[BoardSpec], latencies: Sequence[float], progress: Progress
) -> Iterator[AdapterLine]:
    """Each board at its own baud rate, and the slowest clock that this allows."""
    for board in boards:
        baud, buffer = board.baud, board.usb.buffer_bytes
        config = simulated_config([setup.cipher.id])
        config = replace(config, baud=baud, clock_hz=MIN_CLOCKS_PER_BIT * baud, idle=None)
        build, size = build_simulator(config, progress=progress), SPECKBOX.size(baud)
        for latency in latencies:
            progress(f"Simulating the {board.name}'s adapter with {1000 * latency:g} ms of latency")
            with LockstepPort(build, latency, buffer) as port:
                driver = Driver(port)
                share = size / timed(SPECKBOX, driver, setup, size) / (baud / 10)
            yield AdapterLine(
                board=board.id,
                baud=baud,
                buffer_bytes=buffer,
                latency=latency,
                share=rounded(share),
                retries=driver.retries,
            )
