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
        ({"mode": "xts"}, False, "invalid_value", "mode"),
        ({"padding": "pkcs5"}, False, "invalid_value", "padding"),
        ({"cipher": "speck96-96", "mode": "eax"}, False, "unsupported_mode", "mode"),
        ({"cipher": "speck64-128", "mode": "gcm"}, False, "unsupported_mode", "mode"),
        ({"mode": "gcm", "iv": ""}, False, "wrong_length", "iv"),
        ({"mode": "ccm", "iv": IV[:6]}, False, "wrong_length", "iv"),
        ({"mode": "ccm", "iv": IV[:14]}, False, "wrong_length", "iv"),
        ({"mode": "ccm", "tag_bytes": 5}, False, "invalid_value", "tag_bytes"),
        ({"mode": "gcm", "tag_bytes": 10}, False, "invalid_value", "tag_bytes"),
        ({"mode": "eax", "tag_bytes": 3}, False, "invalid_value", "tag_bytes"),
        ({"mode": "eax", "tag_bytes": 0}, False, "invalid_value", "tag_bytes"),
        ({"cipher": "phelix", "tag_bytes": 8}, False, "invalid_value", "tag_bytes"),
        ({"tag_bytes": 8}, False, "unused_field", "tag_bytes"),
        ({"mode": "eax", "iv": IV, "tag": TAG, "tag_bytes": 8}, True, "wrong_length", "tag"),
        ({"mode": "gcm", "counter_bytes": 4}, False, "unused_field", "counter_bytes"),
        ({"mode": "ctr", "counter_bytes": 0}, False, "invalid_value", "counter_bytes"),
        ({"mode": "ctr", "counter_bytes": 17}, False, "invalid_value", "counter_bytes"),
        ({"mode": "ctr", "counter_bytes": True}, False, "invalid_value", "counter_bytes"),
        ({"mode": "ctr", "counter_offset": 1}, False, "invalid_value", "counter_offset"),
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


def test_a_short_iv_in_ctr_is_told_how_a_nonce_and_a_counter_make_a_block():
    with pytest.raises(InputError, match=r"nonce.*add 0{24} to count from 0.*counter_bytes to 12"):
        make_plan({"key": KEY, "mode": "ctr", "iv": "deadbeef"}, decrypt=False)


@pytest.mark.parametrize(("order", "start"), [("big", 12), ("little", 0)])
def test_a_big_counter_ends_the_block_and_a_little_one_starts_it(order, start):
    options = {"key": KEY, "mode": "ctr", "counter": order, "counter_bytes": 4}
    assert make_plan(options, decrypt=False).setup.parameters.counted == range(start, start + 4)


def test_a_plan_does_not_show_its_key():
    assert "secret" not in repr(make_plan({"key": b"secret" + bytes(10)}, decrypt=False))
