"""Warnings, and the bound on data under one tag."""

import pytest

from speckbox import InputError
from speckbox.messages.cautions import cautions
from speckbox.messages.plan import find_cipher, make_plan
from speckbox.messages.stream import MAX_TAGGED_BYTES
from tests.server.support import KEY


def found(cipher, mode, length):
    options = {"key": bytes(find_cipher(cipher).key_bytes), "cipher": cipher, "mode": mode}
    setup = make_plan(options, decrypt=False).setup
    return {each.code: each.detail for each in cautions(setup, length)}


@pytest.mark.parametrize(
    ("mode", "codes"),
    [("eax", []), ("ecb", ["ecb", "no_integrity"])]
    + [(mode, ["no_integrity"]) for mode in ("ofb", "ctr", "cfb", "cbc")],
)
def test_each_mode_gets_only_what_applies(mode, codes):
    assert list(found("speck128-128", mode, 2**40)) == codes


@pytest.mark.parametrize(
    ("cipher", "limit", "words"),
    [
        ("speck32-64", 360, "360 bytes"),
        ("speck48-96", 139_020, "139 kB"),
        ("speck64-128", 47_453_128, "47.5 MB"),
    ],
)
def test_a_small_block_past_its_bound(cipher, limit, words):
    assert "small_block" not in found(cipher, "ctr", limit)
    assert words in found(cipher, "ctr", limit + 1)["small_block"]


def test_a_stream_counts_all_of_its_pieces(board):
    stream = board.encryptor(key=bytes(8), cipher="speck32-64")
    stream.update(bytes(360))
    assert [each.code for each in stream.finish(b"x").warnings] == ["small_block", "no_integrity"]


@pytest.mark.parametrize("step", ["update", "finish"])
def test_too_much_under_one_tag_points_to_envelopes(board, step):
    stream = board.encryptor(key=KEY, mode="eax")
    assert stream.update(bytes(MAX_TAGGED_BYTES)) == b""
    with pytest.raises(InputError, match="envelope") as caught:
        getattr(stream, step)(b"x")
    assert caught.value.code == "too_large"
