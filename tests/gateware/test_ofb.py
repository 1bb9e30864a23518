"""Block-wide OFB around every SPECK and some widened cores, against the model."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from migen import If, Signal

from speckbox_gateware.export import CoreDesign
from speckbox_gateware.interfaces import BlockCore
from speckbox_gateware.modes.ofb import Ofb
from speckbox_model import modes, reference
from speckbox_model.catalog import CATALOG
from speckbox_model.setup import Setup
from tests.gateware.designs import SPECKS, WIDENED
from tests.gateware.messages import beats, messages, send_message
from tests.gateware.simulators import simulate
from tests.gateware.streams import Streams, seeded, stalls

VARIANTS = [(cipher, "little") for cipher in (*SPECKS, *WIDENED)] + [
    (cipher, order)
    for cipher in ("speck48-96", "speck128-192")
    for order in ("big", "big-k0-first")
]


@pytest.fixture(scope="module", params=VARIANTS, ids="-".join)
def built(request):
    cipher, byte_order = request.param
    design = CoreDesign(CATALOG[cipher], modes.OFB, byte_order)
    with simulate(design) as simulator:
        yield design, simulator


def expected_beats(setup, data):
    return beats(reference.run(setup, data).data, setup.cipher.block_bytes)


@seeded
@given(data=st.data(), stalls=stalls)
def test_back_to_back_messages_of_any_length_agree_with_the_model(built, data, stalls):
    design, simulator = built
    streams = Streams(simulator, stalls)
    expected = []
    batch = st.lists(messages(design.spec, design.byte_order), min_size=2, max_size=3)
    for message in data.draw(batch):
        send_message(streams, *message)
        expected += expected_beats(*message)
    assert streams.receive(len(expected)) == expected
    streams.assert_silent(design.spec.rounds + 2)


@seeded
@given(data=st.data(), stalls=stalls, cut=st.integers(1, 100))
def test_a_reset_in_mid_message_leaks_no_keystream(built, data, stalls, cut):
    design, simulator = built
    spec = design.spec
    (first, _), second = (data.draw(messages(spec, design.byte_order)) for _ in range(2))
    streams = Streams(simulator, stalls)
    send_message(streams, first, bytes(8 * spec.block_bytes))
    streams.run_until(lambda: streams.cycles == cut)
    streams.reset()

    # Zeros with no set-up would come out as any keystream that was left.
    for _ in range(spec.rounds + 2):
        outputs = simulator.cycle(sink_valid=1, sink_count=spec.block_bytes, source_ready=1)
        assert outputs["source_valid"] == outputs["sink_ready"] == outputs["source_data"] == 0
    send_message(streams, *second)
    expected = expected_beats(*second)
    assert streams.receive(len(expected)) == expected


def test_every_length_of_last_block(built):
    design, simulator = built
    spec = design.spec
    key, iv = bytes(range(spec.key_bytes)), bytes(range(100, 100 + spec.block_bytes))
    setup = Setup(spec, key, iv, byte_order=design.byte_order)
    streams = Streams(simulator)
    for length in range(spec.block_bytes + 1):
        send_message(streams, setup, b"x" * length)
        assert streams.receive(1) == expected_beats(setup, b"x" * length)


def test_blocks_follow_with_no_gap_and_no_round_shows_between_them(built):
    design, simulator = built
    spec = design.spec
    streams = Streams(simulator)
    setup = Setup(spec, b"k" * spec.key_bytes, b"i" * spec.block_bytes)
    send_message(streams, setup, bytes(3 * spec.block_bytes))
    period = spec.rounds if spec.id in SPECKS else int(design.timings[0].block)
    for _ in range(4 * period):
        outputs = streams.step()
        assert bool(outputs["source_data"]) == bool(outputs["source_valid"])
    assert [b - a for a, b in pairwise(streams.moved["source"])] == [period] * 2


class Adder(BlockCore):
    """Not SPECK, and no more than the interface: a slow key port, and `block + key` registered."""

    def __init__(self, spec):
        super().__init__(spec, decrypt=False)
        key, sink, source = self.key, self.sink, self.source
        held = Signal(spec.block_bits)
        self.comb += sink.ready.eq(~source.valid | source.ready)
        self.sync += [
            key.ready.eq(key.valid & ~key.ready),
            If(key.valid & key.ready, held.eq(key.data)),
            If(sink.ready, source.valid.eq(sink.valid), source.data.eq(sink.data + held)),
        ]


@seeded
@given(stalls=stalls)
def test_any_block_core_will_do(stalls):
    spec = CATALOG["speck32-64"]
    with simulate(CoreDesign(spec), Ofb(Adder(spec))) as simulator:
        streams = Streams(simulator, stalls)
        for key, iv in ((3, 100), (7, 50)):
            setup = Setup(spec, key.to_bytes(8, "little"), iv.to_bytes(4, "little"))
            send_message(streams, setup, bytes(12))
        assert [beat["data"] for beat in streams.receive(6)] == [103, 106, 109, 57, 64, 71]
