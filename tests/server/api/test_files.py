"""The file routes, on the simulated board."""

import base64
import json
import random

import pytest

from speckbox.api.files.reply import HELD_BYTES
from speckbox.api.limits import MAX_FIELD_BYTES, MAX_FILE_BYTES
from speckbox.api.spool import PAGE_BYTES, Disk, Spool
from speckbox.envelope import SEALED_BYTES
from speckbox.messages.pieces import FIRST_PIECE_BYTES, MAX_PIECE_BYTES, PieceSizer
from speckbox.messages.plan import make_plan
from speckbox.messages.stream import MAX_TAGGED_BYTES
from speckbox_model import reference
from tests.server.support import HELLO_HEX, IV, KEY

EVENTS = {"Accept": "application/x-ndjson"}
DATA = random.Random(0).randbytes(HELD_BYTES + 5003)


@pytest.fixture
def post(client):
    def post(operation, file, headers=None, **fields):
        fields = {name: value for name, value in ({"key": KEY.hex()} | fields).items() if value}
        url = f"/api/v1/files/{operation}"
        return client.post(url, data=fields, files={"file": ("name", file)}, headers=headers)

    return post


def problem(response):
    return response.status_code, response.json()["code"], response.json()["field"]


def events(response):
    return [json.loads(line) for line in response.text.splitlines()]


@pytest.mark.parametrize("mode", ["ofb", "ctr", "cfb", "cbc", "ecb", "eax"])
def test_each_mode_gives_the_models_bytes_and_takes_them_back(post, mode):
    data = DATA if mode in ("ctr", "cbc") else DATA[:3003]
    reply = post("encrypt", data, mode=mode)
    iv, tag = reply.headers.get("speckbox-iv"), reply.headers.get("speckbox-tag")
    setup = make_plan({"key": KEY, "iv": iv, "mode": mode}, decrypt=False).setup
    fill = -len(data) % 16 if mode in ("cbc", "ecb") else 0
    expected = reference.run(setup, data + bytes([fill] * fill))
    assert (reply.content, tag or "") == (expected.data, expected.tag.hex())
    assert int(reply.headers["content-length"]) == len(expected.data)
    assert ("no_integrity" in reply.headers.get("speckbox-warnings", "")) == (mode != "eax")
    assert post("decrypt", reply.content, mode=mode, iv=iv, tag=tag).content == data


@pytest.mark.parametrize("size", [0, 5 * 4096, len(DATA)])
def test_an_envelope_is_the_same_as_pythons(post, board, size):
    sealed = post("seal", DATA[:size])
    assert int(sealed.headers["content-length"]) == len(sealed.content)
    assert board.open(sealed.content, key=KEY) == DATA[:size]


def test_fields_may_be_files_as_people_save_them(client, post, board):
    key = f"{KEY.hex().upper()}\r\n".encode("utf-16")
    parts = {"file": b"hello", "key": key, "iv": IV.hex().encode()}
    assert client.post("/api/v1/files/encrypt", files=parts).content.hex() == HELLO_HEX
    parts = {"file": board.seal("hi", passphrase="é ", text=True), "passphrase": "é \r\n".encode()}
    assert client.post("/api/v1/files/open", files=parts).content == b"hi"


def test_a_passphrase_returns_its_salt(post):
    secret = {"key": None, "passphrase": "words", "iv": IV.hex()}
    reply = post("encrypt", b"hello", **secret)
    salt = reply.headers["speckbox-salt"]
    assert post("decrypt", reply.content, salt=salt, **secret).content == b"hello"


def test_events_tell_progress_and_the_end(post):
    start, *pieces, end = events(post("encrypt", DATA, EVENTS))
    setup = make_plan({"key": KEY, "iv": start["iv"]}, decrypt=False).setup
    assert b"".join(base64.b64decode(p["data"]) for p in pieces) == reference.run(setup, DATA).data
    assert 0 < pieces[0]["done"] <= pieces[-1]["done"] == start["size"] == len(DATA)
    assert (end["event"], end["size"]) == ("end", len(DATA))


def test_events_tell_a_late_failure(post):
    sealed = post("seal", bytes(10 * 4096)).content
    *_, last = lines = events(post("open", sealed[:-SEALED_BYTES], EVENTS))
    assert [line["event"] for line in lines[:2]] == ["start", "data"]
    assert (last["problem"]["code"], last["problem"]["field"]) == ("damaged_envelope", "file")


