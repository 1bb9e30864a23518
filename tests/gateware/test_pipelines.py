"""SPECK's pipelined block cores against their model, and the timing that they promise."""

from math import ceil
from random import Random

import pytest

from speckbox_gateware import ciphers
from speckbox_gateware.export import CoreDesign
from speckbox_gateware.modes.ofb import Ofb
from speckbox_model import reference
from speckbox_model.catalog import CATALOG
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_model.reference import block_cipher
from speckbox_model.setup import Setup
from tests.gateware.designs import SPECKS
from tests.gateware.messages import beats, send_message
from tests.gateware.simulators import in_migen, simulate
from tests.gateware.streams import Stalls, Streams
from tests.gateware.test_block_cores import directions, through

pytestmark = pytest.mark.slow

SMALL = CATALOG["speck32-64"]
#: Cipher, stages, and whether it decrypts.
SHAPES = [
    # Every length of ring, so the exit lies at every distance from the entry.
    *((SMALL.id, stages, False) for stages in range(2, SMALL.max_stages + 1)),
    *(("speck48-96", stages, False) for stages in (2, 3, 4, 5, 23)),
    # Every size both ways, as a short ring and unrolled.
    *((cipher, 2 + number % 4, True) for number, cipher in enumerate(SPECKS)),
    *((cipher, CATALOG[cipher].max_stages, True) for cipher in SPECKS),
]


@pytest.fixture(
    scope="module",
    params=SHAPES,
    ids=lambda shape: f"{shape[0]}-{shape[1]}-{'both-ways' if shape[2] else 'encrypt-only'}",
)
def built(request):
    cipher, stages, decrypt = request.param
    design = CoreDesign(CATALOG[cipher], None, stages=stages, decrypt=decrypt)
    with simulate(design) as simulator:
        yield design.keyed, stages, simulator


def test_known_answer(built):
    core, _, simulator = built
    key, plaintext, ciphertext = map(int.from_bytes, KNOWN_ANSWERS[core.spec.id][:3])
    streams = Streams(simulator)
    assert through(streams, key, [plaintext]) == [ciphertext]
    if core.decrypts:
        assert through(streams, key, [ciphertext], decrypt=True) == [plaintext]


@pytest.mark.parametrize("share", [0.03, 0.3])
def test_order_is_kept_through_stalls_and_changes_of_key(built, share):
    core, stages, simulator = built
    spec = core.spec
    random = Random(f"{spec.id} {stages} {share}")
    streams = Streams(simulator, Stalls(random.getrandbits(32), share))
    for decrypt in (core.decrypts, False):
        # A key that is replaced while the schedule is still at work on it.
        through(streams, random.getrandbits(spec.key_bits), [], decrypt=core.decrypts)
        streams.assert_silent(random.randrange(2 * spec.rounds + 4))

        key = random.getrandbits(spec.key_bits)
        blocks = [random.getrandbits(spec.block_bits) for _ in range(stages + 6)]
        model = block_cipher(spec, key)
        expected = list(map(model.decrypt if decrypt else model.encrypt, blocks))
        assert through(streams, key, blocks, decrypt=decrypt) == expected
    streams.assert_silent(2 * spec.rounds)


def test_a_burst_of_blocks_moves_every_whole_number_of_laps(built):
    core, stages, simulator = built
    spec = core.spec
    period = stages * ceil(spec.rounds / stages)
    for decrypt in directions(core):
        streams = Streams(simulator)
        through(streams, 1, range(2 * stages + 1), decrypt=decrypt)
        first = streams.moved["key"][0] + (spec.rounds + 3 if decrypt else 2)
        latency = spec.rounds
        if stages == spec.rounds:
            first, latency = first + spec.rounds, latency + 2
        taken = [first + n // stages * period + n % stages for n in range(2 * stages + 1)]
        assert streams.moved["sink"] == taken
        assert streams.moved["source"] == [cycle + latency for cycle in taken]


def test_it_holds_its_capacity_and_no_more_while_source_stalls(built):
    core, _, simulator = built
    simulator.cycle(rst=1)
    simulator.cycle(key_valid=1, key_data=1)
    blocks = [0]
    for _ in range(4 * core.spec.rounds):
        if simulator.cycle(sink_valid=1, sink_data=blocks[-1])["sink_ready"]:
            blocks.append(len(blocks))
    assert len(blocks) - 1 == core.capacity
    outputs = [simulator.cycle(source_ready=1) for _ in range(3 * core.spec.rounds)]
    results = [output["source_data"] for output in outputs if output["source_valid"]]
    assert results == list(map(block_cipher(core.spec, 1).encrypt, blocks[:-1]))


@pytest.mark.parametrize("stages", [4, 5, 11, 22])
def test_sink_is_ready_as_the_only_block_leaves(stages):
    with simulate(CoreDesign(SMALL, None, stages=stages)) as simulator:
        # The second block takes each place in the first one's convoy, and then leads its own.
        for gap in range(stages + 2):
            streams = Streams(simulator, Stalls(gap, 0.2 * (gap % 2)))
            through(streams, 1, [])
            streams.send("sink", [{"data": 1}])
            streams.run_until(lambda streams=streams: not streams.pending("sink"))
            for _ in range(gap):
                streams.step()
            streams.send("sink", [{"data": 2}])
            while len(streams.received) < 2:
                outputs = streams.step()
            assert outputs["sink_ready"]


@pytest.mark.parametrize("stages", [5, 22])
def test_ofb_is_right_on_a_pipeline_and_no_faster(stages):
    spec = SMALL
    core = Ofb(ciphers.block_core(SMALL, stages=stages))
    setup, data = Setup(spec, b"8 bytes!", b"four"), bytes(range(12))
    with simulate(CoreDesign(spec), core) as simulator:
        streams = Streams(simulator)
        send_message(streams, setup, data)
        assert streams.receive(3) == beats(reference.run(setup, data).data, spec.block_bytes)
    assert streams.moved["source"][2] - streams.moved["source"][0] >= 2 * spec.rounds


@pytest.mark.parametrize(("stages", "decrypt"), [(3, True), (22, False)])
def test_reset_clears_every_register(stages, decrypt):
    simulator = in_migen(CoreDesign(SMALL, None, stages=stages, decrypt=decrypt))
    streams = Streams(simulator)
    fresh = simulator.registers()
    streams.send("key", [{"data": 2**64 - 1, "decrypt": int(decrypt)}])
    streams.step()
    streams.send("sink", [{"data": 0x12345678}] * (stages + 1))
    streams.receive(1)
    assert simulator.registers() != fresh
    streams.reset()
    assert simulator.registers() == fresh


@pytest.mark.parametrize("stages", [0, 23])
def test_a_number_of_stages_out_of_range_is_refused(stages):
    with pytest.raises(ValueError, match="speck32-64 takes 1 to 22 stages"):
        ciphers.block_core(SMALL, stages=stages)
