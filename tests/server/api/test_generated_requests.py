"""Schemathesis, against a running server's own description."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server.support import address


@pytest.mark.slow
def test_no_request_gets_a_500(spawn, tmp_path):
    server = spawn("serve", "--port", "0")
    url = address(server)
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{url}/openapi.json"]
    options = "--checks not_a_server_error,response_schema_conformance,content_type_conformance"
    options += " --max-examples 25 --seed 1 --request-timeout 300 --wait-for-schema 60"
    # Its 503 is an answer, given while a cipher's simulator is first built.
    options += " --exclude-path /api/v1/health --suppress-health-check all"
    run = subprocess.run([*command, *options.split()], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-6000:]
    assert int(re.search(r"(\d+) generated", run.stdout)[1]) > 200
