"""The driver and the SoC's Verilog over a bad line, in simulated time: right bytes or an error."""

from dataclasses import replace
from random import Random

import pytest

from speckbox_model import reference
from speckbox_soc.driver import Driver, commands
from speckbox_soc.driver.driver import MAX_TRIES
from speckbox_soc.driver.frames import Frame, message_frames
from speckbox_soc.errors import BoardAwayError, LinkError, NoAnswerError
from speckbox_soc.registers import DATA_PORT, FRAME_BYTES
from speckbox_soc.sim.build import build_simulator
from speckbox_soc.sim.lockstep import LockstepPort
from tests.soc.faulty_line import DOWN, UP, FaultyLine, drop, every_fault, flip, noise, once
from tests.soc.support import (
    SONNET,
    SONNET_CIPHERTEXT,
    SONNET_TEXT,
    board_of,
    some_data,
    some_setup,
)

pytestmark = pytest.mark.slow

# Two cores with one block size, so that a damaged choice of core gives plausible, wrong bytes.
CIPHERS = ("speck48-72", "speck48-96", "speck128-128")
CLASSIC = ["ofb", "ctr", "cfb", "cbc", "ecb"]


@pytest.fixture
def line():
    with LockstepPort(board_of(*CIPHERS), latency=0.0002) as port:
        yield FaultyLine(port)


def exchanged(line, action):
    """How many bytes `action` moves each way on a sound line."""
    line.arm(None)
    action()
    return dict(line.count)


@pytest.mark.parametrize(
    ("setup", "data"),
    [
        (SONNET, SONNET_TEXT),
        (some_setup("speck128-128", "eax", aad=b"to Bob"), b"PAY 100"),
    ],
    ids=["ofb", "eax"],
)
def test_every_flipped_bit_and_every_dropped_or_inserted_byte(line, setup, data):
    driver, expected = Driver(line), reference.run(setup, data)
    counts = exchanged(line, lambda: driver.run(setup, data))
    cases = 0
    for fault in every_fault(counts):
        line.port.read(1 << 16, 0.1)
        line.arm(fault)
        assert driver.run(setup, data) == expected
        cases += 1
    assert cases == 10 * sum(counts.values()) > 1400
    # A few do no harm, such as a flip in the unused bits of a wipe.
    assert driver.retries > 0.9 * cases


def test_every_fault_while_connecting():
    with LockstepPort(board_of("speck48-96")) as port:
        line = FaultyLine(port)
        identity = Driver(line).identity
        for number, fault in enumerate(every_fault(exchanged(line, lambda: Driver(line)))):
            if number % 3 == 0:
                line.arm(fault)
                assert Driver(line).identity == identity


@pytest.mark.parametrize("decrypt", [False, True])
@pytest.mark.parametrize("mode", CLASSIC)
def test_a_message_resumes_and_does_not_start_over(line, mode, decrypt):
    setup, data = some_setup(mode=mode, decrypt=decrypt), some_data(15 * FRAME_BYTES)
    driver = Driver(line)
    line.arm(once(DOWN, 12 * FRAME_BYTES, flip(3)))
    assert driver.run(setup, data) == reference.run(setup, data)
    assert driver.retries == 1
    assert line.count[UP] < 1.4 * len(data)


def test_an_authenticated_message_starts_over(line):
    setup, data = some_setup("speck128-128", "eax", aad=some_data(3000, 1)), some_data(5000)
    driver = Driver(line)
    line.arm(once(UP, 7000, flip(0)))
    assert driver.run(setup, data) == reference.run(setup, data)
    assert driver.retries == 1


@pytest.mark.parametrize(
    ("cipher", "resumes"), [("salsa20", True), ("trivium", False), ("ascon-aead128", False)]
)
def test_a_stream_cipher_resumes_if_it_can_seek_and_else_starts_over(cipher, resumes):
    setup, data = some_setup(cipher, None), some_data(12_000)
    with LockstepPort(board_of(cipher)) as port:
        line = FaultyLine(port)
        driver = Driver(line)
        line.arm(once(DOWN, 10_000, flip(3)))
        assert driver.run(setup, data) == reference.run(setup, data)
    assert driver.retries == 1
    assert (line.count[UP] < 1.5 * len(data)) == resumes


