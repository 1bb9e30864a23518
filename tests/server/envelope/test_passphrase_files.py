"""The command and the file routes read a passphrase file alike, and open what 0.1.0 sealed."""

import json

import pytest

from speckbox import Opener
from speckbox.cli.secret import read_passphrase
from speckbox_model import reference
from tests.server.envelope.samples import V1

#: `hi`, sealed by release 0.1.0 itself.
RELEASED = [json.loads(line) for line in (V1 / "passphrase-files.jsonl").read_text().splitlines()]


def post(client, operation, file, words, **fields):
    parts = {"file": file, "passphrase": words}
    return client.post(f"/api/v1/files/{operation}", files=parts, data=fields)


@pytest.mark.parametrize("case", RELEASED, ids=lambda case: f"{case['sealed_by']}: {case['file']}")
def test_released_envelopes_open_either_way(client, tmp_path, case):
    envelope, words = bytes.fromhex(case["envelope"]), bytes.fromhex(case["passphrase_file"])
    (tmp_path / "words").write_bytes(words)
    passphrase = read_passphrase(tmp_path / "words", sealing=False)
    assert Opener(reference.run, passphrase=passphrase).finish(envelope) == b"hi"
    assert post(client, "open", envelope, words).content == b"hi"


def test_the_command_opens_with_a_file_of_two_lines(cli, tmp_path):
    case = next(case for case in RELEASED if case["file"] == "two lines")
    (tmp_path / "words").write_bytes(bytes.fromhex(case["passphrase_file"]))
    opened = cli("open", "--passphrase-file", "words", stdin=bytes.fromhex(case["envelope"]))
    assert opened.stdout == b"hi"


@pytest.mark.parametrize("words", [b"words\n  \n", b"words\r\n\x1a", "words".encode("utf-16-be")])
def test_the_route_seals_with_the_line(client, words):
    sealed = post(client, "seal", b"hi", words).content
    assert Opener(reference.run, passphrase="words").finish(sealed) == b"hi"


def test_the_route_does_not_seal_with_two_lines(client):
    problem = post(client, "seal", b"hi", b"one\ntwo\n").json()
    assert (problem["code"], problem["field"]) == ("invalid_text", "passphrase")


def test_decryption_has_no_check_so_it_warns_of_what_it_left_out(client):
    reply = post(client, "decrypt", b"hi", b"words\n  \n", iv="00" * 16, salt="00" * 16)
    assert "passphrase_line" in reply.headers["speckbox-warnings"]
