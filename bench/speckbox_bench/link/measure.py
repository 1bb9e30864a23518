"""The line's figures, in simulated time or on a real port."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from random import Random

from speckbox_bench.link.figures import Line, rounded
from speckbox_bench.link.transfers import SPECKBOX, TRANSFERS, Transfer
from speckbox_model import reference
from speckbox_model.catalog import CATALOG, DEFAULT_CIPHER
from speckbox_model.setup import Setup
from speckbox_soc.device import Progress
from speckbox_soc.driver import Driver
from speckbox_soc.errors import BoardError
from speckbox_soc.sim.build import build_simulator, simulated_config
from speckbox_soc.sim.lockstep import LockstepPort

BAUDS = (115_200, 1_000_000, 3_000_000)
LATENCIES = (0.001, 0.016)
TARGET_SHARE = 0.95


def ofb_setup(cipher: str) -> Setup:
    spec, random = CATALOG[cipher], Random(0)
    return Setup(spec, random.randbytes(spec.key_bytes), random.randbytes(spec.block_bytes))


def timed(transfer: Transfer, driver: Driver, setup: Setup, size: int) -> float:
    """How long `size` bytes take. The model checks them, so that only right bytes count."""
    data = Random(1).randbytes(size)
    began = driver.port.now()
    out = transfer.run(driver, setup, data)
    seconds = driver.port.now() - began
    if out != reference.run(setup, data).data:
        raise BoardError(f"{transfer.label} gave wrong bytes. Run `speckbox doctor`.")
    return seconds


def measure_port(driver: Driver, setup: Setup, latency: float | None = None) -> Line:
    """Each transfer on one open port, by that port's clock. The baselines always run OFB."""
    baud, shares = driver.identity.baud, {}
    for transfer in TRANSFERS:
        size = transfer.size(baud)
        chosen = setup if transfer is SPECKBOX else ofb_setup(_whole_words(driver, setup))
        shares[transfer.id] = rounded(size / timed(transfer, driver, chosen, size) / (baud / 10))
    unit = setup.cipher.block_bytes if setup.whole_blocks else 1
    short = timed(SPECKBOX, driver, setup, 1024 - 1024 % unit)
    return Line(baud=baud, latency=latency, shares=shares, short_message=rounded(short))


def _whole_words(driver: Driver, setup: Setup) -> str:
    """A cipher on the board whose block the baselines can read back by itself."""
    for cipher in (setup.cipher.id, *driver.identity.cores):
        spec = CATALOG.get(cipher)
        if spec and spec.modes and spec.block_bytes % 4 == 0:
            return cipher
    raise BoardError(f"The baselines need a block of whole words: add {DEFAULT_CIPHER}.")


def measure_simulated(
    setup: Setup, bauds: Sequence[int], latencies: Sequence[float], progress: Progress
) -> Iterator[Line]:
    """The iCEBreaker's clock and timers, at each rate and latency."""
    for baud, latency in product(bauds, latencies):
        with simulated_driver(setup, baud, latency, progress) as driver:
            yield measure_port(driver, setup, latency)


@contextmanager
def simulated_driver(
    setup: Setup, baud: int, latency: float, progress: Progress
) -> Iterator[Driver]:
    """On a board with this cipher and the baselines' one, in simulated time."""
    ciphers = dict.fromkeys([setup.cipher.id, DEFAULT_CIPHER])
    config = replace(simulated_config(list(ciphers)), baud=baud, idle=None)
    build = build_simulator(config, progress=progress)
    progress(f"Simulating {baud} baud with {1000 * latency:g} ms of latency")
    with LockstepPort(build, latency) as port:
        yield Driver(port)
