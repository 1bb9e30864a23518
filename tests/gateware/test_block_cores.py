"""SPECK's block cores, and each kind of narrow core widened, against answers and models."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from speckbox_gateware import ciphers
from speckbox_gateware.export import CoreDesign
from speckbox_model.catalog import CATALOG
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_model.reference import block_cipher
from tests.gateware.designs import SPECKS, WIDENED
from tests.gateware.messages import exactly
from tests.gateware.simulators import in_migen, simulate, simulate_block_core
from tests.gateware.streams import Streams, seeded, stalls

pytestmark = pytest.mark.slow

#: Cipher, architecture, and whether it decrypts.
CORES = [(cipher, "parallel", decrypt) for cipher in SPECKS for decrypt in (False, True)] + [
    (cipher, name, architecture.inverse)
    for cipher in WIDENED
    for name, architecture in CATALOG[cipher].architectures.items()
    if (cipher, name) != ("simeck48-96", "serial")  # as Simon's, but slower
]


@pytest.fixture(
    scope="module",
    params=CORES,
    ids=lambda param: f"{param[0]}-{param[1]}-{'both-ways' if param[2] else 'encrypt-only'}",
)
def built(request):
    cipher, name, decrypt = request.param
    core = ciphers.block_core(CATALOG[cipher], decrypt=decrypt, architecture=name)
    design = CoreDesign(core.spec, None, decrypt=decrypt, architecture=name)
    with simulate(design) if design.keyed else simulate_block_core(core) as simulator:
        yield core, simulator


def directions(core):
    return (False, True) if core.decrypts else (False,)


def through(streams, key, blocks, *, decrypt=False):
    streams.send("key", [{"data": key, "decrypt": int(decrypt)}])
    streams.run_until(lambda: not streams.pending("key"))
    streams.send("sink", [{"data": block} for block in blocks])
    return [beat["data"] for beat in streams.receive(len(blocks))]


def test_known_answer(built):
    core, simulator = built
    order = "big" if core.spec.byte_orders else "little"
    key, plaintext, ciphertext = (int.from_bytes(v, order) for v in KNOWN_ANSWERS[core.spec.id][:3])
    streams = Streams(simulator)
    assert through(streams, key, [plaintext]) == [ciphertext]
    if core.decrypts:
        assert through(streams, key, [ciphertext], decrypt=True) == [plaintext]


@seeded
@given(data=st.data(), stalls=stalls)
def test_agrees_with_the_model_through_stalls_and_changes_of_key(built, data, stalls):
    core, simulator = built
    spec = core.spec
    keys, blocks = (exactly(n).map(int.from_bytes) for n in (spec.key_bytes, spec.block_bytes))
    batch = st.tuples(keys, st.sampled_from(directions(core)), st.lists(blocks, max_size=3))
    streams = Streams(simulator, stalls)
    for key, decrypt, given_blocks in data.draw(st.lists(batch, min_size=2, max_size=3)):
        model = block_cipher(spec, key)
        expected = list(map(model.decrypt if decrypt else model.encrypt, given_blocks))
        assert through(streams, key, given_blocks, decrypt=decrypt) == expected
    streams.assert_silent(spec.rounds + 2)


def test_timing_ignores_key_and_data_and_in_speck_is_a_round_a_clock(built):
    core, simulator = built
    spec = core.spec
    for decrypt in directions(core):
        timings = []
        for fill in (b"\x00", b"\xff", b"\x6b"):
            key, block = (int.from_bytes(fill * n) for n in (spec.key_bytes, spec.block_bytes))
            streams = Streams(simulator)
            through(streams, key, [block] * 2, decrypt=decrypt)
            timings.append(streams.moved)
        assert timings[0] == timings[1] == timings[2]
        taken, left = timings[0]["sink"], timings[0]["source"]
        assert taken[1] == left[0]
        if spec.id in SPECKS:
            assert left == [taken[0] + spec.rounds, taken[0] + 2 * spec.rounds]


@pytest.mark.parametrize("decrypt", [False, True])
def test_reset_clears_every_register(decrypt):
    simulator = in_migen(CoreDesign(CATALOG["speck32-64"], None, decrypt=decrypt))
    streams = Streams(simulator)
    fresh = simulator.registers()
    through(streams, 2**64 - 1, [0x12345678], decrypt=decrypt)
    streams.send("sink", [{"data": 0x9ABCDEF0}])
    streams.assert_silent(5)
    assert simulator.registers() != fresh
    streams.reset()
    assert simulator.registers() == fresh
