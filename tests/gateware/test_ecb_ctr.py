"""Block-wide ECB and CTR, the modes that use a pipeline, against the model."""

from dataclasses import replace
from math import ceil
from random import Random

import pytest

from speckbox_gateware.export import CoreDesign
from speckbox_gateware.modes import gateware_of
from speckbox_model import modes, reference
from speckbox_model.catalog import CATALOG
from speckbox_model.modes.mode import Parameters
from speckbox_model.setup import Setup
from tests.gateware.designs import Messages
from tests.gateware.messages import beats
from tests.gateware.simulators import simulate
from tests.gateware.streams import Stalls, Streams
from tests.gateware.test_ofb import Adder

#: Mode, cipher, stages, byte order and counter order.
ECB = [
    (modes.ECB, "speck32-64", 1, "little", "big"),
    (modes.ECB, "speck48-96", 5, "big", "big"),
    (modes.ECB, "speck48-72", 22, "little", "big"),
    (modes.ECB, "speck128-256", 2, "big-k0-first", "big"),
]
CTR = [
    (modes.CTR, "speck32-64", 1, "little", "big"),
    (modes.CTR, "speck48-96", 23, "little", "big"),
    (modes.CTR, "speck48-96", 3, "big", "little"),
    (modes.CTR, "speck64-96", 2, "little", "little"),
    (modes.CTR, "speck128-128", 4, "big-k0-first", "big"),
]


def on(shapes):
    return pytest.mark.parametrize(
        "built", shapes, indirect=True, ids=lambda shape: "-".join(map(str, shape))
    )


@pytest.fixture
def built(request):
    """A set-up that suits the core, its stages, and its simulator."""
    mode, cipher, stages, byte_order, counter = request.param
    spec = CATALOG[cipher]
    design = CoreDesign(spec, mode, byte_order, stages, decrypt=True, counter=counter)
    key, iv = bytes(range(spec.key_bytes)), bytes(spec.block_bytes if mode == modes.CTR else 0)
    setup = Setup(spec, key, iv, mode=mode, byte_order=byte_order, counter=counter)
    with simulate(design) as simulator:
        yield setup, stages, simulator


def send(streams, setup, data):
    key, iv = (int.from_bytes(value, "little") for value in (setup.key, setup.iv))
    decrypt = setup.decrypt and not setup.mode.self_inverse
    streams.send("setup", [{"key": key, "iv": iv, "decrypt": int(decrypt)}])
    streams.send("sink", beats(data, setup.cipher.block_bytes, filler=b"\xa5"))


def expected(setup, data):
    return beats(reference.run(setup, data).data, setup.cipher.block_bytes)


@on(ECB + CTR)
def test_back_to_back_messages_agree_with_the_model_through_stalls(built):
    setup, stages, simulator = built
    size = setup.cipher.block_bytes
    for seed, share in enumerate((0, 0.05, 0.4)):
        random = Random(seed)
        streams = Streams(simulator, Stalls(seed, share))
        wanted = []
        for number, blocks in enumerate(random.sample((0, 1, stages, stages + 3), k=4)):
            key, iv = (random.randbytes(len(value)) for value in (setup.key, setup.iv))
            message = replace(setup, key=key, iv=iv, decrypt=bool(number % 2))
            spare = random.randrange(size) if blocks and setup.mode == modes.CTR else 0
            data = random.randbytes(blocks * size - spare)
            send(streams, message, data)
            wanted += expected(message, data)
        while len(streams.received) < len(wanted):
            outputs = streams.step()
            assert outputs["source_valid"] or not outputs["source_data"], "a round shows"
            assert streams.cycles < 10_000, "the core hangs"
        assert streams.received == wanted
        streams.assert_silent(2 * setup.cipher.rounds)


