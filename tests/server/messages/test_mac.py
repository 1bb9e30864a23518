"""A MAC from REST and the command line, on RFC 4493's second example."""

import json

import pytest

KEY, DATA = "2b7e151628aed2a6abf7158809cf4f3c", "6bc1bee22e409f96e93d7e117393172a"
TAG = "070a16b46b4d4144f79bdd9dd04a287c"
BODY = {"cipher": "aes128", "key": KEY, "data": DATA, "input_encoding": "hex"}


@pytest.mark.parametrize(
    ("change", "tag"),
    [({}, TAG), ({"tag": TAG}, TAG), ({"tag_bytes": 4}, TAG[:8])],
)
def test_it_is_made_and_checked(client, change, tag):
    assert client.post("/api/v1/mac", json=BODY | change).json()["tag"] == tag


@pytest.mark.parametrize(
    ("change", "code", "field"),
    [
        ({"tag": TAG[:-1] + "d"}, "bad_tag", "tag"),
        ({"tag": TAG[:8]}, "wrong_length", "tag"),
        ({"tag": ""}, "wrong_length", "tag"),
        ({"tag_bytes": 3}, "invalid_value", "tag_bytes"),
        ({"key": None}, "missing_field", "key"),
        ({"iv": "00"}, "unknown_field", "iv"),
        ({"byte_order": "big"}, "unused_field", "byte_order"),
        ({"cipher": "speck48-96"}, "unsupported_mode", "cipher"),
        ({"cipher": "ascon-aead128"}, "unsupported_mode", "cipher"),
    ],
)
def test_a_refusal_shows_no_tag(client, change, code, field):
    reply = client.post("/api/v1/mac", json=BODY | change)
    assert (reply.status_code, reply.json()["code"], reply.json()["field"]) == (422, code, field)
    assert TAG[:8] not in reply.text


def test_the_command(cli):
    command, data = ("mac", "--cipher", "aes128", "--key", KEY), bytes.fromhex(DATA)
    assert cli(*command, stdin=data).stdout == f"{TAG}\n".encode()
    assert json.loads(cli(*command, "--json", "--tag", TAG, stdin=data).stdout)["tag"] == TAG
    wrong = cli(*command, "--tag", TAG, stdin=data + b"\n")
    assert (wrong.returncode, wrong.stdout) == (1, b"")
    assert "does not match" in wrong.stderr
