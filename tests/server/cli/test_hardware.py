"""`speckbox build`, as a user runs it."""

import pytest


@pytest.mark.parametrize(
    ("command", "fix"),
    [
        ("build --board de10", "Choose from icebreaker"),
        ("build --board icebreaker --ciphers speck48-96,des", "--ciphers: Unknown cipher"),
        ("build --board icebreaker --baud 12000000", "Choose 9600 to 3000000"),
    ],
)
def test_a_bad_choice_gets_its_fix_and_writes_nothing(cli, tmp_path, command, fix):
    result = cli(*command.split())
    assert result.returncode == 1
    assert fix in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_build_writes_the_bitstream_register_map_and_report(cli, tmp_path):
    result = cli("build", "--board", "icebreaker")
    assert result.returncode == 0, result.stderr
    assert b"timing is met" in result.stdout
    written = {path.name for path in (tmp_path / "build" / "icebreaker").iterdir()}
    assert written == {"speckbox.bin", "csr.csv", "report.json"}
