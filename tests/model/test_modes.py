from dataclasses import replace

import pytest

from speckbox_model import modes, reference
from speckbox_model.ciphers.speck import SPECS as SPECK
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_model.modes.mode import Parameters
from speckbox_model.setup import Setup

SPECS = {spec.id: spec for spec in SPECK}


@pytest.mark.parametrize("spec", SPECK, ids=SPECS)
@pytest.mark.parametrize("order", ["big", "little"])
def test_designers_vectors(spec, order):
    step = 1 if order == "big" else -1
    key, plaintext, ciphertext = (value[::step] for value in KNOWN_ANSWERS[spec.id][:3])
    setup = Setup(spec, key, mode=modes.ECB, byte_order=order)
    assert reference.run(setup, plaintext).data == ciphertext
    assert reference.run(replace(setup, decrypt=True), ciphertext).data == plaintext


def test_ofb_as_on_de_meyer_and_ross_fpga():
    key, iv = bytes.fromhex("0201000a09081211101a1918"), bytes.fromhex("735e10b6445d")
    setup = Setup(SPECS["speck48-96"], key, iv, byte_order="big-k0-first")
    assert reference.run(setup, b"Shall I compare").data.hex() == "8b85d9bf32f18a3a433a67d8c491de"


def test_eax_tag_of_nothing():
    """With a block function that only inverts bits, OMAC can be followed by hand."""
    # L is all ones, so 2L is ff..fe ^ 87. OMAC of nothing is ~(tweak ^ 2L): 0x86 ^ tweak.
    tag = modes.EAX.run(lambda b: bytes(x ^ 255 for x in b), Parameters(16, b""), b"").tag
    assert tag == bytes(15) + bytes([0x86 ^ 0x87 ^ 0x84])


@pytest.mark.parametrize("decrypt", [False, True])
@pytest.mark.parametrize(
    ("mode", "counter"),
    [(m, "big") for m in (modes.OFB, modes.CTR, modes.CFB, modes.CBC, modes.ECB)]
    + [(modes.CTR, "little")],
)
def test_a_message_resumes_at_any_block(mode, counter, decrypt):
    iv = b"" if mode == modes.ECB else b"\xfe\xff\xff\xff\xff\xfe"
    setup = Setup(SPECS["speck48-72"], b"ninebytes", iv, mode, "big", counter, decrypt=decrypt)
    data = bytes(range(30))
    whole = reference.run(setup, data).data
    for cut in range(0, 31, 6):
        assert reference.run(setup.after(data[:cut], whole[:cut]), data[cut:]).data == whole[cut:]


def test_a_setup_never_shows_its_key():
    assert "secret" not in repr(Setup(SPECS["speck32-64"], b"secret!!", b"abcd"))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"key": b"short"}, "8-byte key"),
        ({"iv": b""}, "no IV of 0 bytes"),
        ({"mode": modes.EAX}, "no mode"),
    ],
)
def test_a_setup_is_checked(change, complaint):
    with pytest.raises(ValueError, match=complaint):
        replace(Setup(SPECS["speck32-64"], bytes(8), bytes(4)), **change)
