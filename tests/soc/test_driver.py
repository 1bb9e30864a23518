from dataclasses import replace

import pytest

from speckbox_model import reference
from speckbox_soc.driver import Driver, commands
from speckbox_soc.driver.frames import Frame, message_frames
from speckbox_soc.errors import CancelledError, NotOnBoardError
from speckbox_soc.registers import CIPHER, DATA_PORT, FRAME_BYTES
from speckbox_soc.sim.build import build_simulator, simulated_config
from speckbox_soc.sim.lockstep import LockstepPort
from tests.soc.support import (
    SONNET,
    SONNET_CIPHERTEXT,
    SONNET_TEXT,
    board_of,
    some_data,
    some_setup,
)


@pytest.fixture
def port():
    with LockstepPort(board_of("speck48-96")) as port:
        yield port


def test_identity(port):
    identity, config = Driver(port).identity, board_of("speck48-96").config
    assert identity.simulated
    assert identity.build_id == config.build_id
    assert (identity.clock_hz, identity.baud, identity.fifo_bytes) == (24_000_000, 3_000_000, 8191)
    assert list(identity.cores) == ["speck48-96"]


@pytest.mark.parametrize("size", [0, 1, 1008, 1024])
def test_a_short_message_is_written_whole_before_any_reply_is_read(port, size, monkeypatch):
    driver, calls = Driver(port), []
    write, read = port.write, port.read
    monkeypatch.setattr(port, "write", lambda *a: (calls.append("write"), write(*a))[1])
    monkeypatch.setattr(port, "read", lambda *a: (calls.append("read"), read(*a))[1])
    assert driver.run(SONNET, some_data(size)) == reference.run(SONNET, some_data(size))
    assert calls[0] == "write"
    assert calls.count("write") == 1


def test_a_reset_in_mid_message_leaks_nothing_into_the_next(port):
    driver = Driver(port)
    first = next(message_frames(some_setup(), 0, bytes(5000), 0, FRAME_BYTES))
    unread = Frame([commands.write_port(DATA_PORT, bytes(8))])
    driver.ask(first, unread)
    assert driver.run(SONNET, SONNET_TEXT).data == SONNET_CIPHERTEXT
    assert driver.retries == 0


def test_cancelling_stops_early_and_leaves_the_board_ready(port):
    driver, answers = Driver(port), iter([False] * 9)
    with pytest.raises(CancelledError):
        driver.run(SONNET, bytes(1_000_000), lambda: next(answers, True))
    assert port.now() < 0.1
    assert driver.run(SONNET, SONNET_TEXT).data == SONNET_CIPHERTEXT
    assert driver.retries == 0


def test_an_interrupted_message_does_not_spoil_the_next(port):
    driver, answers = Driver(port), iter([False] * 9)
    with pytest.raises(KeyboardInterrupt):
        driver.run(SONNET, bytes(50_000), lambda: next(answers, None) is None and _interrupt())
    assert driver.run(SONNET, SONNET_TEXT).data == SONNET_CIPHERTEXT


def _interrupt():
    raise KeyboardInterrupt


def test_a_core_that_is_not_there_gives_no_output(port):
    driver = Driver(port)
    eax = commands.write(CIPHER.address("config"), CIPHER["config"].pack(mode=5))
    [(read, _)] = commands.read(DATA_PORT, port=True)
    port.write(commands.WIPE + eax[0] + read)
    assert port.read(4, 1.0) == bytes(4)
    assert driver.run(SONNET, SONNET_TEXT).data == SONNET_CIPHERTEXT


def test_a_missing_cipher_names_the_command_that_adds_it(port):
    with pytest.raises(NotOnBoardError, match="--ciphers speck48-96,speck64-128"):
        Driver(port).run(some_setup("speck64-128"), b"x")


def test_decryption_can_be_left_out_of_a_build():
    build = build_simulator(replace(simulated_config(["speck48-96"]), decrypt=False))
    with LockstepPort(build) as port:
        driver = Driver(port)
        assert driver.run(replace(SONNET, decrypt=True), SONNET_CIPHERTEXT).data == SONNET_TEXT
        with pytest.raises(NotOnBoardError, match="cannot decrypt speck48-96 in cbc"):
            driver.run(some_setup(mode="cbc", decrypt=True), bytes(6))
