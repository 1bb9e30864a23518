"""Each fault gets its own name and fix."""

import os
import re
import struct
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

import speckbox
from speckbox.cli import app
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_soc import registers
from speckbox_soc.boards import all_boards
from speckbox_soc.driver import SerialPort
from speckbox_soc.sim import build
from tests.server.desk import STRANGER

NOBODY = 65534

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("desk")]


def doctor(*arguments):
    return CliRunner().invoke(app, ["doctor", *map(str, arguments)], catch_exceptions=False)


def fault(device, *arguments):
    """The one failure that is reported: its subject and its text."""
    result = doctor("--device", device, *arguments)
    assert result.exit_code == 1, result.stdout
    [found] = re.findall(r"^FAIL +(.*?): (.*)", result.stdout, re.MULTILINE)
    return found


def assert_fault(found, subject, fix):
    assert found[0] == subject, found
    assert fix in found[1]


def test_a_sound_board(desk):
    cable = desk.plug(desk.cable(desk.board()))
    result = doctor("--device", "auto")
    assert result.exit_code == 0
    for line in (f"{cable.name}: iCEBreaker, UART", "self-test passed", "ciphers: speck48-96"):
        assert line in result.stdout


def test_the_simulator_and_its_tools():
    result = doctor()
    assert result.exit_code == 0
    for line in ("ok    simulator:", "ok    compiler:", "self-test passed"):
        assert line in result.stdout


def test_without_a_compiler_only_a_built_simulator_runs(monkeypatch, tmp_path):
    assert doctor().exit_code == 0
    monkeypatch.setenv("SPECKBOX_SIMULATOR", build.default_simulator())
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CXX", raising=False)
    monkeypatch.setattr(build, "find_spec", lambda _: None)
    assert doctor().exit_code == 0
    monkeypatch.setenv("SPECKBOX_CACHE", str(tmp_path))
    assert_fault(fault("sim"), "simulator", "Install g++")


def test_no_port(desk, tmp_path):
    assert_fault(fault("auto"), "no port", "Plug one in")
    assert_fault(fault(tmp_path / "ttyUSB9"), "no port", "Plug the board in")
    assert_fault(fault("nonsense://board"), "no port", "Give `--device`")
    board = desk.board(("127.0.0.1", 0))
    os.kill(board.pid, 9)
    board.wait()
    assert_fault(fault(board.url), "no port", "speckbox simulate")


def test_no_permission(desk):
    name = desk.cable().name
    fault("auto")  # Imports what is imported late, while this user can still read it.
    Path(name).chmod(0)
    if os.geteuid() == 0:  # No mode stops root.
        os.seteuid(NOBODY)
        desk.callback(os.seteuid, 0)
    assert_fault(fault(name), "no permission", "--udev-rule")


def test_port_busy(desk):
    cable = desk.cable()
    with closing(SerialPort(cable.name, 115_200)):
        assert_fault(fault(cable.name), "port busy", f"fuser -v {cable.name}")
    assert not cable.sent


def test_socket_busy(desk):
    url = desk.board(("127.0.0.1", 0)).url
    with speckbox.connect(url) as board:
        board.info()
        assert_fault(fault(url), "port busy", "Stop the program")


def test_unflashed(desk):
    desk.plug(desk.cable())
    assert_fault(fault("auto"), "no answer", "speckbox flash --board icebreaker")


def test_wrong_baud(desk):
    cable = desk.cable(desk.board(), baud=460_800)
    assert_fault(fault(cable.name, "--baud", 115_200), "wrong baud", "--baud 460800")
    assert doctor("--device", cable.name, "--baud", 460_800).exit_code == 0


def test_the_programming_channel_of_a_known_board(desk):
    first, uart = desk.plug(desk.cable(), location="1-1:1.0"), desk.plug(desk.cable())
    assert_fault(fault(first.name), "wrong channel", f"--device {uart.name}")
    assert first.sent == uart.sent == b""


def test_the_silent_first_channel_of_an_unknown_adapter(desk):
    first, second = (desk.plug(desk.cable(), STRANGER, f"1-1:1.{n}") for n in range(2))
    assert_fault(fault(first.name), "wrong channel", f"--device {second.name}")
    assert not second.sent


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        (b"LiteX BIOS: unknown command.....\r\n", "not as Speckbox"),
        (struct.pack(">2I24x", registers.MAGIC, 999), "version 999"),
    ],
    ids=["foreign", "another register map"],
)
def test_another_bitstream(desk, answer, text):
    found = fault(desk.cable(answer=answer, baud=115_200).name)
    assert_fault(found, "another bitstream", "speckbox flash")
    assert text in found[1]


def test_failed_self_test(desk, monkeypatch):
    answer = KNOWN_ANSWERS["speck48-96"]
    monkeypatch.setitem(
        KNOWN_ANSWERS, "speck48-96", answer._replace(ciphertext=answer.ciphertext[::-1])
    )
    assert_fault(fault(desk.board().url), "failed self-test", "power supply")


def test_the_udev_rule_keeps_modem_manager_off_every_board():
    rules = [line for line in doctor("--udev-rule").stdout.splitlines() if line.startswith("SUB")]
    for board, rule in zip(all_boards().values(), rules, strict=True):
        assert f'"{board.usb.product_id:04x}", ATTRS{{product}}=="{board.usb.product}*"' in rule
        assert 'ENV{ID_MM_DEVICE_IGNORE}="1"' in rule


@pytest.mark.parametrize("group", ["dialout", "uucp"])
def test_the_udev_rule_names_a_group_that_this_machine_has(monkeypatch, group):
    monkeypatch.setattr("grp.getgrall", lambda: [SimpleNamespace(gr_name=group)])
    text = doctor("--udev-rule").stdout
    assert text.count(f'MODE="0660", GROUP="{group}", TAG+="uaccess"') == len(all_boards())
    assert f"usermod -aG {group} " in text
