"""The edges of block-wide EAX, GCM, CCM and CMAC. `test_chained_modes.py` has the random cases."""

from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from speckbox_gateware.export import CoreDesign
from speckbox_gateware.export.beats import message_beats
from speckbox_gateware.modes import gateware_of
from speckbox_model import modes, reference
from speckbox_model.catalog import CATALOG
from speckbox_model.examples import counting_from
from speckbox_model.setup import Setup
from tests.gateware.designs import Messages, by_name, ended_empty, needs_icarus
from tests.gateware.simulators import simulate
from tests.gateware.streams import Stalls
from tests.gateware.test_chained_modes import CCM, EAX, GCM, plain_message, plain_setup
from tests.gateware.test_ofb import Adder

EAX64 = CoreDesign(CATALOG["speck64-96"], modes.EAX, decrypt=True)
CMAC = CoreDesign(CATALOG["speck128-128"], modes.CMAC)


@contextmanager
def checked(design, stalls=None, core=None):
    with simulate(design, core) as simulator:
        yield (run := Messages(design, simulator, stalls))
        run.check()


@pytest.fixture
def on_an_adder(monkeypatch):
    """Builds a design around `Adder`, which takes a cycle a block, and gives the model the same."""

    def adding(setup, inverse=False):
        key = int.from_bytes(setup.key, "little")
        return lambda block: ((int.from_bytes(block, "little") + key) % 2**128).to_bytes(
            16, "little"
        )

    monkeypatch.setattr(reference, "block_function", adding)
    return lambda design: gateware_of(design.mode).build(Adder(design.spec), design.parameters)


@pytest.mark.parametrize("design", [EAX, EAX64, GCM, CCM, CMAC], ids=by_name)
def test_every_length_of_nonce_associated_data_and_data(design):
    size = design.beat_bytes
    nonce_sizes = design.mode.iv_sizes(size)
    with checked(design) as run:
        for length in range(size + 2):
            text, decrypt = bytes(range(1, length + 1)), design.decrypt and length % 2 == 1
            setup, data = plain_message(design, text, decrypt=decrypt)
            nonce = bytes(range(nonce_sizes[length % len(nonce_sizes)]))
            run.send(replace(setup, iv=nonce), data)


@pytest.mark.parametrize("design", [EAX, GCM, CCM, CMAC], ids=by_name)
def test_an_empty_beat_may_end_whole_blocks(design):
    setup, data = plain_message(design, bytes(range(32)))
    names = ["message", "aad", "sink", "source"]
    if 16 in design.mode.iv_sizes(16):
        setup, names = replace(setup, iv=bytes(range(16))), [*names, "nonce"]
    beats = message_beats(setup, data, reference.run(setup, data))
    with checked(design) as run:
        run.send(setup, data, **{name: ended_empty(beats[name]) for name in names})
        run.send(setup, data)


@pytest.mark.parametrize(
    ("design", "counter_bytes", "firsts"),
    [
        (EAX, 16, (2**64 - 2, 2**128 - 1)),
        (EAX64, 8, (2**32 - 2, 2**64 - 1)),
        (GCM, 4, (2**32, 2**40 - 2)),
    ],
    ids=["eax", "eax64", "gcm"],
)
def test_the_counter_carries_and_wraps(design, counter_bytes, firsts):
    data = bytes(3 * design.beat_bytes)
    with checked(design) as run:
        for first in (number.to_bytes(design.beat_bytes) for number in firsts):
            setup = counting_from(plain_setup(design), first)
            as_ctr = replace(setup, mode=modes.CTR, iv=first, counter_bytes=counter_bytes)
            assert reference.run(setup, data).data == reference.run(as_ctr, data).data
            run.send(setup, data)


@pytest.mark.parametrize("design", [EAX, GCM, CCM, CMAC], ids=by_name)
def test_a_block_core_of_one_cycle_will_do(design, on_an_adder):
    """It is quicker than GHASH, and takes its time over a key."""
    random = Random(1)
    with checked(design, Stalls(1, 0.1), on_an_adder(design)) as run:
        for length in (47, 0, 64):
            decrypt = design.decrypt and length == 47
            run.send(*plain_message(design, random.randbytes(length), decrypt=decrypt))


@pytest.mark.slow
@needs_icarus
@pytest.mark.parametrize("length", [0xFF00 - 1, 0xFF00, 0x1000A, 0x1000B])
def test_ccm_gives_long_associated_data_a_long_length(length, on_an_adder):
    """The last two just fill a block, and just spill from it."""
    with checked(CCM, core=on_an_adder(CCM)) as run:
        run.send(plain_setup(CCM, aad=Random(1).randbytes(length)), b"payload")


@pytest.mark.parametrize(("design", "length"), [(GCM, 257), (CCM, 4101)], ids=["gcm", "ccm"])
def test_a_count_and_a_length_may_outgrow_a_byte(design, length, on_an_adder):
    with checked(design, core=on_an_adder(design)) as run:
        run.send(plain_setup(design, aad=bytes(300)), Random(1).randbytes(length))


def test_ccm_on_aes_gives_the_first_packet_of_rfc_3610():
    design = CoreDesign(CATALOG["aes128"], modes.CCM, short_tag=8)
    key, nonce = bytes(range(0xC0, 0xD0)), bytes.fromhex("00000003020100a0a1a2a3a4a5")
    setup = Setup(design.spec, key, nonce, modes.CCM, aad=bytes(range(8)), short_tag=8)
    with checked(design) as run:
        run.send(setup, bytes(range(8, 31)))
    sent = [beat["data"].to_bytes(beat["count"], "little") for beat in run.streams.received]
    assert b"".join(sent).hex() == "588c979a61c663d2f066d0c2c0f989806d5f6b61dac384"
    assert run.tags[0]["data"].to_bytes(8, "little").hex() == "17e8d12cfdf926e0"
