"""Every narrow core and stream core of the catalog, at its own ports, on the generated Verilog."""

from dataclasses import replace
from random import Random

import pytest

from speckbox_gateware.export import CoreDesign
from speckbox_model import reference
from speckbox_model.catalog import CATALOG
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_model.reference import block_cipher
from speckbox_model.setup import Setup
from tests.gateware.messages import beats
from tests.gateware.simulators import simulate
from tests.gateware.streams import Stalls, Streams

pytestmark = pytest.mark.slow

# SPECK's cores have whole-block ports, and tests of their own.
NARROW = [
    (cipher, name, decrypt)
    for cipher, spec in CATALOG.items()
    if spec.modes and spec.family != "speck"
    for name, architecture in spec.architectures.items()
    for decrypt in {False, architecture.inverse}
]
STREAM = [(c, name) for c, e in CATALOG.items() if not e.modes for name in e.architectures]


def label(param):
    return "-".join(map(str, param))


@pytest.mark.parametrize("cipher", CATALOG)
def test_the_model_gives_the_published_answer(cipher):
    answer = KNOWN_ANSWERS[cipher]
    setup = answer.setup(CATALOG[cipher])
    assert reference.run(setup, answer.plaintext) == (answer.ciphertext, answer.tag)
    assert reference.run(replace(setup, decrypt=True), answer.ciphertext) == (
        answer.plaintext,
        answer.tag,
    )


@pytest.fixture(scope="module", params=NARROW, ids=label)
def narrow(request):
    cipher, name, decrypt = request.param
    design = CoreDesign(CATALOG[cipher], None, decrypt=decrypt, architecture=name)
    with simulate(design) as simulator:
        yield design.narrow, simulator


def chunk(value, number, port):
    return value >> number * len(port) & (1 << len(port)) - 1


def through(core, streams, blocks):
    """The results of these (key, block, decrypt), sent with no gap between them."""
    for key, block, decrypt in blocks:
        streams.send(
            "sink",
            [
                {
                    "key": chunk(key, k, core.sink.key),
                    "block": chunk(~block if b is None else block, b or 0, core.sink.block),
                    "decrypt": int(decrypt),
                }
                for k, b in zip(core.key_chunks, core.block_chunks, strict=True)
            ],
        )
    order, width = core.result_chunks, len(core.source.data)
    return [
        sum(
            beat["data"] << n * width
            for n, beat in zip(order, streams.receive(len(order)), strict=True)
        )
        for _ in blocks
    ]


def test_a_narrow_core_gives_the_published_answer(narrow):
    core, simulator = narrow
    order = "big" if core.spec.byte_orders else "little"
    key, plain, cipher = (int.from_bytes(part, order) for part in KNOWN_ANSWERS[core.spec.id][:3])
    assert through(core, Streams(simulator), [(key, plain, False)]) == [cipher]
    if core.decrypts:
        assert through(core, Streams(simulator), [(key, cipher, True)]) == [plain]


@pytest.mark.parametrize(("seed", "share"), [(1, 0.05), (2, 0.4)])
def test_a_narrow_core_agrees_with_the_model_through_stalls_and_a_reset(narrow, seed, share):
    core, simulator = narrow
    spec, random = core.spec, Random(seed)
    count = 2 if len(core.key_chunks) > 8 else 6
    blocks = [
        (
            random.getrandbits(spec.key_bits),
            random.getrandbits(spec.block_bits),
            core.decrypts and n % 3 != 1,
        )
        for n in range(count)
    ]
    streams = Streams(simulator, Stalls(seed, share))
    streams.send("sink", [{"key": 1, "block": 1, "decrypt": 0}] * len(core.key_chunks))
    streams.run_until(lambda: not streams.pending("sink"))
    streams.step()
    streams.reset()
    models = [(block_cipher(spec, key), block, decrypt) for key, block, decrypt in blocks]
    expected = [m.decrypt(block) if decrypt else m.encrypt(block) for m, block, decrypt in models]
    assert through(core, streams, blocks) == expected
    streams.assert_silent(spec.rounds + 8)


