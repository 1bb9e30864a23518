"""`speckbox encrypt` and `decrypt`, as a shell runs them."""

import json
import random
import re

import pytest

from speckbox.cli.transfer import CHUNK_BYTES
from speckbox.messages.plan import make_plan
from speckbox_model import reference
from tests.server.support import HELLO_HEX, IV, KEY, PAPER, SONNET, SONNET_HEX

PLAIN = ("--key", KEY.hex(), "--iv", IV.hex())
PAPER_FLAGS = [f"--{name.replace('_', '-')}={value}" for name, value in PAPER.items()]


def noted(name, result):
    return re.search(rf"^{name}: (\w+)$", result.stderr, re.MULTILINE)[1]


def test_raw_bytes_from_stdin_to_stdout(cli):
    result = cli("encrypt", *PAPER_FLAGS, stdin=SONNET.encode())
    assert (result.returncode, result.stdout.hex()) == (0, SONNET_HEX)
    assert "iv:" not in result.stderr


def test_a_drawn_iv_and_a_tag_go_to_stderr_and_a_newline_is_kept(cli):
    flags = ("--key", KEY.hex(), "--mode", "EAX", "--aad", "c0de")
    sealed = cli("encrypt", *flags, stdin=b"hi\n")
    assert len(sealed.stdout) == 3
    flags += ("--iv", noted("iv", sealed), "--tag", noted("tag", sealed))
    assert cli("decrypt", *flags, stdin=sealed.stdout).stdout == b"hi\n"
    forged = cli("decrypt", *flags, stdin=sealed.stdout + b"!")
    assert (forged.returncode, forged.stdout) == (1, b"")
    assert "tag does not match" in forged.stderr


def test_a_pipe_is_answered_piece_by_piece(spawn):
    process = spawn("encrypt", *PLAIN)
    answers = []
    for piece in (b"he", b"llo"):
        process.stdin.write(piece)
        process.stdin.flush()
        answers.append(process.stdout.read(len(piece)))
    assert b"".join(answers).hex() == HELLO_HEX


def test_a_file_of_several_chunks_can_replace_itself(cli, tmp_path):
    data, path = random.Random(0).randbytes(CHUNK_BYTES + 5), tmp_path / "data"
    path.write_bytes(data)
    path.chmod(0o600)
    assert cli("encrypt", "data", "-o", "data", *PAPER_FLAGS).returncode == 0
    assert path.read_bytes() == reference.run(make_plan(PAPER, decrypt=False).setup, data).data
    assert (path.stat().st_mode & 0o777, list(tmp_path.iterdir())) == (0o600, [path])


def test_a_failure_leaves_the_old_output_alone(cli, tmp_path):
    (tmp_path / "out").write_text("old")
    result = cli("decrypt", *PLAIN, "--mode", "cbc", "-o", "out", stdin=bytes(40))
    assert (result.returncode, "whole blocks" in result.stderr) == (1, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"out": "old"}


def test_termination_leaves_no_file(spawn, tmp_path):
    process = spawn("encrypt", "--key", KEY.hex(), "-o", "out")
    assert process.stderr.readline().startswith(b"iv: ")
    process.terminate()
    assert (process.wait(), list(tmp_path.iterdir())) == (143, [])


def test_encoded_input_and_key_files_from_powershell(cli, tmp_path):
    (tmp_path / "key").write_bytes(f"{KEY.hex().upper()}\r\n".encode("utf-16"))
    flags = ("--key-file", "key", "--iv", IV.hex(), "--input-encoding", "hex")
    stdin = f"{HELLO_HEX}\r\n".encode("utf-16")
    result = cli("decrypt", *flags, "--output-encoding", "base64", stdin=stdin)
    assert result.stdout == b"aGVsbG8=\n"


def test_json_is_the_rest_reply(cli, client):
    printed = json.loads(cli("encrypt", *PAPER_FLAGS, "--data", SONNET, "--json").stdout)
    served = client.post("/api/v1/encrypt", json=PAPER | {"data": SONNET}).json()
    for reply in (printed, served):
        reply["device"], reply["timing"] = set(reply["device"]), set(reply["timing"])
    assert printed == served


def test_variables_give_settings_and_flags_outrank_them(cli, tmp_path):
    (tmp_path / "key").write_text(PAPER["key"])
    env = {
        "SPECKBOX_CIPHER": "speck48-96",
        "SPECKBOX_BYTE_ORDER": "big",
        "SPECKBOX_OUTPUT_ENCODING": "hex",
        "SPECKBOX_KEY": "00" * 12,
    }
    result = cli("encrypt", "--key-file", "key", "--iv", PAPER["iv"], "--data", SONNET, env=env)
    assert result.stdout.decode() == SONNET_HEX + "\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((), "--key-file"),
        (("--key", "hunter2"), "passphrase"),
        (("--key", "q83vASNFZ4mrze8BI0VniQ=="), "set --key-encoding to base64"),
        (("--key", KEY.hex()[2:]), "needs 16 bytes, got 15"),
        (("--key", "00", "01", KEY.hex()[2:]), "quotes"),
        (("--key-file", "absent"), "absent: No such file"),
        (("--key-file", "raw"), "raw bytes"),
        ((*PLAIN, "--key-file", "raw"), "not both"),
        ((*PLAIN, "absent"), "absent: No such file"),
        ((*PLAIN, "-o", "absent/out"), "absent/out: No such file"),
        ((*PLAIN, "--byte-order", "middle"), "big-k0-first"),
        ((*PLAIN, "--input-encoding", "utf8", "raw"), "not UTF-8"),
        ((*PLAIN, "--json", "--output-encoding", "raw"), "JSON cannot"),
        ((*PLAIN, "--device", "./no-such-port"), "no-such-port"),
    ],
)
def test_failure_is_a_message_without_the_key(cli, tmp_path, arguments, words):
    (tmp_path / "raw").write_bytes(bytes(range(0, 256, 16)))
    result = cli("encrypt", *arguments, stdin=b"hi")
    assert (result.returncode, result.stdout) == (1, b"")
    assert words in result.stderr
    assert not re.search(f"hunter2|{KEY.hex()[2:]}", result.stderr)
