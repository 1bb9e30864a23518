"""Block-wide CBC, CFB, CFB8 and the modes with a tag, against the model."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speckbox_gateware import ciphers
from speckbox_gateware.export import CoreDesign
from speckbox_gateware.export.beats import message_beats
from speckbox_gateware.modes import gateware_of
from speckbox_model import modes, reference
from speckbox_model.catalog import CATALOG
from speckbox_model.setup import Setup, iv_size
from tests.gateware.designs import SPECKS, Messages, by_name, ended_empty
from tests.gateware.messages import exactly
from tests.gateware.simulators import simulate
from tests.gateware.streams import Stalls, seeded, stalls

CBC = CoreDesign(CATALOG["speck48-96"], modes.CBC, decrypt=True)
CFB = CoreDesign(CATALOG["speck48-96"], modes.CFB, decrypt=True)
CFB8 = CoreDesign(CATALOG["speck32-64"], modes.CFB8, decrypt=True)
EAX = CoreDesign(CATALOG["speck128-128"], modes.EAX, decrypt=True)
GCM = CoreDesign(CATALOG["speck128-128"], modes.GCM, decrypt=True)
CCM = CoreDesign(CATALOG["speck128-128"], modes.CCM, decrypt=True)
DESIGNS = [
    CBC,
    CFB,
    CFB8,
    EAX,
    GCM,
    CCM,
    CoreDesign(CATALOG["speck64-96"], modes.CMAC, "big", short_tag=4),
    CoreDesign(CATALOG["speck128-192"], modes.CBC, "big"),
    CoreDesign(CATALOG["speck32-64"], modes.CFB, "big-k0-first"),
    CoreDesign(CATALOG["speck64-128"], modes.EAX, "big"),
    CoreDesign(CATALOG["simon32-64"], modes.CBC, "big", decrypt=True),
    CoreDesign(CATALOG["skinny64-64"], modes.CFB, decrypt=True),
]
few = settings(seeded, max_examples=seeded.max_examples // 2)


@pytest.fixture(scope="module", params=DESIGNS, ids=by_name)
def built(request):
    with simulate(request.param) as simulator:
        yield request.param, simulator


def messages(design):
    spec, mode, size = design.spec, design.mode, design.beat_bytes
    any_length = st.integers(0, 3 * size).flatmap(exactly)
    whole = st.integers(0, 4).flatmap(lambda blocks: exactly(blocks * size))
    iv_sizes = [iv_size(spec, mode), *mode.iv_sizes(spec.block_bytes)[: 3 * size]]
    setups = st.builds(
        Setup,
        st.just(spec),
        exactly(spec.key_bytes),
        st.sampled_from(iv_sizes).flatmap(exactly),
        st.just(mode),
        st.just(design.byte_order),
        aad=any_length if mode.authenticates else st.just(b""),
        decrypt=st.booleans() if design.decrypt else st.just(False),
        short_tag=st.just(design.short_tag),
    )
    data = whole if mode.whole_blocks else any_length if mode.encrypts else st.just(b"")
    return st.tuples(setups, data)


def plain_setup(design, fill=7, **choices):
    spec = design.spec
    sizes = (spec.key_bytes, iv_size(spec, design.mode))
    key, iv = (bytes(range(fill, fill + size)) for size in sizes)
    choices["short_tag"] = design.short_tag
    return Setup(spec, key, iv, design.mode, design.byte_order, **choices)


def plain_message(design, data, fill=7, **choices):
    """In a mode with a tag, `data` is the associated data too; in a MAC, only that."""
    setup = plain_setup(design, fill, aad=data if design.authenticated else b"", **choices)
    return setup, data if design.encrypts else b""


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
    first.send(
        *plain_message(design, bytes((5 if design.authenticated else 20) * design.beat_bytes))
    )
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
            data = bytes([fill]) * 3 * design.beat_bytes
            run.send(*plain_message(design, data, fill, decrypt=decrypt))
            run.check()
            runs.append((run.streams.moved, run.tag_cycles))
        assert runs[0] == runs[1] == runs[2]
        if not design.authenticated and design.spec.id in SPECKS:
            assert {b - a for a, b in pairwise(runs[0][0]["source"])} == {design.spec.rounds}


@pytest.mark.parametrize("design", [CBC, CFB, CFB8, EAX, GCM, CCM], ids=by_name)
def test_a_pipelined_block_core_will_do(design):
    block_core = ciphers.block_core(design.spec, decrypt=design.mode == modes.CBC, stages=3)
    core = gateware_of(design.mode).build(block_core, design.parameters)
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
