import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from speckbox_soc.device import open_device
from speckbox_soc.driver import Driver, SerialPort, commands
from speckbox_soc.errors import BoardAwayError, BuildError
from speckbox_soc.sim import build
from speckbox_soc.sim.process import SimulatorProcess
from tests.soc.support import SONNET, SONNET_CIPHERTEXT, SONNET_TEXT, board_of, needs_verilator

pytestmark = pytest.mark.slow


def encrypt_on(name):
    port = SerialPort(name, 115_200)
    try:
        return Driver(port, patience=5).run(SONNET, SONNET_TEXT).data
    finally:
        port.close()


def hide(monkeypatch, *programs):
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name: None if name in programs else which(name))
    monkeypatch.delenv("CXX", raising=False)
    monkeypatch.delenv("SPECKBOX_SIMULATOR", raising=False)


@pytest.mark.parametrize("listen", [None, ("127.0.0.1", 0)], ids=["pty", "tcp"])
@pytest.mark.parametrize("simulator", [pytest.param("verilator", marks=needs_verilator), "builtin"])
def test_one_host_after_another_gets_the_known_answer(simulator, listen):
    with SimulatorProcess(board_of("speck48-96", simulator=simulator), listen) as board:
        assert [encrypt_on(board.url), encrypt_on(board.url)] == [SONNET_CIPHERTEXT] * 2


def test_with_neither_verilator_nor_a_system_compiler(monkeypatch):
    hide(monkeypatch, "verilator", "c++", "g++", "clang++")
    assert "ziglang" in build.compiler()
    built = build.build_simulator(build.simulated_config(["speck48-96"]))
    assert built.simulator == "builtin"
    with SimulatorProcess(built) as board:
        assert encrypt_on(board.url) == SONNET_CIPHERTEXT


def test_no_compiler_at_all_names_the_fix(monkeypatch, tmp_path):
    monkeypatch.setenv("SPECKBOX_CACHE", str(tmp_path))
    hide(monkeypatch, "c++", "g++", "clang++")
    monkeypatch.setattr(build, "find_spec", lambda _: None)
    with pytest.raises(BuildError, match="pip install ziglang"):
        open_device("sim").check()


def test_a_build_shows_progress_and_is_made_once(monkeypatch, tmp_path):
    monkeypatch.setenv("SPECKBOX_CACHE", str(tmp_path))
    first, second = [], []
    config = build.simulated_config(["speck32-64"])
    built = build.build_simulator(config, progress=first.append)
    assert build.build_simulator(config, progress=second.append) == built
    assert len(first) == 3
    assert "speck32-64" in first[0]
    assert not second


def test_threads_build_at_once_and_a_damaged_board_is_built_again(monkeypatch, tmp_path):
    monkeypatch.setenv("SPECKBOX_CACHE", str(tmp_path))
    monkeypatch.delenv("SPECKBOX_SIMULATOR", raising=False)
    configs = map(build.fast_config, ["speck48-96", "speck32-64", "speck48-96"])
    with ThreadPoolExecutor(3) as pool:
        first, other, same = pool.map(build.build_simulator, configs)
    assert first == same != other
    (first.folder / "board").write_bytes(b"")
    with closing(open_device("sim")) as device:
        assert device.run(SONNET, SONNET_TEXT).data == SONNET_CIPHERTEXT
        info = device.info()
    assert (info.simulator, info.baud, info.clock_hz) == ("builtin", 3_000_000, 24_000_000)


def test_a_byte_wide_line_keeps_what_its_host_is_slow_to_read():
    [(read, size)] = commands.read(0, 1000, port=True)
    with (
        SimulatorProcess(build.build_simulator(build.fast_config("speck48-96"))) as board,
        closing(SerialPort(board.url, 115_200)) as port,
    ):
        port.write(read * 100)
        time.sleep(0.5)
        assert port.read(100 * size, 60) == b"SPKB" * 25 * size


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_an_idle_board_is_never_scheduled():
    with SimulatorProcess(board_of("speck48-96")) as board:
        encrypt_on(board.url)
        # State, then the CPU time used: it must come to rest, however long that takes.
        samples = []
        for _ in range(100):
            fields = Path(f"/proc/{board.pid}/stat").read_text().split()
            samples.append((fields[2], *fields[13:15]))
            if len(samples) >= 5 and set(samples[-5:]) == {("S", *fields[13:15])}:
                return
            time.sleep(0.2)
    pytest.fail("the board kept running with nothing to do")


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_simulate_serves_and_its_board_ends_with_it(ending):
    command = "speckbox simulate --listen 127.0.0.1:0 --ciphers SPECK48/96"
    with subprocess.Popen(
        [sys.executable, "-m", *command.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as parent:
        try:
            assert encrypt_on(parent.stdout.readline().decode().strip()) == SONNET_CIPHERTEXT
        finally:
            parent.send_signal(ending)
        # The board shares its parent's stderr, so that closes only when both have ended.
        _, errors = parent.communicate(timeout=60)
    assert b"Traceback" not in errors


def test_a_killed_board_is_started_again():
    device = open_device("sim")
    try:
        device.run(SONNET, SONNET_TEXT)
        process = device._idle[0].process
        with pytest.raises(BoardAwayError, match="starts afresh"):
            device.run(SONNET, SONNET_TEXT, lambda: _kill(process))
        assert device.info().state == "away"
        assert device.run(SONNET, SONNET_TEXT).data == SONNET_CIPHERTEXT
        assert device.info().state == "ready"
    finally:
        device.close()


def test_a_busy_simulator_has_another_started_beside_it():
    with closing(open_device("sim")) as device, device.driver("speck48-96") as first:
        assert device.run(SONNET, SONNET_TEXT).data == SONNET_CIPHERTEXT
        with device.driver("speck48-96") as second:
            assert second is not first


def _kill(process):
    os.kill(process.pid, signal.SIGKILL)
    process.wait()
    return False
