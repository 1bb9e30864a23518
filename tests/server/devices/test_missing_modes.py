"""A board that was built without some modes."""

from dataclasses import replace

import pytest
from fastapi.testclient import TestClient

from speckbox.api.app import create_app
from speckbox_soc.device import open_device
from speckbox_soc.device.diagnosis import examine_board
from speckbox_soc.sim.build import build_simulator, simulated_config
from speckbox_soc.sim.process import SimulatorProcess
from tests.server.support import KEY


@pytest.fixture
def device():
    config = replace(simulated_config(["speck64-128"]), modes=("ofb", "ctr", "cbc", "cfb"))
    with SimulatorProcess(build_simulator(config)) as process:
        yield open_device(process.url, baud=115_200)


def test_the_api_lists_what_it_has_and_refuses_the_rest(device):
    with TestClient(create_app(device)) as client:
        client.post("/api/v1/device/reset").raise_for_status()
        [cipher] = [each for each in client.get("/api/v1/ciphers").json() if each["available"]]
        lacking = [mode["name"] for mode in cipher["mode_details"] if not mode["available"]]
        assert lacking == ["eax", "cfb8"]
        body = {"cipher": "speck64-128", "key": KEY.hex(), "data": "hello"}
        assert client.post("/api/v1/mac", json=body).json()["code"] == "not_on_board"


def test_the_doctor_names_them(device):
    [note] = [finding.text for finding in examine_board(device) if finding.subject == "modes"]
    assert note.startswith("For cfb8, cmac, eax, load")
