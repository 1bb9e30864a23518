"""Block-wide CBC, CFB and EAX, against the model."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speckbox_gateware import ciphers
from speckbox_gateware.export import CoreDesign
from speckbox_gateware.export.beats import message_beats
from speckbox_gateware.modes.cbc import Cbc
from speckbox_gateware.modes.cfb import Cfb
from speckbox_gateware.modes.eax import Eax
from speckbox_model import modes, reference
from speckbox_model.catalog import CATALOG
from speckbox_model.examples import counting_from
from speckbox_model.setup import Setup
from tests.gateware.designs import SPECKS, Messages, by_name
from tests.gateware.messages import exactly
from tests.gateware.simulators import simulate
from tests.gateware.streams import Stalls, seeded, stalls

CBC = CoreDesign(CATALOG["speck48-96"], modes.CBC, decrypt=True)
CFB = CoreDesign(CATALOG["speck48-96"], modes.CFB, decrypt=True)
EAX = CoreDesign(CATALOG["speck128-128"], modes.EAX, decrypt=True)
DESIGNS = [
    CBC,
    CFB,
    EAX,
    CoreDesign(CATALOG["speck128-192"], modes.CBC, "big"),
    CoreDesign(CATALOG["speck32-64"], modes.CFB, "big-k0-first"),
    CoreDesign(CATALOG["speck128-256"], modes.EAX, "big"),
    CoreDesign(CATALOG["simon32-64"], modes.CBC, "big", decrypt=True),
    CoreDesign(CATALOG["skinny64-64"], modes.CFB, decrypt=True),
]
EMPTY = {"data": 0, "count": 0, "last": 1}
few = settings(seeded, max_examples=seeded.max_examples // 2)


@pytest.fixture(scope="module", params=DESIGNS, ids=by_name)
def built(request):
    with simulate(request.param) as simulator:
        yield request.param, simulator


@pytest.fixture(scope="module")
def eax():
    with simulate(EAX) as simulator:
        yield simulator


def messages(design):
    spec, size = design.spec, design.spec.block_bytes
    any_length = st.integers(0, 3 * size).flatmap(exactly)
    whole = st.integers(0, 4).flatmap(lambda blocks: exactly(blocks * size))
    setups = st.builds(
        Setup,
        st.just(spec),
        exactly(spec.key_bytes),
        any_length if design.mode == modes.EAX else exactly(size),
        st.just(design.mode),
        st.just(design.byte_order),
        aad=any_length if design.mode == modes.EAX else st.just(b""),
        decrypt=st.booleans() if design.decrypt else st.just(False),
    )
    return st.tuples(setups, whole if design.mode == modes.CBC else any_length)


def plain_setup(design, fill=7, **choices):
    spec = design.spec
    key, iv = (bytes(range(fill, fill + size)) for size in (spec.key_bytes, spec.block_bytes))
    return Setup(spec, key, iv, design.mode, design.byte_order, **choices)


@seeded
@given(data=st.data(), stalls=stalls)
def test_back_to_back_messages_agree_with_the_model(built, data, stalls):
    design, simulator = built
    run = Messages(design, simulator, stalls)
    for message in data.draw(st.lists(messages(design), min_size=2, max_size=3)):
        run.send(*message)
    run.check()


@few
@given(data=st.data(), cut=st.integers(1, 400))
def test_a_reset_in_mid_message_leaves_nothing_of_it(built, data, cut):
    design, simulator = built
    first = Messages(design, simulator)
    first.send(plain_setup(design), bytes(20 * design.spec.block_bytes))
    first.streams.run_until(lambda: first.streams.cycles == cut)
    second = Messages(design, simulator)
    second.send(*data.draw(messages(design)))
    second.check()


def test_timing_is_the_same_for_any_key_and_data(built):
    design, simulator = built
    for decrypt in {False, design.decrypt}:
        runs = []
        for fill in (0, 0x80, 0xC7):
            run = Messages(design, simulator)
            data = bytes([fill]) * 3 * design.spec.block_bytes
            run.send(plain_setup(design, fill, decrypt=decrypt), data)
            run.check()
            runs.append((run.streams.moved, run.tag_cycles))
        assert runs[0] == runs[1] == runs[2]
        if design.mode != modes.EAX and design.spec.id in SPECKS:
            assert {b - a for a, b in pairwise(runs[0][0]["source"])} == {design.spec.rounds}


@pytest.mark.parametrize("design", [CBC, CFB, EAX], ids=by_name)
def test_a_pipelined_block_core_will_do(design):
    block_core = ciphers.block_core(design.spec, decrypt=design.mode == modes.CBC, stages=3)
    mode = {modes.CFB: Cfb, modes.EAX: Eax}.get(design.mode)
    core = mode(block_core, decrypt=True) if mode else Cbc(block_core)
    with simulate(design, core) as simulator:
        run = Messages(design, simulator, Stalls(1, 0.1))
        for decrypt in (False, True, False):
            data = bytes(range(3 * design.spec.block_bytes))
            run.send(plain_setup(design, decrypt=decrypt), data)
        run.check()


@pytest.mark.parametrize("decrypt", [False, True])
def test_cbc_gives_no_bytes_for_part_of_a_block(decrypt):
    setup, block = plain_setup(CBC, decrypt=decrypt), b"sixsix"
    beats = message_beats(setup, block + b"odd", reference.run(setup, block))
    with simulate(CBC) as simulator:
        run = Messages(CBC, simulator)
        run.send(setup, block, sink=beats["sink"], source=ended_empty(beats["source"]))
        run.send(setup, block)
        run.check()


def ended_empty(beats):
    return [*(beat | {"last": 0} for beat in beats), EMPTY]


def test_eax_pads_every_length_of_nonce_associated_data_and_data(eax):
    run = Messages(EAX, eax)
    for length in range(18):
        text = bytes(range(length))
        setup = plain_setup(EAX, aad=text, decrypt=length % 2 == 1)
        run.send(replace(setup, iv=text), text)
    run.check()


def test_eax_takes_an_empty_beat_as_the_end_of_whole_blocks(eax):
    setup, data = plain_setup(EAX, aad=bytes(range(32))), bytes(range(16))
    beats = message_beats(setup, data, reference.run(setup, data))
    run = Messages(EAX, eax)
    names = ("nonce", "aad", "sink", "source")
    run.send(setup, data, **{name: ended_empty(beats[name]) for name in names})
    run.check()


@pytest.mark.parametrize("first", [2**64 - 2, 2**128 - 1])
def test_the_eax_counter_carries_and_wraps(eax, first):
    setup = counting_from(plain_setup(EAX), first.to_bytes(16))
    as_ctr = replace(setup, mode=modes.CTR, iv=first.to_bytes(16))
    assert reference.run(setup, bytes(48)).data == reference.run(as_ctr, bytes(48)).data
    run = Messages(EAX, eax)
    run.send(setup, bytes(48))
    run.check()


def test_eax_refuses_a_narrow_block():
    with pytest.raises(ValueError, match="128-bit blocks"):
        Eax(ciphers.block_core(CATALOG["speck64-128"]))
