"""A key, an IV and associated data as base64 or text, through every front end."""

import base64

import pytest

from speckbox import InputError
from speckbox.encodings.secrets import read_key_file
from speckbox.messages.plan import make_plan
from speckbox.mismatch import Question, search
from speckbox_model import reference

FIELDS = {"key": b"YELLOW SUBMARINE", "iv": b" a nonce ", "aad": "né\r\n".encode()}
WRITERS = {"hex": bytes.hex, "base64": lambda b: base64.b64encode(b).decode(), "utf8": bytes.decode}
EXPECTED = reference.run(make_plan({"mode": "eax", **FIELDS}, decrypt=False).setup, b"hello")


@pytest.fixture(params=WRITERS)
def options(request):
    values = {name: WRITERS[request.param](value) for name, value in FIELDS.items()}
    return {"mode": "eax", **values, **{f"{name}_encoding": request.param for name in FIELDS}}


@pytest.fixture
def secret(options):
    return {name: options[name] for name in ("key", "key_encoding")}


def test_python(board, options, secret):
    assert board.encrypt("hello", **options).tag == EXPECTED.tag
    assert board.open(board.seal("hello", **secret), key=FIELDS["key"]) == b"hello"


def test_rest(client, board, options, secret):
    reply = client.post("/api/v1/encrypt", json={"data": "hello", **options}).json()
    assert (reply["tag"], reply["iv"]) == (EXPECTED.tag.hex(), FIELDS["iv"].hex())
    sealed = client.post("/api/v1/seal", json={"data": "hello", **secret}).json()["data"]
    assert board.open(sealed, key=FIELDS["key"]) == b"hello"
    assert client.post("/api/v1/open", json={"data": sealed, **secret}).json()["data"] == "hello"


def test_the_mismatch_finder(client, options):
    body = {"data": "hello", "expected": (EXPECTED.data + EXPECTED.tag).hex(), **options}
    match = client.post("/api/v1/mismatch", json=body).json()["matches"][0]
    assert [each["code"] for each in match["differences"]] == ["tag_appended"]


def test_files(client, board, options, secret):
    reply = client.post("/api/v1/files/encrypt", data=options, files={"file": b"hello"})
    assert reply.headers["speckbox-tag"] == EXPECTED.tag.hex()
    sealed = client.post("/api/v1/files/seal", data=secret, files={"file": b"hello"}).content
    assert board.open(sealed, key=FIELDS["key"]) == b"hello"


def test_the_command_line(cli, options):
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    assert f"tag: {EXPECTED.tag.hex()}" in cli("encrypt", *flags, stdin=b"hello").stderr


@pytest.mark.parametrize("codec", ["utf-8", "utf-16", "utf-16-be", "utf-32"])
def test_a_key_file_in_any_encoding(secret, codec):
    raw = f"{secret['key']}\r\n  \r\n".encode(codec)
    assert read_key_file(raw, secret["key_encoding"]).data == FIELDS["key"]


def test_a_key_file_with_latin_1s_no_break_space():
    assert read_key_file(b"ab\xa0cd # cl\xe9\n", "hex").data == b"\xab\xcd"


def test_the_other_tools_output_as_powershell_saves_it():
    saved = f"{EXPECTED.data.hex()}\r\n".encode("utf-16")
    assert search(Question({"mode": "eax", **FIELDS}, "hello", "utf8", saved)).matches


def test_base64_as_bytes_is_not_taken_for_the_key():
    with pytest.raises(InputError, match="as a str"):
        make_plan({"key": base64.b64encode(bytes(12)), "key_encoding": "base64"}, decrypt=False)


@pytest.mark.parametrize(
    "options",
    [
        {"aad": "00"},
        {"mode": "eax", "aad": "zz"},
        {"mode": "eax", "aad": "!", "aad_encoding": "base64"},
    ],
)
def test_errors_say_associated_data(options):
    with pytest.raises(InputError, match="associated data") as caught:
        make_plan({"key": bytes(16), **options}, decrypt=False)
    assert caught.value.field == "aad"
