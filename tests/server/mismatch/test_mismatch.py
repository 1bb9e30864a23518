"""Each test plays the other tool with the reference model, and asks the API what it did."""

import base64
import json
from dataclasses import replace
from importlib import import_module

import pytest

from speckbox.mismatch import Question, confirm, search
from speckbox_model import reference
from speckbox_model.modes import Output
from speckbox_soc.errors import SelfTestError
from tests.server.mismatch.support import ASKED, TEXT, adopted, ask, codes, theirs
from tests.server.support import IV, KEY, PAPER, SONNET, SONNET_HEX


@pytest.mark.parametrize(
    ("differences", "output", "fields"),
    [
        (set(), theirs(), {}),
        ({"byte_order"}, theirs(byte_order="big"), {}),
        ({"byte_order"}, theirs(byte_order="big-k0-first"), {"byte_order": "big"}),
        ({"key_order"}, theirs(key=KEY[8:] + KEY[:8]), {}),
        ({"mode", "counter"}, theirs(mode="ctr", counter="little"), {}),
        ({"mode", "padding"}, theirs(mode="cbc", padding="zero"), {}),
        ({"mode", "newline"}, theirs(TEXT + b"\n", mode="ecb", iv=None), {}),
        ({"newline"}, theirs(TEXT + b"\r\n"), {}),
        ({"newline"}, theirs(), {"data": TEXT.decode() + "\n"}),
        ({"line_ends"}, theirs(b"a\r\nb\r\n" + TEXT), {"data": "a\nb\n" + TEXT.decode()}),
        ({"encoding"}, theirs(TEXT.hex().encode()), {"data": TEXT.hex(), "input_encoding": "hex"}),
        ({"encoding"}, theirs(), {"data": TEXT.hex()}),
        ({"key_text"}, theirs(key=b"YELLOW SUBMARINE"), {"key": "YELLOW SUBMARINE"}),
        ({"iv_zero"}, theirs(iv=bytes(16)), {}),
        ({"iv_prefix"}, KEY + theirs(iv=KEY), {}),
        ({"mode", "tag_appended"}, theirs(mode="eax"), {}),
    ],
    ids=lambda value: "+".join(sorted(value)) if isinstance(value, set) else "",
)
def test_names_the_difference_and_its_settings_give_the_output(client, differences, output, fields):
    [match] = ask(client, output, **fields)["matches"]
    assert (codes(match), match["adoptable"]) == (differences, True)
    again = adopted(client, "encrypt", {**ASKED, **fields}, match)
    assert again["data"] + (again["tag"] or "") == output.hex().removeprefix(KEY.hex())


def test_a_published_ciphertext_in_base64_names_its_preset(client):
    encoded = base64.b64encode(bytes.fromhex(SONNET_HEX)).decode()
    fields = {**PAPER, "key": "0201000a09081211101a1918", "byte_order": "little", "data": SONNET}
    [match] = ask(client, encoded, **fields)["matches"]
    assert match["presets"] == ["De Meyer and Ross"]


def test_another_family_of_the_same_sizes_is_tried(monkeypatch):
    from speckbox_model import catalog

    spec = catalog.CATALOG["speck128-128"]
    twin = replace(spec, id="twin128-128", name="Twin", rounds=20)
    monkeypatch.setitem(catalog.CATALOG, twin.id, twin)
    found = search(Question({"key": KEY, "iv": IV}, TEXT, "utf8", theirs(cipher=twin.id)))
    assert [each.setup.cipher for each in found.matches] == [twin]


@pytest.mark.parametrize("mode", ["cbc", "eax"])
def test_decryption(client, mode):
    asked = {**ASKED, "data": theirs(mode=mode, byte_order="big").hex()}
    [match] = ask(client, TEXT.decode(), direction="decrypt", **asked)["matches"]
    assert adopted(client, "decrypt", asked, match)["data"] == TEXT.hex()


def test_a_partial_match_says_how_many_bytes_agree(client):
    reply = ask(client, theirs(TEXT.replace(b"darling", b"Darling"), byte_order="big"))
    assert reply["matches"] == []
    assert reply["nearest"]["agreeing_bytes"] == TEXT.index(b"darling")
    assert (codes(reply["nearest"]), reply["nearest"]["adoptable"]) == ({"byte_order"}, False)
    assert "first 25 bytes" in reply["summary"]


def test_the_longest_message_is_searched_to_its_end():
    text = (TEXT + b"\n") * 360
    output = theirs(text + b"\r\n", mode="cfb", byte_order="big")
    found = search(Question({"key": KEY, "iv": IV}, text, "utf8", output))
    assert [each.pair.plaintext for each in found.matches] == [text + b"\r\n"]


def test_another_key_matches_nothing(client):
    reply = ask(client, theirs(key=bytes(16)))
    assert (reply["matches"], reply["nearest"]) == ([], None)
    assert "same key" in reply["summary"]


def test_the_work_is_bounded(monkeypatch):
    monkeypatch.setattr(import_module("speckbox.mismatch.search"), "MAX_MODEL_BLOCKS", 10)
    found = search(Question({"key": KEY, "iv": IV}, TEXT, "utf8", theirs()[:3] + TEXT[3:]))
    assert "stopped at its limit" in confirm(found, reference.run).summary


def test_nothing_is_reported_that_the_board_does_not_give():
    found = search(Question({"key": KEY, "iv": IV}, TEXT, "utf8", theirs(byte_order="big")))
    with pytest.raises(SelfTestError):
        confirm(found, lambda _, data: Output(data))


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"expected": ""}, "expected"),
        ({"expected": "xyz", "expected_encoding": "hex"}, "expected"),
        ({"key": "0011"}, "key"),
        ({"iv": "no hex"}, "iv"),
        ({"data": "z!" * 10_000}, "data"),
        ({"aad": "00" * 5000}, "aad"),
    ],
)
def test_bad_input_names_its_field(client, fields, field):
    reply = client.post("/api/v1/mismatch", json={**ASKED, "expected": "00" * 8, **fields})
    assert (reply.status_code, reply.json()["field"]) == (422, field)


def test_a_presets_example_gives_its_published_ciphertext(client):
    [preset] = [each for each in client.get("/api/v1/presets").json() if each["example_key"]]
    body = {name: preset[name] for name in ("cipher", "mode", "byte_order")}
    body |= {"key": preset["example_key"], "iv": preset["example_iv"], "data": SONNET}
    assert client.post("/api/v1/encrypt", json=body).json()["data"] == SONNET_HEX


def test_the_command_gives_flags_and_fails_without_a_match(cli, tmp_path):
    (tmp_path / "theirs.enc").write_bytes(theirs(TEXT + b"\n", byte_order="big"))
    command = ("mismatch", "--key", KEY.hex(), "--expected-file", "theirs.enc")
    done = cli(*command, "--iv", IV.hex(), stdin=TEXT)
    assert done.returncode == 0
    assert b"--byte-order big" in done.stdout
    assert b"newline" in done.stdout
    done = cli(*command, "--json", stdin=TEXT)
    assert (done.returncode, json.loads(done.stdout)["matches"]) == (1, [])
    assert cli("presets", "Crypto++").stdout == b"--byte-order little\n"
