"""The command line as a person meets it: help, completion, a progress bar, and no binary."""

import base64
import io
import os
import pty
import re
import shlex
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
import typer.main

from speckbox.cli import app, transfer
from speckbox.cli.examples import EXAMPLES
from speckbox.cli.terminal import Screen
from tests.server.support import HELLO_HEX, IV, KEY

pytestmark = pytest.mark.slow

PLAIN = ["--key", KEY.hex(), "--iv", IV.hex()]


def commands(command, path="speckbox"):
    yield path, command
    for name, each in getattr(command, "commands", {}).items():
        yield from commands(each, f"{path} {name}")


COMMANDS = dict(commands(typer.main.get_command(app)))


@pytest.fixture
def on_terminal(tmp_path):
    """Starts the command on a pseudo-terminal; `read` gives the screen, up to a pattern."""
    screen, line = pty.openpty()
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "speckbox", *arguments]
        env = os.environ | {"TERM": "xterm", "COLUMNS": "100"}
        started.append(
            subprocess.Popen(command, stdin=line, stdout=line, stderr=line, cwd=tmp_path, env=env)
        )
        os.close(line)
        return started[0], read

    def read(until=None):
        seen = b""
        with suppress(OSError):  # Linux's way to say that the other end has closed.
            while not (until and re.search(until, seen)) and (more := os.read(screen, 4096)):
                seen += more
        return seen

    yield start
    for process in started:
        process.kill()
        process.wait()
    os.close(screen)


def test_every_command_has_examples_that_fit_and_use_real_flags():
    assert set(EXAMPLES) == set(COMMANDS)
    for path, command in COMMANDS.items():
        assert command.epilog.startswith("Examples:\nspeckbox")
        for line in EXAMPLES[path].strip().splitlines():
            words = shlex.split(line.partition("|")[0], comments=True)
            called = max((name for name in COMMANDS if f"{line} ".startswith(f"{name} ")), key=len)
            flags = {f for each in COMMANDS[called].params for f in each.opts + each.secondary_opts}
            assert {word for word in words if word.startswith("-")} <= flags | {"--help"}, line
            assert len(line) <= 78, line


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("encrypt --cipher speck48", "speck48-72 speck48-96"),
        ("decrypt --mode c", "ctr cfb cbc ccm cfb8"),
        ("bench cores --ciphers speck32-64,speck48-9", "speck32-64,speck48-96"),
        ("build --board ice", "icebreaker icesugar"),
    ],
)
def test_the_shell_completes_values(cli, typed, offered):
    words = {"COMP_WORDS": f"speckbox {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = cli(env=words | {"_SPECKBOX_COMPLETE": "complete_bash"})
    assert result.stdout.decode().split() == offered.split()


def test_a_terminal_gets_ciphertext_as_hex(on_terminal):
    _, read = on_terminal("encrypt", "--data", "hello", *PLAIN)
    assert f"{HELLO_HEX}\r\n".encode() in read()


def test_a_terminal_gets_what_a_wrong_key_gives_as_hex(on_terminal, board):
    _, read = on_terminal("decrypt", "--data", "not a ciphertext", *PLAIN)
    screen = read()
    assert board.decrypt("not a ciphertext", key=KEY, iv=IV).data.hex().encode() in screen
    assert (b"not text" in screen, screen.isascii()) == (True, True)


@pytest.mark.parametrize(
    ("pieces", "shown"),
    [
        ([b"h\xc3", b"\xa9\n"], "hé\n"),
        ([b"hi", b"\x1b[2J", b"a"], "hi\n1b5b324a61\n"),
        ([b"\xc2", b"\x9b"], "c29b\n"),
        ([b"h\xc3"], "h\nc3\n"),
    ],
)
def test_only_plain_text_reaches_a_terminal(pieces, shown):
    screen = Screen(terminal := io.BytesIO())
    for piece in pieces:
        screen.write(piece)
    screen.end()
    assert terminal.getvalue().decode() == shown


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP])
def test_a_bar_shows_and_a_cancel_leaves_the_file_as_it_was(on_terminal, tmp_path, stop):
    path, data = tmp_path / "data", b"Shall I compare " * 1_000_000
    path.write_bytes(data)
    process, read = on_terminal("encrypt", "data", "-o", "data", *PLAIN)
    bar = rb"/16\.0 MB.*\d [kM]?B/s.*\d:\d\d:\d\d.* left"
    assert re.search(bar, read(bar))
    process.send_signal(stop)
    read()
    assert (process.wait(), list(tmp_path.iterdir())) == (128 + stop, [path])
    assert path.read_bytes() == data


@pytest.mark.parametrize("encoding", ["base64", "utf8"])
def test_encoded_output_is_whole_across_pieces(board, encoding):
    text = ("€" * (transfer.CHUNK_BYTES // 3 + 5)).encode()
    source = io.BufferedReader(io.BytesIO(board.encrypt(text, key=KEY, iv=IV).data))
    transfer.pump(board.decryptor(key=KEY, iv=IV), source, sink := io.BytesIO(), encoding)
    assert sink.getvalue() == (text if encoding == "utf8" else base64.b64encode(text) + b"\n")
