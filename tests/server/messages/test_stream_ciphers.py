"""Ciphers with no mode, through every front end."""

import pytest

import speckbox
from speckbox.envelope.header import envelope_ciphers
from speckbox.messages.stream import MAX_TAGGED_BYTES
from speckbox_model import reference
from speckbox_model.catalog import CATALOG
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_model.setup import Setup

STREAM = [cipher for cipher, spec in CATALOG.items() if not spec.modes]
KEY = bytes(range(16))


def fields(cipher):
    answer = KNOWN_ANSWERS[cipher]
    given = {"key": answer.key, "iv": answer.iv, "aad": answer.aad}
    return {"cipher": cipher} | {name: value.hex() for name, value in given.items() if value}


@pytest.mark.parametrize("cipher", STREAM)
def test_the_published_answer_both_ways(client, cipher):
    answer, body = KNOWN_ANSWERS[cipher], fields(cipher) | {"input_encoding": "hex"}
    reply = client.post("/api/v1/encrypt", json=body | {"data": answer.plaintext.hex()}).json()
    assert (reply["data"], reply["tag"]) == (answer.ciphertext.hex(), answer.tag.hex() or None)
    assert (reply["mode"], reply["byte_order"], reply["padding"]) == (None, None, "none")
    warnings = [warning["code"] for warning in reply["warnings"]]
    expected = {"phelix": ["weak_cipher"], "ascon-aead128": []}
    assert warnings == expected.get(cipher, ["no_integrity"])

    body |= {"data": reply["data"], "tag": reply["tag"], "output_encoding": "hex"}
    assert client.post("/api/v1/decrypt", json=body).json()["data"] == answer.plaintext.hex()
    if answer.tag:
        assert client.post("/api/v1/decrypt", json=body | {"aad": ""}).json()["code"] == "bad_tag"


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        ({"mode": "ofb"}, "unused_field", "needs no mode"),
        ({"byte_order": "big"}, "unused_field", "only one byte order"),
        ({"padding": "pkcs7"}, "unused_field", "any length"),
        ({"aad": "00"}, "unused_field", "does not authenticate"),
        ({"key": "00" * 24}, "wrong_length", "needs 32 or 16 bytes, got 24"),
        ({"iv": "00" * 12}, "wrong_length", "needs 8 bytes, got 12"),
    ],
)
def test_a_field_of_no_use_or_size_is_refused(client, change, code, words):
    problem = client.post("/api/v1/encrypt", json=fields("salsa20") | {"data": ""} | change).json()
    assert (problem["code"], problem["field"]) == (code, *change)
    assert words in problem["detail"]


@pytest.mark.parametrize("cipher", ["salsa20", "trivium"])
def test_pieces_give_the_bytes_of_the_whole(board, cipher):
    spec, data = CATALOG[cipher], bytes(range(256))
    stream = board.encryptor(cipher=cipher, key=KEY[: min(spec.key_sizes)])
    pieces = [stream.update(data[:5]), stream.update(data[5:130]), stream.finish(data[130:]).data]
    setup = Setup(spec, KEY[: min(spec.key_sizes)], stream.iv, None)
    assert b"".join(pieces) == reference.run(setup, data).data
    assert bool(pieces[0]) == setup.resumable


def test_a_cipher_that_cannot_resume_has_a_limit(board):
    with pytest.raises(speckbox.InputError, match=r"trivium may be 4 MiB.*envelope"):
        board.encryptor(cipher="trivium", key=KEY[:10]).update(bytes(MAX_TAGGED_BYTES + 1))


def test_envelopes_take_ascon_and_aes_but_nothing_weaker(client):
    assert {"ascon-aead128", "aes128"} <= set(envelope_ciphers())
    assert not {"phelix", "salsa20", "trivium", "simon64-128"} & set(envelope_ciphers())
    text = "PAY 100 " * 600
    body = {"key": KEY.hex(), "data": text, "cipher": "ascon-aead128"}
    envelope = client.post("/api/v1/seal", json=body).json()["data"]
    opened = client.post("/api/v1/open", json={"key": KEY.hex(), "data": envelope}).json()
    assert (opened["data"], opened["cipher"]) == (text, "ascon-aead128")
