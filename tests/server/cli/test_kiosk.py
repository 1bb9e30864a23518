import configparser
import os
import re
import shlex
import shutil
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from speckbox.api.pages import STATIC
from speckbox.kiosk import supervisor

pytestmark = pytest.mark.slow

DEPLOY = Path(__file__).parents[3] / "deploy"


def until(condition):
    for _ in range(1200):
        if value := condition():
            return value
        time.sleep(0.1)
    pytest.fail("it never happened")


def commands_in_group(leader):
    """By process id. Those that have ended, and only wait to be reaped, are left out."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            pid = int(folder.name)
            if os.getpgid(pid) == leader and (command := (folder / "cmdline").read_bytes()):
                found[pid] = command
    return found


class Booth:
    """A running `speckbox kiosk`, followed through what it prints."""

    def __init__(self, process):
        self.process = process
        self.pids = {}
        self.url = self.says(r"is at (http://\S+)")[1]
        self.says("Started the browser")

    def says(self, pattern):
        for line in map(os.fsdecode, self.process.stderr):
            if started := re.search(r"Started the (\w+) \(process (\d+)", line):
                self.pids[started[1]] = int(started[2])
            if found := re.search(pattern, line):
                return found
        pytest.fail(f"the kiosk ended before {pattern}")

    def wait_for_the_page(self):
        def beats():
            return supervisor.heartbeats(httpx.URL(self.url).port) or 0

        # Two more, so that the supervisor has had time to see one.
        before = until(beats)
        until(lambda: beats() >= before + 2)

    def pids_of(self, part):
        if part != "tab":
            return [self.pids[part]]
        commands = commands_in_group(self.pids["browser"])
        return [pid for pid, command in commands.items() if b"--type=renderer" in command]


@pytest.mark.skipif(not shutil.which("chromium"), reason="no chromium on PATH")
@pytest.mark.skipif(not (STATIC / "kiosk.html").exists(), reason="the page is not built")
def test_what_is_killed_or_hangs_is_started_again_and_all_stops_with_the_kiosk(spawn):
    # Without a debugging port to wait on, a headless Chromium ends once its page has loaded.
    flags = ["--headless", "--disable-gpu", "--remote-debugging-port=0"]
    options = ["--port=0", "--title=Stand 12", "--idle=30", "--hung-after=6"]
    kiosk = spawn("kiosk", *options, *(f"--browser-flag={flag}" for flag in flags))
    try:
        booth = Booth(kiosk)
        booth.wait_for_the_page()
        for part, fault, child, report in [
            ("server", signal.SIGKILL, "server", "ended"),
            ("server", signal.SIGSTOP, "server", "is hung"),
            ("browser", signal.SIGKILL, "browser", "ended"),
            ("browser", signal.SIGSTOP, "browser", "is hung"),
            ("tab", signal.SIGKILL, "browser", "is hung"),
            ("tab", signal.SIGSTOP, "browser", "is hung"),
        ]:
            old = booth.pids[child]
            for pid in booth.pids_of(part):
                os.kill(pid, fault)
            booth.says(f"The {child} {report}")
            booth.says(f"Started the {child}")
            booth.wait_for_the_page()
            assert not commands_in_group(old), (part, fault)
        settings = httpx.get(f"{booth.url}/api/v1/kiosk", timeout=60).json()
        assert settings == {"title": "Stand 12", "idle_seconds": 30}
    finally:
        kiosk.terminate()
        kiosk.wait(60)
    until(lambda: not any(map(commands_in_group, booth.pids.values())))


class Stub:
    def __init__(self):
        self.excuses = self.looks = 0

    def excuse(self):
        self.excuses += 1

    def keep_running(self):
        self.looks += 1

    def stop(self):
        pass


@pytest.mark.parametrize(
    ("beats", "server_excuses", "browser_excuses"),
    [([1, 2, 3], 3, 3), ([5, 5, 5], 3, 1), ([None] * 3, 0, 0), ([5, None, 5], 2, 2)],
    ids=["all well", "silent page", "hung server", "no fault of the page"],
)
def test_only_what_is_at_fault_is_blamed(monkeypatch, beats, server_excuses, browser_excuses):
    monkeypatch.setattr(supervisor, "_LOOK_SECONDS", 0)
    server, browser = Stub(), Stub()
    with pytest.raises(StopIteration):
        supervisor.supervise(server, browser, iter(beats).__next__)
    assert (server.excuses, browser.excuses) == (server_excuses, browser_excuses)
    assert browser.looks == server_excuses


def test_the_autostart_entry_hands_over_the_display_and_starts_the_unit(tmp_path):
    systemctl = tmp_path / "systemctl"
    systemctl.write_text('#!/bin/sh\necho "$@"\n')
    systemctl.chmod(0o755)
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(DEPLOY / "speckbox-kiosk.desktop")
    command = shlex.split(entry["Desktop Entry"]["Exec"])
    said = subprocess.check_output(command, env={"PATH": f"{tmp_path}:{os.defpath}"}, text=True)
    display, start = map(str.split, said.splitlines())
    assert {"--user", "import-environment", "WAYLAND_DISPLAY", "DISPLAY"} <= set(display)
    assert start[:2] == ["--user", "restart"]
    assert (DEPLOY / start[2]).is_file()


def test_a_missing_browser_names_the_fix(cli):
    result = cli("kiosk", "--browser", "no-such-browser")
    assert result.returncode == 1
    assert "apt install chromium" in result.stderr
