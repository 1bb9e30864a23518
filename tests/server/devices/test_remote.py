"""A server's board, from Python and the command line, beside a local one."""

import random
import socket

import pytest

import speckbox
from speckbox.api.access import Access
from speckbox.api.app import create_app
from speckbox.api.threads import Threads
from speckbox.messages.stream import MAX_TAGGED_BYTES
from speckbox_soc.device import open_device
from speckbox_soc.errors import BoardAwayError, BuildError, NotOnBoardError
from tests.server.support import HELLO_HEX, IV, KEY, FailingDevice, running

pytestmark = pytest.mark.slow

TOKEN = "0123456789abcdef"
DATA = random.Random(2).randbytes(5003)


@pytest.fixture(scope="module")
def url():
    with running(create_app(open_device(), access=Access(TOKEN))) as server:
        yield server.url


@pytest.fixture
def remote(url):
    with speckbox.connect(url, token=TOKEN) as board:
        yield board


@pytest.mark.parametrize(
    "options",
    [
        {"iv": IV},
        {"iv": IV, "mode": "ctr", "counter": "little", "byte_order": "big"},
        {"iv": IV, "mode": "cbc"},
        {"mode": "ecb"},
        {"iv": b"", "mode": "eax", "aad": b"header"},
        {"iv": IV[:13], "mode": "ccm", "tag_bytes": 8},
        {"iv": IV, "mode": "ctr", "counter_bytes": 2, "counter_offset": 3},
        {"iv": IV[:8], "cipher": "salsa20"},
        {"iv": IV, "cipher": "ascon-aead128"},
    ],
    ids=lambda options: options.get("cipher") or options.get("mode", "ofb"),
)
def test_messages_and_streams_are_a_local_boards(board, remote, options, monkeypatch):
    monkeypatch.setattr("speckbox.devices.remote.MAX_PIECE_BYTES", 2000)
    local = board.encrypt(DATA, key=KEY, **options)
    assert remote.encrypt(DATA, key=KEY, **options) == local
    stream = remote.decryptor(key=KEY, tag=local.tag, **options)
    assert stream.update(local.data[:777]) + stream.finish(local.data[777:]).data == DATA


def test_a_mac_is_a_local_boards(board, remote):
    assert remote.mac(DATA, key=KEY, tag_bytes=6) == board.mac(DATA, key=KEY)[:6]


def test_envelopes_info_and_reset(board, remote):
    assert board.open(remote.seal(DATA, key=KEY), key=KEY) == DATA
    assert remote.open(board.seal(DATA, key=KEY), key=KEY) == DATA
    remote.reset()
    info = remote.info()
    assert (info.kind, info.state, info.ciphers) == ("simulator", "ready", board.info().ciphers)


def test_a_failed_tag_releases_nothing(remote):
    with pytest.raises(speckbox.InputError) as raised:
        remote.decrypt(b"hello", key=KEY, iv=IV, mode="eax", tag=IV)
    assert raised.value.code == "bad_tag"


def test_the_longest_message_under_one_tag_reaches_the_board():
    with (
        running(create_app(FailingDevice(NotOnBoardError("Reached.")))) as server,
        speckbox.connect(server.url) as board,
        pytest.raises(NotOnBoardError, match="Reached"),
    ):
        board.encrypt(bytes(MAX_TAGGED_BYTES), key=KEY, mode="eax", aad=bytes(MAX_TAGGED_BYTES))


@pytest.mark.parametrize("error", [BoardAwayError("Plug it in."), BuildError("Install g++.")])
def test_a_boards_error_arrives_as_itself(error):
    with running(create_app(FailingDevice(error))) as server, speckbox.connect(server.url) as board:
        with pytest.raises(type(error)) as raised:
            board.encrypt("hello", key=KEY)
        assert str(raised.value) == str(error)


def test_a_full_queue_is_waited_out(remote, monkeypatch):
    answers = iter([True, True])
    monkeypatch.setattr(Threads, "full", property(lambda _: next(answers, False)))
    assert remote.encrypt("hello", key=KEY, iv=IV).data.hex() == HELLO_HEX
    assert next(answers, None) is None


def test_the_command_line_takes_the_token_as_the_server_does(url, cli, tmp_path):
    (tmp_path / "token").write_text(f"{TOKEN}\r\n")
    hello = ["encrypt", "--data=hello", "--key", KEY.hex(), "--iv", IV.hex(), "--device", url]
    for env in ({"SPECKBOX_TOKEN": TOKEN}, {"SPECKBOX_TOKEN_FILE": "token"}):
        assert cli(*hello, "--output-encoding=hex", env=env).stdout.decode().strip() == HELLO_HEX
    for env in ({}, {"SPECKBOX_TOKEN": "another"}):
        refused = cli(*hello, env=env)
        assert (refused.stdout, "SPECKBOX_TOKEN" in refused.stderr) == (b"", True)
    doctor = cli("doctor", "--device", url, env={"SPECKBOX_TOKEN": TOKEN})
    assert (doctor.returncode, b"self-test passed" in doctor.stdout) == (0, True)


def test_addresses_that_lead_to_no_speckbox(url):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        nobody = f"http://127.0.0.1:{silent.getsockname()[1]}"
        for address, words in ((nobody, "No answer"), (f"{url}/other", "HTTP 404")):
            with speckbox.connect(address) as board, pytest.raises(BoardAwayError, match=words):
                board.encrypt("hello", key=KEY)


@pytest.mark.parametrize("address", ["http://", "http://me:s3cret@localhost", "http://x?t=s3cret"])
def test_a_token_has_no_place_in_an_address(address):
    with pytest.raises(speckbox.InputError, match="SPECKBOX_TOKEN") as raised:
        speckbox.connect(address)
    assert "s3cret" not in str(raised.value)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"key": "AA=="}, "invalid_value"),
        ({"mode": None}, "invalid_value"),
        ({"position": 1}, "unused_field"),
        ({"mode": "cbc"}, "partial_block"),
        ({"data": "!"}, "invalid_base64"),
    ],
)
def test_a_transaction_that_cannot_be(client, change, code):
    block = "A" * 22
    body = {"cipher": "speck128-128", "mode": "ofb", "key": block, "iv": block, "data": "AA=="}
    assert client.post("/api/v1/transaction", json=body | change).json()["code"] == code


def test_an_address_with_no_scheme_is_told_both():
    with pytest.raises(speckbox.InputError, match=r"http://localhost:8000 .* socket://localhost"):
        speckbox.connect("localhost:8000")