@pytest.fixture(scope="module", params=STREAM, ids=label)
def stream(request):
    cipher, name = request.param
    design = CoreDesign(CATALOG[cipher], None, decrypt=True, architecture=name)
    with simulate(design) as simulator:
        yield design.build(), simulator


class TagTaker:
    """Stands between `Streams`, which knows one output, and a core that also has a tag."""

    def __init__(self, simulator, stalls):
        self._simulator, self._stalls, self.tags = simulator, stalls, []

    def cycle(self, **inputs):
        ready = not self._stalls("tag")
        outputs = self._simulator.cycle(tag_ready=int(ready), **inputs)
        if ready and not inputs.get("rst") and outputs["tag_valid"]:
            self.tags.append(outputs["tag_data"].to_bytes(16, "little"))
        return outputs


def section(core, data, *, empty_last):
    """Whole beats may end in one marked last, or in a further beat of no bytes."""
    found = beats(data, core.beat_bytes, filler=b"\xa5")
    if empty_last and found[-1]["count"] == core.beat_bytes:
        found[-1]["last"] = 0
        found += beats(b"", core.beat_bytes, filler=b"\xa5")
    return found


def run_messages(core, simulator, stalls, messages):
    """Send these (set-up, data) one after another, and return each one's output."""
    spec, counts = core.spec, []
    taker = TagTaker(simulator, stalls)
    streams = Streams(taker if spec.tag_bytes else simulator, stalls)
    for number, (setup, data) in enumerate(messages):
        first = {
            "key": int.from_bytes(setup.key.ljust(spec.key_bytes, b"\xa5"), "little"),
            "iv": int.from_bytes(setup.wire_iv, "little"),
            "decrypt": int(setup.decrypt and spec.tag_bytes > 0),
            "short_key": int(len(setup.key) < spec.key_bytes),
        }
        streams.send("setup", [first])
        if spec.tag_bytes:
            streams.send("aad", section(core, setup.aad, empty_last=number % 2))
        sent = section(core, data, empty_last=number % 2)
        streams.send("sink", sent)
        counts.append([(beat["count"], beat["last"]) for beat in sent])
    outputs = []
    for number, expected in enumerate(counts):
        streams.cycles = 0
        got = streams.receive(len(expected))
        assert [(beat["count"], beat["last"]) for beat in got] == expected
        # Too many bytes for their count would overflow here.
        data = b"".join(beat["data"].to_bytes(beat["count"], "little") for beat in got)
        outputs.append((data, number))
    streams.run_until(lambda: not spec.tag_bytes or len(taker.tags) == len(messages))
    return [(data, taker.tags[number] if spec.tag_bytes else b"") for data, number in outputs]


def test_a_stream_core_gives_the_published_answer(stream):
    core, simulator = stream
    answer = KNOWN_ANSWERS[core.spec.id]
    message = (answer.setup(core.spec), answer.plaintext)
    assert run_messages(core, simulator, Stalls(), [message]) == [(answer.ciphertext, answer.tag)]


@pytest.mark.parametrize(("seed", "share"), [(1, 0), (2, 0.05), (3, 0.4)])
def test_a_stream_core_agrees_with_the_model_through_stalls(stream, seed, share):
    core, simulator = stream
    spec, random, beat = core.spec, Random(seed), core.beat_bytes
    sizes = [0, beat, beat, 2 * beat + 1, 3 * beat - 1, random.randrange(1, 70)]
    if beat == 1:
        sizes = sizes[::2] + sizes[-1:]
    messages = [
        (
            Setup(
                spec,
                random.randbytes(random.choice(spec.key_sizes)),
                random.randbytes(spec.nonce_bytes),
                None,
                aad=random.randbytes(random.choice(sizes) if spec.tag_bytes else 0),
                decrypt=random.random() < 0.5,
                position=random.choice([0, 2**32 - 1]) if spec.position_bytes else 0,
            ),
            random.randbytes(size),
        )
        for size in sizes
    ]
    expected = [reference.run(setup, data) for setup, data in messages]
    assert run_messages(core, simulator, Stalls(seed, share), messages) == expected
