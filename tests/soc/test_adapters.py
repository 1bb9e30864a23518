"""Behind a USB adapter with no flow control, in simulated time."""

from dataclasses import replace

import pytest

from speckbox_model import reference
from speckbox_soc.boards import all_boards
from speckbox_soc.driver import Driver, commands
from speckbox_soc.sim.build import build_simulator
from speckbox_soc.sim.lockstep import LockstepPort
from tests.soc.support import board_of, some_data, some_setup

pytestmark = pytest.mark.slow

EAX, DATA = some_setup("speck128-128", "eax"), some_data(20_000)


def adapter(latency, buffer=512):
    config = replace(board_of("speck128-128").config, idle=None)
    return LockstepPort(build_simulator(config), latency, buffer)


def test_the_adapter_drops_what_comes_while_a_long_write_blocks():
    [(read, size)] = commands.read(0, 1000, port=True)
    with adapter(0) as port:
        port.write(read * 6 + bytes(9000))
        assert len(port.read(6 * size, 0.01)) == 512 + 4096


@pytest.mark.parametrize("latency", [0.001, 0.016])
@pytest.mark.parametrize("board", all_boards().values(), ids=all_boards())
def test_the_driver_loses_nothing(board, latency):
    with adapter(latency, board.usb.buffer_bytes) as port:
        driver = Driver(port)
        assert driver.run(EAX, DATA) == reference.run(EAX, DATA)
    assert driver.retries == 0


def test_nor_when_it_has_overrated_the_latency():
    with adapter(0.019) as port:
        driver = Driver(port)
        port.latency = 0
        assert driver.run(EAX, DATA) == reference.run(EAX, DATA)
    assert driver.retries == 0


def test_nor_when_the_host_pauses_before_each_frame():
    with adapter(0.001) as port:
        driver = Driver(port)
        assert driver.run(EAX, DATA[:9000], lambda: port.wait(0.03)) == reference.run(
            EAX, DATA[:9000]
        )
    assert driver.retries == 0
