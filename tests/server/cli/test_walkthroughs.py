"""The commands of docs/devices.md give what it says that they give."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[3] / "docs" / "devices.md"
SCRIPTS = re.findall(r"```sh\n(.*?)```", PAGE.read_text(), re.DOTALL)


@pytest.mark.parametrize("script", SCRIPTS, ids=["mic", "payload", "rfc3610"])
def test_the_commands_print_their_comments(script, tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-ec", script],
        env=os.environ | {"PATH": path},
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=True,
    )
    printed = [line.partition("warning:")[0] for line in done.stdout.splitlines()]
    results = [line for line in printed if line and not line.startswith("Building")]
    assert results == re.findall(r"^# (.*)", script, re.MULTILINE)
