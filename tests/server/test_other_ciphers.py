"""The tools around a message, with ciphers that are not SPECK."""

import pytest

from speckbox.cli.completion import complete
from speckbox.messages.presets import with_preset
from tests.server.support import IV, KEY, PAPER, SONNET, SONNET_HEX

pytestmark = pytest.mark.slow

TEXT = "Rough winds do shake the darling buds of May"
MESSAGE = {"key": KEY.hex(), "iv": IV[:8].hex(), "data": TEXT}


def post(client, route, body):
    reply = client.post(f"/api/v1/{route}", json=body)
    assert reply.status_code == 200, reply.text
    return reply.json()


def test_rounds_of_aes_read_as_in_fips_197(client):
    block = "00112233445566778899aabbccddeeff"
    body = {"cipher": "aes128", "key": KEY.hex(), "data": block, "input_encoding": "hex", "bit": 1}
    trace = post(client, "inside/rounds", body)
    given, first = trace["rounds"][:2]
    assert (trace["notation"], trace["confirmed"]) == ("bytes", True)
    assert (given["state"], int(given["difference"], 16)) == ([block], 2)
    assert first["key"] == "d6aa74fdd2af72fadaa678f1d6ab76fe"
    assert first["state"] == ["89d810e8855ace682d1843d8cb128fe4"]


def test_rounds_of_skinny_read_as_in_its_paper(client):
    body = {"cipher": "skinny64-64", "key": "f5269826fc681238", "data": "06034f957724d19d"}
    trace = post(client, "inside/rounds", body | {"input_encoding": "hex"})
    assert trace["words"] == ["row 0", "row 1", "row 2", "row 3"]
    assert trace["rounds"][1]["key"] == "f5269826"
    assert trace["rounds"][-1]["state"] == ["bb39", "dfb2", "429b", "8ac7"]


def test_a_stream_cipher_has_blocks_and_vectors_but_no_rounds_or_cycles(client):
    body = MESSAGE | {"cipher": "salsa20"}
    inside = post(client, "inside/blocks", body)
    assert (inside["traceable"], inside["cost"]["cipher_ms"]) == (False, None)
    sealed = "".join(block["ciphertext"] for block in inside["blocks"])
    assert sealed == post(client, "encrypt", body)["data"]
    assert post(client, "inside/vectors", body)["filename"] == "salsa20.jsonl"
    refusal = client.post("/api/v1/inside/rounds", json=body).json()
    assert (refusal["field"], "Choose a block cipher" in refusal["detail"]) == ("cipher", True)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("simon64-128", {"cipher": "speck64-128"}),
        ("salsa20", {"cipher": "ascon-aead128", "aad": ""}),
    ],
)
def test_another_cipher_is_found_and_confirmed(client, theirs, ours):
    expected = post(client, "encrypt", MESSAGE | {"cipher": theirs})["data"]
    [match] = post(client, "mismatch", MESSAGE | ours | {"expected": expected})["matches"]
    assert (match["settings"]["cipher"], match["output"]) == (theirs, expected)
    assert [each["code"] for each in match["differences"]] == ["cipher"]


def test_encrypt_takes_a_preset(cli):
    given = ("--key", "0201000a09081211101a1918", "--iv", PAPER["iv"], "--data", SONNET)
    assert cli("encrypt", "--preset", "de-meyer-ross", *given).stdout.hex() == SONNET_HEX


def test_a_preset_gives_a_stream_cipher_nothing_that_it_would_refuse():
    assert with_preset({"cipher": "salsa20"}, "de-meyer-ross") == {
        "cipher": "salsa20",
        "mode": None,
    }


def test_ciphers_are_listed_and_completed(cli):
    rows = [" ".join(line.split()) for line in cli("ciphers").stdout.decode().splitlines()]
    assert "salsa20 32 or 16 8 none: a stream no" in rows
    assert complete("--cipher", "ph") == ["phelix"]
    assert complete("--cipher", "ph", "speckbox seal") == []
