"""The driver against a board that was flashed by release d2c11cf.

`release_soc.tar.xz` is what that release's `write_verilog` gives for `CONFIG`. It never changes.
"""

import tarfile
from dataclasses import replace
from pathlib import Path

import pytest

from speckbox_model import reference
from speckbox_model.modes import MODES
from speckbox_soc.device.selftest import self_test
from speckbox_soc.driver import Driver
from speckbox_soc.errors import LinkError, NotOnBoardError
from speckbox_soc.sim.build import compile_design, simulated_config
from speckbox_soc.sim.lockstep import LockstepPort
from tests.soc.faulty_line import DOWN, FaultyLine, flip, noise, once
from tests.soc.support import some_data, some_setup

pytestmark = pytest.mark.slow

CONFIG = simulated_config(["speck128-128", "trivium"])
EAX = some_setup("speck128-128", "eax", aad=b"to Bob")


def unpack(folder):
    with tarfile.open(Path(__file__).with_name("release_soc.tar.xz")) as archive:
        for member in archive:
            (folder / member.name).write_bytes(archive.extractfile(member).read())


@pytest.fixture
def line():
    with LockstepPort(compile_design(CONFIG, "d2c11cf", unpack), 0.0002, buffer=512) as port:
        yield FaultyLine(port)


def test_every_mode_of_its_map_works(line):
    driver, data = Driver(line), some_data(8000)
    assert driver.identity.features == set()
    self_test(driver)
    setups = [some_setup("speck128-128", mode) for mode in list(MODES)[:6]]
    for setup in (*setups, *(replace(each, decrypt=True) for each in setups)):
        assert driver.run(setup, data) == reference.run(setup, data)
    assert driver.retries == 0


def test_it_cuts_a_tag_and_says_what_needs_a_new_flash(line):
    driver, short = Driver(line), replace(EAX, short_tag=5)
    assert driver.run(short, b"hello") == reference.run(short, b"hello")
    driver.identity = replace(driver.identity, board="icebreaker")
    newer = [some_setup("speck128-128", mode) for mode in ("gcm", "ccm", "cmac", "cfb8")]
    for setup in (*newer, some_setup("speck128-128", "ctr", counter_bytes=4)):
        with pytest.raises(NotOnBoardError, match=r"cannot (run .* in|count).*`speckbox flash"):
            driver.run(setup, b"")


@pytest.mark.parametrize("setup", [some_setup("speck128-128"), EAX, some_setup("trivium", None)])
def test_it_recovers_from_a_fault(line, setup):
    driver, data = Driver(line), some_data(5000)
    line.arm(once(DOWN, 3000, flip(2)))
    assert driver.run(setup, data) == reference.run(setup, data)
    assert driver.retries == 1


def test_a_message_that_needs_packets_names_the_fix_and_spares_the_next(line):
    driver = Driver(line)
    line.arm(noise(3e-4))
    with pytest.raises(LinkError, match="speckbox flash"):
        driver.run(EAX, some_data(40_000))
    line.arm(None)
    retries, began = driver.retries, line.now()
    assert driver.run(EAX, b"next") == reference.run(EAX, b"next")
    assert (driver.retries, line.now() - began < 0.002) == (retries, True)
