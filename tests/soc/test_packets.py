"""Long messages that cannot resume, over a noisy line, in simulated time."""

from dataclasses import replace

import pytest

from speckbox_model import reference
from speckbox_soc.driver import Driver
from speckbox_soc.driver.frames import message_frames
from speckbox_soc.driver.link import Link
from speckbox_soc.driver.packets import FILLER, PacketLink
from speckbox_soc.errors import CancelledError
from speckbox_soc.sim.build import build_simulator
from speckbox_soc.sim.lockstep import LockstepPort
from tests.soc.faulty_line import DOWN, UP, FaultyLine, drop, every_fault, flip, noise, once
from tests.soc.support import board_of, some_data, some_setup

pytestmark = pytest.mark.slow

EAX = some_setup("speck128-128", "eax", aad=b"to Bob")


@pytest.fixture
def line():
    with LockstepPort(board_of("speck128-128"), latency=0.0002) as port:
        yield FaultyLine(port)


def after_a_first_fault(fault):
    """The first byte back is damaged, so that the message goes in packets."""
    first = once(DOWN, 0, flip(0))
    return lambda way, at, byte: fault(way, at, first(way, at, byte))


@pytest.mark.parametrize(
    ("setup", "size"),
    [
        (EAX, 40_000),
        (replace(EAX, decrypt=True, iv=some_data(700), aad=some_data(30_000)), 5),
        (some_setup("ascon-aead128", None, aad=some_data(500)), 40_000),
        (some_setup("phelix", None), 40_000),
        (some_setup("trivium", None), 40_000),
    ],
    ids=["eax", "long associated data", "ascon", "phelix", "trivium"],
)
def test_a_fault_in_every_ten_thousand_bytes(setup, size):
    config, data = replace(board_of(setup.cipher.id).config, idle=None), some_data(size)
    with LockstepPort(build_simulator(config), latency=0.001, buffer=512) as port:
        driver = Driver(line := FaultyLine(port))
        line.arm(noise(1e-4, seed=1))
        assert driver.run(setup, data) == reference.run(setup, data)
        assert driver.retries > 2
        assert line.count[UP] < 2 * (size + len(setup.aad))


def test_a_fault_in_every_thousand_bytes(line):
    driver, data = Driver(line), some_data(8000)
    line.arm(noise(1e-3))
    assert driver.run(EAX, data) == reference.run(EAX, data)
    assert driver.retries > 10


def test_every_fault_in_a_packet_or_its_reply_costs_one_resend_at_most(line):
    identity, resends, data = Driver(line).identity, [], b"PAY 100"
    packets = PacketLink(Link(line, 0.25), identity.idle_seconds, lambda: resends.append(1))
    expected = b"".join(reference.run(EAX, data))

    def run(fault):
        resends.clear()
        line.arm(fault)
        pieces = packets.exchange(message_frames(EAX, 0, data, 0, 480), identity.build_id)
        assert next(pieces) == expected
        counts = dict(line.count)
        line.arm(None)
        assert not any(pieces)
        assert len(resends) <= 1
        return counts

    before = {UP: 20 + len(FILLER), DOWN: 0}
    counts = {way: count - before[way] for way, count in run(None).items()}
    for fault in list(every_fault(counts))[::7]:
        run(lambda way, at, byte, fault=fault: fault(way, at - before[way], byte))


@pytest.mark.parametrize("seconds", [0.07, 0.2])
def test_a_late_reply_is_not_taken_for_the_next(line, seconds):
    driver, data = Driver(line), some_data(5000)
    late = once(DOWN, 7000, lambda byte: line.stall(DOWN, seconds) or byte)
    line.arm(after_a_first_fault(late))
    assert driver.run(EAX, data) == reference.run(EAX, data)
    assert driver.retries > 1


def test_a_board_that_is_reset_among_packets_gets_the_message_again(line):
    driver, data = Driver(line), some_data(3000)
    line.arm(after_a_first_fault(once(DOWN, 4500, lambda byte: line.port.press_reset() or byte)))
    assert driver.run(EAX, data) == reference.run(EAX, data)
    assert driver.retries > 2


def test_cancelling_among_packets_leaves_the_board_ready(line):
    driver = Driver(line)
    line.arm(once(UP, 100, drop))
    with pytest.raises(CancelledError):
        driver.run(EAX, some_data(50_000), lambda: line.count[UP] > 9000)
    assert driver.run(EAX, b"next") == reference.run(EAX, b"next")
    assert driver.retries == 1
