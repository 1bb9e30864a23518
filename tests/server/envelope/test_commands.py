import os
import pty
import re
import select
import subprocess
import sys

import pytest

from speckbox import InputError
from speckbox.cli.secret import read_passphrase
from tests.server.envelope.reader import read
from tests.server.envelope.samples import KEY, LONG, PASSPHRASE, SHORT, V1
from tests.server.support import PATIENCE

pytestmark = pytest.mark.slow


def test_a_file_sealed_and_opened_in_place(cli, tmp_path):
    path = tmp_path / "file"
    path.write_bytes(LONG)
    (tmp_path / "words").write_text(PASSPHRASE + "\r\n", encoding="utf-16")
    unused = {"SPECKBOX_KEY": KEY.hex()}
    cli("seal", "file", "-o", "file", "--passphrase-file", "words", "--cost", 14, env=unused)
    assert read(path.read_bytes(), passphrase=PASSPHRASE) == LONG
    opened = cli("open", "file", "-o", "file", env={"SPECKBOX_PASSPHRASE": PASSPHRASE})
    assert (opened.returncode, path.read_bytes()) == (0, LONG)


def test_a_cut_envelope_leaves_the_output_alone(cli, tmp_path):
    (tmp_path / "out").write_bytes(b"precious")
    cut = (V1 / "key.sbx").read_bytes()[:-1]
    result = cli("open", "--key", KEY.hex(), "-o", "out", stdin=cut)
    assert (result.returncode, "cut short" in result.stderr) == (1, True)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"precious"]


def test_a_terminal_is_asked_twice_unseen_and_gets_text():
    ours, theirs = pty.openpty()
    script = "import os, speckbox.cli; os.login_tty(os.dup(0)); speckbox.cli.main()"
    command = [sys.executable, "-c", script, "seal", "-p", "--data", "hi", "--cost", "14"]
    screen = b""

    def wait_for(pattern):
        nonlocal screen
        while not re.search(pattern, screen):
            assert select.select([ours], [], [], PATIENCE)[0], screen
            screen += os.read(ours, 4096)

    with subprocess.Popen(command, stdin=theirs) as process:
        try:
            for prompt in (b"Passphrase: ", b"Once more: "):
                wait_for(prompt)
                os.write(ours, b"open sesame\n")
            wait_for(rb"speckbox-v1:\S+\.\r\n")
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    assert b"sesame" not in screen
    assert read(screen, passphrase="open sesame") == b"hi"


def test_with_no_terminal_the_message_is_not_taken_for_the_passphrase():
    command = [sys.executable, "-m", "speckbox", "seal", "-p"]
    result = subprocess.run(command, input=SHORT * 3, capture_output=True, start_new_session=True)
    assert (result.returncode, result.stdout) == (1, b"")
    assert b"--passphrase-file" in result.stderr


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("layout", ["{}", "{}\n", "{}\r", "\r\n{}\r\n \r\n"])
def test_passphrase_files_as_people_save_them(tmp_path, codec, layout):
    (tmp_path / "words").write_bytes(layout.format(PASSPHRASE).encode(codec))
    assert read_passphrase(tmp_path / "words") == PASSPHRASE


@pytest.mark.parametrize("raw", [b"", b"one\ntwo\n", PASSPHRASE.encode("cp1252"), bytes(range(9))])
def test_a_passphrase_file_is_never_guessed_at(tmp_path, raw):
    (tmp_path / "words").write_bytes(raw)
    with pytest.raises(InputError, match="on one line, as UTF-8"):
        read_passphrase(tmp_path / "words")


def test_a_space_at_the_end_is_kept_with_a_warning(tmp_path, capsys):
    (tmp_path / "words").write_bytes(b"words \r\n")
    assert read_passphrase(tmp_path / "words") == "words "
    assert "part of the passphrase" in capsys.readouterr().err
