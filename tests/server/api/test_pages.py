"""The page, the docs and the OpenAPI description."""

import json
import re
import subprocess
import sys

import pytest
from fastapi.testclient import TestClient

from speckbox.api.app import create_app
from tests.server.support import FailingDevice


@pytest.fixture
def site(tmp_path):
    with TestClient(create_app(FailingDevice(), static=tmp_path / "static")) as client:
        yield client


def test_a_missing_page_says_how_to_build_it(site):
    response = site.get("/")
    assert response.status_code == 404
    assert "make page" in response.text


def test_pages_are_served_by_name(site, tmp_path):
    (tmp_path / "static").mkdir()
    for name in ("index.html", "kiosk.html", "app.js"):
        (tmp_path / "static" / name).write_text(name)
    (tmp_path / "outside.html").write_text("outside")
    served = [site.get(path).text for path in ("/", "/kiosk", "/app.js")]
    assert served == ["index.html", "kiosk.html", "app.js"]
    for path in ("/other", "/%2e%2e/outside", "/%00", "/" + "a" * 300):
        assert site.get(path).status_code == 404


def test_the_docs_need_no_other_origin(site):
    assets = re.findall(r'(?:src|href)="([^"]+)"', site.get("/docs").text)
    assert any(asset.endswith(".js") for asset in assets)
    for asset in assets:
        assert re.match("/[a-z]", asset)
        assert site.get(asset).status_code == 200


def test_the_printed_description_is_the_served_one_and_every_error_is_a_problem(site):
    printed = subprocess.check_output([sys.executable, "-m", "speckbox.api.openapi"])
    description = json.loads(printed)
    assert description == site.get("/openapi.json").json()
    operations = [each for path in description["paths"].values() for each in path.values()]
    assert {"encrypt", "listCiphers"} <= {each["operationId"] for each in operations}
    for operation in operations:
        for status, response in operation["responses"].items():
            assert status in ("200", "204") or list(response["content"]) == [
                "application/problem+json"
            ]
    referred = set(re.findall(r"#/components/schemas/(\w+)", printed.decode()))
    assert referred == set(description["components"]["schemas"])
