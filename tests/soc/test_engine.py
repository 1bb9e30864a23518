"""Every core and mode against the model, on the SoC's Verilog through its UART pins."""

from contextlib import ExitStack
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speckbox_model import modes, reference
from speckbox_model.catalog import CATALOG
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_model.setup import Setup, iv_size, tag_size, tag_sizes
from speckbox_soc.boards import find_board
from speckbox_soc.device.selftest import self_test
from speckbox_soc.driver import Driver
from speckbox_soc.errors import NotOnBoardError
from speckbox_soc.sim.build import build_simulator
from speckbox_soc.sim.lockstep import LockstepPort
from tests.soc.support import board_of, some_data, some_setup

CASES = [(cipher, mode) for cipher, spec in CATALOG.items() for mode in spec.all_modes or [None]]


@pytest.fixture(scope="module")
def driver_for():
    """The driver of a board that has the whole of a cipher's family."""
    drivers = []
    with ExitStack() as ports:

        @cache
        def connect(family):
            ciphers = [cipher for cipher, spec in CATALOG.items() if spec.family == family]
            drivers.append(Driver(ports.enter_context(LockstepPort(board_of(*ciphers)))))
            return drivers[-1]

        yield lambda cipher: connect(CATALOG[cipher].family)
    assert not any(driver.retries for driver in drivers)


def blocks(size):
    """Random bytes, or ones that make a counter carry and wrap."""
    edges = st.lists(st.sampled_from([0xFF, 0xFF, 0xFF, 0xFE, 0]), min_size=size, max_size=size)
    return st.binary(min_size=size, max_size=size) | edges.map(bytes) | st.just(b"\xff" * size)


@st.composite
def messages(draw, spec, mode):
    ivs = mode.iv_sizes(spec.block_bytes)[:40] if mode else [iv_size(spec, mode)]
    iv = st.sampled_from([iv_size(spec, mode), *ivs]).flatmap(blocks)
    setup = Setup(
        spec,
        draw(st.sampled_from(spec.key_sizes).flatmap(blocks)),
        draw(iv),
        mode,
        draw(st.sampled_from(spec.byte_orders or ["little"])),
        draw(st.sampled_from(["big", "little"])),
        draw(st.binary(max_size=40)) if tag_size(spec, mode) else b"",
        draw(st.booleans()),
        short_tag=draw(st.sampled_from([None, *tag_sizes(spec, mode)])),
    )
    if mode and mode.has_counter:
        width = draw(st.integers(1, spec.block_bytes))
        offset = draw(st.none() | st.integers(0, spec.block_bytes - width))
        setup = replace(setup, counter_bytes=width, counter_offset=offset)
    if mode and not mode.encrypts:
        return setup, b""
    size = draw(st.integers(0, 4)) * spec.block_bytes
    if not setup.whole_blocks:
        size += draw(st.integers(0, spec.block_bytes - 1))
    return setup, draw(st.binary(min_size=size, max_size=size))


@pytest.mark.parametrize(("cipher", "mode"), CASES, ids=str)
@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_agrees_with_the_model(driver_for, cipher, mode, data):
    setup, message = data.draw(messages(CATALOG[cipher], mode))
    assert driver_for(cipher).run(setup, message) == reference.run(setup, message)


@pytest.mark.parametrize("cipher", CATALOG)
def test_the_published_answer(driver_for, cipher):
    answer = KNOWN_ANSWERS[cipher]
    got = driver_for(cipher).run(answer.setup(CATALOG[cipher]), answer.plaintext)
    assert got == (answer.ciphertext, answer.tag)


@pytest.mark.parametrize("cipher", [c for c, spec in CATALOG.items() if spec.byte_orders])
def test_ofb_keystream_begins_with_the_designers_vector(driver_for, cipher):
    key, plaintext, ciphertext = KNOWN_ANSWERS[cipher][:3]
    setup = Setup(CATALOG[cipher], key, plaintext, byte_order="big")
    assert driver_for(cipher).run(setup, bytes(len(plaintext))).data == ciphertext


def test_a_board_has_the_modes_that_were_chosen_and_ecb():
    config = find_board("icebreaker").config(["speck64-128"], modes=[modes.CMAC, modes.CTR])
    assert not config.decrypt
    with LockstepPort(build_simulator(replace(config, board="simulator"))) as port:
        driver = Driver(port)
        self_test(driver)
        assert driver.identity.cores["speck64-128"].modes == ("ctr", "ecb", "cmac")
        setup = some_setup("speck64-128", "cmac", aad=b"hello")
        assert driver.run(setup, b"") == reference.run(setup, b"")
        with pytest.raises(NotOnBoardError, match="cannot run speck64-128 in ofb"):
            driver.run(some_setup("speck64-128"), b"")


def test_stream_and_block_ciphers_share_a_board_in_any_order():
    ciphers = ("trivium", "simeck32-64", "phelix", "speck48-96")
    with LockstepPort(board_of(*ciphers)) as port:
        driver = Driver(port)
        for cipher in ciphers:
            answer = KNOWN_ANSWERS[cipher]
            got = driver.run(answer.setup(CATALOG[cipher]), answer.plaintext)
            assert got == (answer.ciphertext, answer.tag)


@pytest.mark.parametrize("size", [1007, 1008, 1009, 2016, 3000])
@pytest.mark.parametrize(
    ("cipher", "mode"),
    [
        ("speck96-96", modes.CTR),
        *(("speck128-256", mode) for mode in (modes.EAX, modes.GCM, modes.CCM, modes.CFB8)),
        *(c for c in CASES if not c[1]),
    ],
)
def test_state_stays_in_the_core_between_frames(driver_for, cipher, mode, size):
    aad = some_data(size, 1) if tag_size(CATALOG[cipher], mode) else b""
    setup = some_setup(cipher, mode, aad=aad)
    assert driver_for(cipher).run(setup, some_data(size)) == reference.run(setup, some_data(size))


@pytest.mark.parametrize("decrypt", [False, True])
@pytest.mark.parametrize(
    ("cipher", "mode"), [c for c in CASES if c[0] == "speck128-128" or c[1] in (None, modes.CBC)]
)
def test_cycles_depend_on_neither_key_nor_data(driver_for, cipher, mode, decrypt):
    setup, driver = some_setup(cipher, mode, decrypt=decrypt), driver_for(cipher)
    port = driver.port
    spans = set()
    for fill in (b"\x00", b"\xff", b"\x5a"):
        port.read(1, 1.0)
        began = port.now()
        filled = replace(setup, key=fill * len(setup.key), iv=fill * len(setup.iv))
        filled = replace(filled, aad=fill * 20 if setup.tag_bytes else b"")
        driver.run(filled, fill * (0 if setup.longest == 0 else 96))
        spans.add(round((port.now() - began) * driver.identity.clock_hz))
    assert len(spans) == 1