def test_what_can_be_known_early_has_its_own_status(post):
    sealed = post("seal", b"hello").content
    assert problem(post("open", sealed, key=IV.hex())) == (422, "wrong_secret", "key")
    assert problem(post("open", sealed[:-1])) == (422, "damaged_envelope", "file")
    assert problem(post("encrypt", b"", byteorder="big")) == (422, "unknown_field", "byteorder")
    assert problem(post("encrypt", b"", key="00")) == (422, "wrong_length", "key")
    assert problem(post("decrypt", DATA, mode="ecb")) == (422, "partial_block", "file")
    forged = post("decrypt", b"hello", mode="eax", iv=IV.hex(), tag=IV.hex())
    assert problem(forged) == (422, "bad_tag", "tag")


def test_one_tag_has_the_json_limit(post):
    reply = post("encrypt", bytes(MAX_TAGGED_BYTES + 1), mode="eax")
    assert (problem(reply), "envelope" in reply.text) == ((413, "too_large", "file"), True)


def test_limits(post, monkeypatch):
    assert post("encrypt", b"", aad="0" * (MAX_FIELD_BYTES + 1)).status_code == 413
    declared = post("encrypt", b"", {"Content-Length": str(2 * MAX_FILE_BYTES)})
    assert (declared.status_code, "256 MiB" in declared.text) == (413, True)
    monkeypatch.setattr("speckbox.api.limits.MAX_FILE_BYTES", 100)
    assert [post("encrypt", bytes(size)).status_code for size in (100, 101)] == [200, 413]


def test_bodies_that_are_not_whole_forms(client):
    url, form = "/api/v1/files/encrypt", {"Content-Type": "multipart/form-data; boundary=b"}
    cut = b'--b\r\nContent-Disposition: form-data; name="file"\r\n\r\nhello'
    for body, headers in ((b"{}", {}), (b"junk", form), (cut, form), (b"", form)):
        assert problem(client.post(url, content=body, headers=headers))[:2] == (422, "invalid_form")
    assert problem(client.post(url, files={"key": b"00"})) == (422, "missing_field", "file")
    twice = [("file", b"a"), ("file", b"b")]
    assert problem(client.post(url, files=twice)) == (422, "invalid_value", "file")


def test_a_full_disk_is_named(post, monkeypatch):
    def full(**_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("tempfile.TemporaryFile", full)
    assert problem(post("encrypt", bytes(PAGE_BYTES))) == (507, "disk_full", None)


def test_uploads_share_the_room_on_the_disk_and_give_it_back(client, post, monkeypatch):
    disk = client.app_state["disk"]
    monkeypatch.setattr(disk, "free", PAGE_BYTES)
    assert problem(post("encrypt", bytes(2 * PAGE_BYTES))) == (429, "queue_full", None)
    assert post("encrypt", bytes(PAGE_BYTES)).status_code == 200
    assert disk.free == PAGE_BYTES


def test_the_spool_gives_back_what_its_disk_does_not_show(tmp_path, monkeypatch):
    disk = tmp_path / "disk"
    monkeypatch.setattr("tempfile.TemporaryFile", lambda **_: disk.open("w+b"))
    spool, data = Spool(Disk(2 * PAGE_BYTES)), b"Shall I compare " * (PAGE_BYTES // 8) + b"thee"
    spool.write(data[:7])
    spool.write(data[7:])
    assert b"".join(iter(lambda: spool.read(50_001), b"")) == data
    spool.close()
    stored = disk.read_bytes()
    assert (len(stored), b"compare" in stored) == (2 * PAGE_BYTES, False)
    assert stored[:PAGE_BYTES] != stored[PAGE_BYTES:]


@pytest.mark.parametrize(
    ("rate", "size"), [(100, FIRST_PIECE_BYTES), (10_240, 5120), (1e9, MAX_PIECE_BYTES)]
)
def test_pieces_settle_at_what_the_board_does_in_a_turn(rate, size):
    sizer = PieceSizer(0.5)
    for _ in range(12):
        sizer.took(sizer.size, sizer.size / rate)
    assert sizer.size == size


def test_a_nonce_too_long_for_a_header_decrypts_but_does_not_encrypt(post, board):
    assert post("encrypt", b"hi", mode="eax", iv="ab" * 1024).headers["speckbox-iv"] == "ab" * 1024
    options = {"mode": "eax", "iv": "ab" * 1025}
    assert problem(post("encrypt", b"hi", **options)) == (422, "wrong_length", "iv")
    sealed = board.encrypt(b"hi", key=KEY, **options)
    reply = post("decrypt", sealed.data, tag=sealed.tag.hex(), **options)
    assert (reply.content, reply.headers.get("speckbox-iv")) == (b"hi", None)
