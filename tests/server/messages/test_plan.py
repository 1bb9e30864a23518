import pytest

from speckbox import InputError
from speckbox.messages.plan import make_plan
from tests.server.support import IV, KEY

TAG = bytes(16)


def test_defaults():
    plan = make_plan({"key": KEY}, decrypt=False)
    setup = plan.setup
    assert (setup.cipher.id, setup.mode.name, setup.byte_order) == ("speck128-128", "ofb", "little")
    assert (setup.counter, plan.padding, len(setup.iv)) == ("big", "none", 16)


@pytest.mark.parametrize("mode", ["ecb", "cbc"])
def test_whole_block_modes_pad_by_default(mode):
    assert make_plan({"key": KEY, "mode": mode}, decrypt=False).padding == "pkcs7"


def test_names_take_any_case_and_separator():
    options = {
        "key": bytes(12),
        "cipher": "SPECK48/96",
        "mode": "CTR",
        "byte_order": "Big_K0_first",
    }
    setup = make_plan(options, decrypt=False).setup
    assert (setup.cipher.id, setup.mode.name, setup.byte_order) == (
        "speck48-96",
        "ctr",
        "big-k0-first",
    )


@pytest.mark.parametrize(
    ("options", "decrypt", "code", "field"),
    [
        ({"key": None}, False, "missing_field", "key"),
        ({"key": 16}, False, "invalid_value", "key"),
        ({"byteorder": "big"}, False, "unknown_field", "byteorder"),
        ({"cipher": "speck48"}, False, "unknown_cipher", "cipher"),
        ({"cipher": ""}, False, "unknown_cipher", "cipher"),
        ({"mode": "gcm"}, False, "invalid_value", "mode"),
        ({"padding": "pkcs5"}, False, "invalid_value", "padding"),
        ({"cipher": "speck64-128", "mode": "eax"}, False, "unsupported_mode", "mode"),
        ({"iv": ""}, False, "wrong_length", "iv"),
        ({"iv": IV + b"\0"}, False, "wrong_length", "iv"),
        ({"mode": "ecb", "iv": IV}, False, "unused_field", "iv"),
        ({"counter": "big"}, False, "unused_field", "counter"),
        ({"aad": "00"}, False, "unused_field", "aad"),
        ({"iv": IV, "tag": TAG}, True, "unused_field", "tag"),
        ({"mode": "eax", "tag": TAG}, False, "unused_field", "tag"),
        ({}, True, "missing_field", "iv"),
        ({"mode": "eax", "iv": IV}, True, "missing_field", "tag"),
        ({"mode": "eax", "iv": IV, "tag": TAG[:8]}, True, "wrong_length", "tag"),
    ],
)
def test_refusals_name_code_and_field(options, decrypt, code, field):
    with pytest.raises(InputError) as caught:
        make_plan({"key": KEY, **options}, decrypt=decrypt)
    assert (caught.value.code, caught.value.field) == (code, field)


def test_a_wrong_length_names_the_sizes_that_fit():
    with pytest.raises(InputError, match=r"needs 12 bytes, got 11\. Give 24 hex digits\.$"):
        make_plan({"key": bytes(11), "cipher": "speck48-96"}, decrypt=False)
    with pytest.raises(InputError, match=r"got 16.*speck64-128, speck128-128"):
        make_plan({"key": bytes(16), "cipher": "speck48-96"}, decrypt=False)


def test_a_plan_does_not_show_its_key():
    assert "secret" not in repr(make_plan({"key": b"secret" + bytes(10)}, decrypt=False))
