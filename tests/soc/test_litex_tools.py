"""LiteX's own programs against our bridge."""

import re
import socket
import subprocess
import sys
import time
from contextlib import closing

import pytest
from litex.soc.integration.export import get_csr_csv

from speckbox_soc import registers
from speckbox_soc.sim.design import simulated_soc
from speckbox_soc.sim.process import SimulatorProcess
from tests.soc.support import board_of


@pytest.fixture(scope="module")
def litex_cli(tmp_path_factory):
    build = board_of("speck48-96")
    soc, csv = simulated_soc(build.config), tmp_path_factory.mktemp("litex") / "csr.csv"
    csv.write_text(get_csr_csv(soc.csr_regions, soc.constants, soc.mem_regions))
    with closing(socket.create_server(("127.0.0.1", 0))) as spare:
        port = str(spare.getsockname()[1])

    def run(*arguments):
        where = ["--csr-csv", csv, "--host", "127.0.0.1", "--port", port]
        command = [sys.executable, "-m", "litex.tools.litex_client", *where, *arguments]
        return subprocess.check_output(command, text=True, timeout=120)

    with SimulatorProcess(build) as board:
        options = [
            "--uart",
            "--uart-port",
            board.url,
            "--bind-ip",
            "127.0.0.1",
            "--bind-port",
            port,
        ]
        command = [sys.executable, "-u", "-m", "litex.tools.litex_server", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert "tcp port" in server.stdout.readline()
                yield run
            finally:
                server.kill()


def test_litex_cli_lists_every_register(litex_cli):
    values = {name: int(v, 16) for v, name in re.findall(r": (\w+) (\w+)", litex_cli("--regs"))}
    assert set(values) == {f"{b.name}_{r.name}" for b in registers.BANKS for r in b.registers}
    assert values["info_magic"] == registers.MAGIC
    assert values["info_build_id"] == board_of("speck48-96").config.build_id


def test_litex_cli_writes_a_register(litex_cli):
    litex_cli("--write", "cipher_config", "0x10200")
    assert "0x00010200" in litex_cli("--read", "cipher_config")


def test_litex_cli_names_the_build(litex_cli):
    build_id = board_of("speck48-96").config.build_id
    assert litex_cli("--ident").rstrip("\0\n") == f"Speckbox simulator {build_id:08x}"


@pytest.mark.parametrize(
    "access",
    [f"--read {registers.DATA_PORT:#x}", f"--write {registers.DATA_PORT:#x} 1", "--read 0x50000"],
    ids=["read after a wipe", "write after a wipe", "no such address"],
)
def test_litex_server_outlives_a_pause_and_an_access_that_cannot_finish(litex_cli, access):
    litex_cli("--write", "cipher_config", "0")
    time.sleep(1)
    litex_cli(*access.split())
    assert f"{registers.MAGIC:#x}" in litex_cli("--read", "info_magic")