def test_a_whole_reply_lost_between_equal_frames(line):
    data, reply = bytes(6 * FRAME_BYTES), FRAME_BYTES + 4
    driver = Driver(line)
    line.arm(lambda way, at, byte: b"" if way == DOWN and at // reply == 2 else byte)
    assert driver.run(SONNET, data) == reference.run(SONNET, data)
    assert driver.retries == 1


@pytest.mark.parametrize("direction", [UP, DOWN])
def test_bursts_of_noise(line, direction):
    driver, data, random = Driver(line), some_data(3000), Random(direction)
    for _ in range(12):
        start, length = random.randrange(3000), random.choice([2, 7, 64, 1500])
        # The burst is over by the time that the driver has fallen silent and tried again.
        over = line.now() + 0.03

        def burst(way, at, byte, start=start, length=length, over=over):
            hit = way == direction and start <= at < start + length and line.now() < over
            return random.randbytes(random.randrange(3)) if hit else byte

        line.arm(burst)
        assert driver.run(SONNET, data) == reference.run(SONNET, data)
    assert driver.retries >= 12


@pytest.mark.parametrize("seconds", [0.0003, 0.1, 1.5])
@pytest.mark.parametrize("index", [3, 30, 1500])
@pytest.mark.parametrize("direction", [UP, DOWN])
def test_stalls(line, direction, index, seconds):
    driver, data = Driver(line), some_data(3000)
    line.arm(once(direction, index, lambda byte: line.stall(direction, seconds) or byte))
    assert driver.run(SONNET, data) == reference.run(SONNET, data)


@pytest.mark.parametrize("greeting", [b"AT\r", b"AT\r" * 3, b"~\x00x\xf0~", b"\x03\xff\0\0@\0"])
def test_a_modem_manager_spoke_first(line, greeting):
    line.write(greeting)
    assert Driver(line).run(SONNET, SONNET_TEXT).data == SONNET_CIPHERTEXT


@pytest.mark.parametrize("index", [0, 500, FRAME_BYTES + 3, 5000])
def test_the_board_is_reset_in_mid_message(line, index):
    driver, data = Driver(line), some_data(8000)
    line.arm(once(DOWN, index, lambda byte: line.port.press_reset() or byte))
    assert driver.run(SONNET, data) == reference.run(SONNET, data)
    assert driver.retries == 1


@pytest.mark.parametrize("cut", [1, 8, 30, 500, 1090, 1100, 3500])
def test_a_host_is_killed_in_mid_frame_and_another_connects_at_once(line, cut):
    frames = message_frames(some_setup(), 1, some_data(5000), 0, FRAME_BYTES)
    line.write(b"".join(frame.request for frame in frames)[:cut])
    assert Driver(line).run(SONNET, SONNET_TEXT).data == SONNET_CIPHERTEXT


@pytest.mark.parametrize("address", [DATA_PORT, 0x50000])
def test_a_read_that_cannot_finish_is_answered_but_never_passes_the_checksum(line, address):
    frame = Frame(commands.read(address, 1000, port=True), wipes=True)
    build_id = Driver(line).identity.build_id
    line.write(frame.request)
    reply = line.read(frame.reply_bytes, 0.005)
    assert len(reply) == frame.reply_bytes
    assert not frame.answered_by(reply, build_id)


def test_a_hopeless_line_gives_an_error_and_a_fixed_one_works_again(line):
    driver = Driver(line)
    line.arm(lambda way, _, byte: b"\x1b" if (way, byte) == (UP, b"\x1a") else byte)
    with pytest.raises(LinkError, match="shorter cable"):
        driver.run(SONNET, SONNET_TEXT)
    assert driver.retries == MAX_TRIES
    line.arm(None)
    assert driver.run(SONNET, SONNET_TEXT).data == SONNET_CIPHERTEXT


def test_a_board_that_falls_silent_is_given_up_within_seconds(line):
    driver = Driver(line)
    line.arm(lambda *_: b"")
    began = line.now()
    with pytest.raises(NoAnswerError, match="speckbox doctor"):
        driver.run(SONNET, SONNET_TEXT)
    assert line.now() - began < 8


def test_another_bitstream_under_an_open_port_is_never_trusted(line):
    driver = Driver(line)
    with LockstepPort(board_of("speck48-96")) as other:
        line.port, line.now = other, other.now
        other.wait(1.0)
        with pytest.raises(BoardAwayError, match="another bitstream"):
            driver.run(some_setup("speck48-72"), SONNET_TEXT)


@pytest.mark.parametrize(("baud", "clock_hz"), [(115_200, 1_000_000), (3_000_000, 24_000_000)])
def test_recovery_with_a_real_boards_idle_time_and_usb_latency(baud, clock_hz):
    config = replace(board_of("speck48-96").config, baud=baud, clock_hz=clock_hz, idle=None)
    with LockstepPort(build_simulator(config), latency=0.016) as port:
        line, data = FaultyLine(port), some_data(12_000)
        driver = Driver(line)
        for faults, fault in enumerate([once(UP, 4000, drop), once(DOWN, 4000, flip(1))], 1):
            line.arm(fault)
            assert driver.run(SONNET, data) == reference.run(SONNET, data)
            assert driver.retries == faults


def test_a_megabyte_with_a_fault_in_every_ten_thousand_bytes():
    data = some_data(1_000_000)
    with LockstepPort(board_of("speck48-96"), latency=0.0002) as port:
        line = FaultyLine(port)
        driver = Driver(line)
        line.arm(noise(1e-4, 3))
        assert driver.run(SONNET, data) == reference.run(SONNET, data)
    assert driver.retries > 150
