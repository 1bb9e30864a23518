"""The command line harms no file."""

import os
import shlex
import stat
import subprocess
import sys

import pytest

from speckbox import InputError
from speckbox.cli import files
from tests.server.envelope.samples import SHORT, V1
from tests.server.support import HELLO_HEX, IV, KEY

pytestmark = pytest.mark.slow

HELLO = f"encrypt --key {KEY.hex()} --iv {IV.hex()} --data hello --output-encoding hex"


@pytest.fixture
def shell(tmp_path):
    def shell(line):
        command = f"umask 022; {shlex.quote(sys.executable)} -m speckbox {line}"
        return subprocess.run(["sh", "-c", command], cwd=tmp_path, capture_output=True)

    return shell


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("output", ["/dev/stdout >>", "/dev/fd/5 5>>"])
def test_a_file_that_the_shell_opened_is_added_to(shell, tmp_path, output):
    (tmp_path / "log").write_text("before\n")
    shell(f"{HELLO} -o {output} log")
    assert (tmp_path / "log").read_text() == f"before\n{HELLO_HEX}\n"


@pytest.mark.parametrize(
    "line",
    [
        "encrypt --key-file secret -o secret",
        "seal --passphrase-file secret -o link",
        "open --key-file link -o hard",
        "decrypt --mode ecb --key-file secret >> secret",
    ],
)
def test_the_secrets_file_is_not_written_to(shell, tmp_path, line):
    secret = tmp_path / "secret"
    secret.write_text(KEY.hex())
    (tmp_path / "link").symlink_to(secret)
    (tmp_path / "hard").hardlink_to(secret)
    assert b"holds the secret in use" in shell(f"{line} --data hi").stderr
    assert secret.read_text() == KEY.hex()


def test_the_token_file_is_not_written_to(shell, tmp_path, monkeypatch):
    (tmp_path / "token").write_text("words")
    monkeypatch.setenv("SPECKBOX_TOKEN_FILE", "token")
    assert b"holds the secret in use" in shell(f"{HELLO} -o token").stderr
    assert (tmp_path / "token").read_text() == "words"


@pytest.mark.parametrize("line", [HELLO, "export --cipher speck32-64"])
def test_a_folder_is_not_taken_for_a_file(shell, tmp_path, line):
    assert b"absent/: That names a folder" in shell(f"{line} -o absent/").stderr
    assert not list(tmp_path.iterdir())


def test_output_is_not_added_to_its_own_input(tmp_path):
    (path := tmp_path / "file").touch()
    with path.open("rb") as source, path.open("ab") as sink, pytest.raises(InputError):
        files.refuse_feedback(source, sink)


def test_with_stderr_closed_the_output_is_only_ciphertext(shell):
    assert len(shell(f"encrypt --key {KEY.hex()} --data hello 2>&-").stdout) == 5


def test_a_closed_stdout_is_named(shell):
    assert b"standard output is closed" in shell(f"{HELLO} >&-").stderr


def test_opened_plaintext_is_private_and_ciphertext_is_not(shell, tmp_path):
    shell(f"open --key {KEY.hex()} {shlex.quote(str(V1 / 'key.txt'))} -o plain")
    shell(f"{HELLO} -o cipher")
    assert ((tmp_path / "plain").read_bytes(), mode(tmp_path / "plain")) == (SHORT, 0o600)
    assert mode(tmp_path / "cipher") == 0o644


@pytest.mark.parametrize(
    ("before", "private", "after"),
    [(0o644, False, 0o644), (0o755, True, 0o700), (0o640, True, 0o640)],
)
def test_a_replaced_file_keeps_its_mode_unless_all_could_read_it(tmp_path, before, private, after):
    (path := tmp_path / "file").touch()
    path.chmod(before)
    with files.writing(path, private=private):
        assert [mode(partial) for partial in tmp_path.glob(".*.partial")] == [0o600]
    assert mode(path) == after


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can make another user's file.")
@pytest.mark.parametrize("may_give_away", [True, False])
def test_a_replaced_file_keeps_its_owner(tmp_path, monkeypatch, may_give_away):
    def refuse(*_):
        raise PermissionError

    (path := tmp_path / "file").write_bytes(b"the old contents")
    os.chown(path, 1234, 5678)
    if not may_give_away:
        monkeypatch.setattr("os.chown", refuse)
    with files.writing(path) as file:
        file.write(b"new")
    assert (path.stat().st_uid, path.stat().st_gid, path.read_bytes()) == (1234, 5678, b"new")
    assert list(tmp_path.iterdir()) == [path]
