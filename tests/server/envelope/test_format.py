"""The board's envelopes against the permanent samples, and against a second reader."""

import random
import re
import unicodedata
from pathlib import Path

import pytest

from speckbox import InputError, Sealer
from speckbox_model import reference
from tests.server.envelope.reader import hkdf, read
from tests.server.envelope.samples import KEY, LONG, PASSPHRASE, SAMPLES, SHORT, V1


@pytest.mark.parametrize("name", SAMPLES)
def test_version_1_opens_for_ever(board, name):
    secret, message = SAMPLES[name]
    envelope = (V1 / name).read_bytes()
    assert board.open(envelope, **secret) == message
    assert read(envelope, **secret) == message


def test_the_sample_in_the_docs(board):
    page = (Path(__file__).parents[3] / "docs/envelopes.md").read_bytes()
    assert board.open(page.partition(b"### Sample")[2], key=KEY) == SHORT


def test_the_second_reader_has_the_hkdf_of_rfc_5869():
    okm = hkdf(b"\x0b" * 22, bytes(range(13)), bytes(range(0xF0, 0xFA)), 42)
    assert okm.hex() == (
        "3cb25f25faacd57a90434f64d0362f2a2d2d0a90cf1a5a4c5db02d56ecc4c5bf34007208d5b887185865"
    )


@pytest.mark.parametrize(("size", "segments"), [(0, 1), (1, 1), (4096, 1), (4097, 2), (8192, 2)])
def test_what_the_board_seals_is_as_documented(board, size, segments):
    message = random.Random(size).randbytes(size)
    envelope = board.seal(message, key=KEY)
    assert len(envelope) == 72 + size + 16 * segments
    assert read(envelope, key=KEY) == board.open(envelope, key=KEY) == message


@pytest.mark.parametrize("message", [b"", b"a", b"ab"])
def test_text_is_one_line_and_never_the_same(board, message):
    first, second = (board.seal(message, key=KEY, text=True) for _ in range(2))
    assert re.fullmatch(rb"speckbox-v1:[A-Za-z0-9+/]+\.", first)
    assert first[-20:] != second[-20:]
    assert read(first, key=KEY) == board.open(first.decode(), key=KEY.hex()) == message


@pytest.mark.parametrize("text", [False, True])
def test_pieces_of_any_size(board, text):
    sealer, opener = board.sealer(key=KEY, text=text), board.opener(key=KEY)
    envelope = b"".join(sealer.update(LONG[at : at + 7]) for at in range(0, len(LONG), 7))
    envelope += sealer.finish()
    assert read(envelope, key=KEY) == LONG
    released = b"".join(opener.update(bytes([byte])) for byte in envelope)
    assert (released, opener.finish()) == (LONG[:4096], LONG[4096:])
    assert (opener.header.cipher.id, opener.header.secret) == ("speck128-128", "key")


def test_a_passphrase_is_normalised_and_its_cost_recorded(board):
    decomposed = unicodedata.normalize("NFD", PASSPHRASE)
    envelope = board.seal(SHORT, passphrase=decomposed, cost=14)
    assert envelope[23] == 14
    assert read(envelope, passphrase=PASSPHRASE) == SHORT


def test_the_board_gets_a_segment_at_a_time_and_never_the_callers_key():
    seen = []

    def run(setup, data):
        seen.append((setup.key == KEY, len(data)))
        return reference.run(setup, data)

    Sealer(run, key=KEY).finish(LONG)
    assert seen == [(False, 4096), (False, 100)]


@pytest.mark.parametrize(
    ("options", "code", "field"),
    [
        ({}, "missing_field", "key"),
        ({"key": KEY, "passphrase": "x"}, "unused_field", "passphrase"),
        ({"key": KEY[1:]}, "wrong_length", "key"),
        ({"key": KEY, "cipher": "speck64-128"}, "unsupported_mode", "cipher"),
        ({"key": KEY, "mode": "ofb"}, "unknown_field", "mode"),
        ({"key": KEY, "cost": 16}, "unused_field", "cost"),
        ({"passphrase": "x", "cost": 13}, "invalid_value", "cost"),
        ({"passphrase": "x", "cost": 19}, "invalid_value", "cost"),
    ],
)
def test_settings_that_cannot_seal(board, options, code, field):
    with pytest.raises(InputError) as caught:
        board.sealer(**options)
    assert (caught.value.code, caught.value.field) == (code, field)