@on(ECB + CTR)
def test_every_stage_is_used(built):
    setup, stages, simulator = built
    streams = Streams(simulator)
    send(streams, setup, bytes(3 * stages * setup.cipher.block_bytes))
    streams.receive(3 * stages)
    left = streams.moved["source"]
    assert left[2 * stages] - left[0] == 2 * stages * ceil(setup.cipher.rounds / stages)


@on(CTR)
def test_the_counter_carries_into_every_byte_and_wraps(built):
    setup, _, simulator = built
    size = setup.cipher.block_bytes
    streams = Streams(simulator, Stalls(1, 0.05))
    for full_bytes in range(1, size + 1):
        for short_by in (1, 3):
            message = replace(setup, iv=(256**full_bytes - short_by).to_bytes(size, setup.counter))
            send(streams, message, bytes(4 * size))
            assert streams.receive(4) == expected(message, bytes(4 * size))


@on(ECB[:2])
def test_ecb_gives_no_bytes_for_part_of_a_block(built):
    setup, _, simulator = built
    block = b"x" * setup.cipher.block_bytes
    streams = Streams(simulator)
    send(streams, setup, block + b"y")
    send(streams, setup, block)
    (whole,) = expected(setup, block)
    assert streams.receive(3) == [whole | {"last": 0}, {"data": 0, "count": 0, "last": 1}, whole]


@on([ECB[1], CTR[1]])
def test_a_reset_in_mid_message_leaves_nothing_to_come_out(built):
    setup, stages, simulator = built
    spec = setup.cipher
    data = bytes(3 * stages * spec.block_bytes)
    streams = Streams(simulator)
    send(streams, replace(setup, key=b"k" * spec.key_bytes), data)
    streams.receive(2)
    streams.reset()
    for _ in range(2 * spec.rounds):
        outputs = simulator.cycle(sink_valid=1, sink_count=spec.block_bytes, source_ready=1)
        assert outputs["source_valid"] == outputs["sink_ready"] == outputs["source_data"] == 0
    send(streams, setup, data)
    assert streams.receive(3 * stages) == expected(setup, data)


@pytest.mark.parametrize(
    ("mode", "results"),
    [(modes.ECB, [3, 3, 3, 7, 7, 7]), (modes.CTR, [103, 104, 105, 57, 58, 59])],
    ids=["ecb", "ctr"],
)
def test_any_block_core_will_do(mode, results):
    spec = CATALOG["speck32-64"]
    core = gateware_of(mode).build(Adder(spec), Parameters(4, b"", counter="little"))
    with simulate(CoreDesign(spec, mode), core) as simulator:
        for seed in range(4):
            streams = Streams(simulator, Stalls(seed, 0.1 * seed))
            for key, iv in ((3, 100), (7, 50)):
                start = iv.to_bytes(4, "little")[: mode.iv_bytes(4)]
                send(streams, Setup(spec, key.to_bytes(8, "little"), start, mode), bytes(12))
            assert [beat["data"] for beat in streams.receive(6)] == results


@pytest.mark.parametrize(
    ("counter", "size", "offset"),
    [("big", 4, None), ("little", 1, None), ("big", 2, 0), ("little", 3, 2)],
)
def test_a_narrow_counter_carries_within_its_bytes_and_wraps(counter, size, offset):
    spec, random = CATALOG["speck48-96"], Random(size)
    chosen = {"counter": counter, "counter_bytes": size, "counter_offset": offset}
    design = CoreDesign(spec, modes.CTR, stages=2, **chosen)
    counted = design.parameters.counted
    with simulate(design) as simulator:
        run = Messages(design, simulator, Stalls(size, 0.1))
        for first in (256**size - 2, 256 ** (size - 1) - 1):
            iv = bytearray(random.randbytes(6))
            iv[counted.start : counted.stop] = first.to_bytes(size, counter)
            setup = Setup(spec, random.randbytes(12), bytes(iv), modes.CTR, **chosen)
            run.send(setup, random.randbytes(22))
        run.check()
