import os
import subprocess
import sys

import pytest
from fastapi.testclient import TestClient

import speckbox
from speckbox.api.app import create_app
from speckbox_soc.device import open_device
from tests.server.desk import Desk


@pytest.fixture(scope="session")
def board():
    """The simulated board, through the Python API."""
    with speckbox.connect("sim") as board:
        yield board


@pytest.fixture(scope="session")
def client():
    """The simulated board, through the REST API, once it has passed its self-test."""
    with TestClient(create_app(open_device())) as client:
        client.post("/api/v1/device/reset").raise_for_status()
        yield client


@pytest.fixture
def spawn(tmp_path):
    """Starts the command in an empty folder, with pipes, and stops it after the test."""
    started = []
    clean = {k: v for k, v in os.environ.items() if not k.startswith("SPECKBOX_")}
    clean |= {
        k: v for k, v in os.environ.items() if k.startswith(("SPECKBOX_CACHE", "SPECKBOX_SIM"))
    }

    def spawn(*arguments, env=None):
        process = subprocess.Popen(
            [sys.executable, "-m", "speckbox", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=tmp_path,
            env=clean | (env or {}),
        )
        started.append(process)
        return process

    yield spawn
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def cli(spawn):
    """Runs the command to its end. Stdout is bytes and stderr is text."""

    def cli(*arguments, stdin=b"", env=None):
        process = spawn(*arguments, env=env)
        out, err = process.communicate(stdin)
        assert b"Traceback" not in err
        return subprocess.CompletedProcess(arguments, process.returncode, out, err.decode())

    return cli


@pytest.fixture
def desk(monkeypatch):
    """Takes the place of the machine's USB ports."""
    with Desk() as desk:
        monkeypatch.setattr("serial.tools.list_ports.comports", desk.comports)
        yield desk
