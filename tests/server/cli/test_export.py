"""`speckbox export`, as a user runs it."""

import re
import subprocess

import pytest

from speckbox_gateware.export import CoreDesign, export
from speckbox_model.catalog import CATALOG
from tests.gateware.designs import needs_icarus

pytestmark = pytest.mark.slow


def test_export_writes_a_file_or_stdout(cli, tmp_path):
    expected = export(CoreDesign(CATALOG["speck48-96"], byte_order="big"))
    command = ("export", "--cipher", "SPECK48/96", "--byte-order", "big")
    assert cli(*command).stdout.decode() == expected
    assert cli(*command, "--mode", "ofb", "-o", "core.v").returncode == 0
    assert (tmp_path / "core.v").read_text() == expected


@needs_icarus
@pytest.mark.parametrize(
    ("options", "name"),
    [
        (
            "speck32-64 --mode ctr --counter little --stages 5",
            "speck32_64_ctr_count_little_5stages",
        ),
        (
            "speck32-64 --mode cbc --decrypt --byte-order big --ports axi4-stream",
            "speck32_64_cbc_big_encdec_axis",
        ),
        ("simeck32-64 --architecture serial --mode none", "simeck32_64_serial_bare"),
        ("speck64-96 --mode cmac --tag-bytes 4", "speck64_96_cmac_tag4"),
        (
            "speck32-64 --mode ctr --counter-bytes 2 --counter-offset 1",
            "speck32_64_ctr_counter2_at1",
        ),
        ("trivium --architecture 32-bit", "trivium_32_bit"),
    ],
)
def test_the_test_bench_passes_and_the_header_tells_the_command(cli, tmp_path, options, name):
    result = cli(*f"export --cipher {options} --testbench tb.v -o core.v".split())
    assert result.returncode == 0, result.stderr
    subprocess.run(["iverilog", "-o", "bench", "core.v", "tb.v"], cwd=tmp_path, check=True)
    printed = subprocess.check_output(["vvp", "bench"], cwd=tmp_path, text=True)
    assert printed.startswith(f"PASS: {name},")

    text = (tmp_path / "core.v").read_text()
    (command,) = re.findall(r"^// +speckbox (.*)", text, re.M)
    assert cli(*command.split()).stdout.decode() == text


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        ("--cipher speck48-69", "--cipher: Unknown cipher. Did you mean"),
        ("--mode eax", "--mode: speck48-96 has no mode eax. Choose from"),
        ("--mode cbc --stages 2", "Leave it out, or choose the mode ctr or ecb."),
        ("--mode ctr --stages 24", "--stages: speck48-96 has no core of 24 stages. Choose 1 to 23"),
        ("--mode ecb --stages 0", "Choose 1 to 23"),
        ("--counter big", "--counter: ofb has no counter"),
        ("--mode ctr --counter-bytes 7", "--counter-bytes: speck48-96 has blocks of 6 bytes."),
        ("--tag-bytes 4", "--tag-bytes: speck48-96 in ofb gives no tag."),
        ("--driver core.h", "--driver: A driver needs registers."),
        ("--ports cfu --mode none", "--ports: A bare core has only its own ports."),
        ("--ports wishbone --driver core.core", "--driver: The FuseSoC core is written there."),
        ("--testbench ./core.v", "--testbench: The core is written there."),
        ("--testbench missing/tb.v", "missing/tb.v: No such file"),
        ("--testbench tb.v -o missing/core.v", "missing/core.v: No such file"),
    ],
)
def test_a_bad_choice_gets_its_fix_and_writes_nothing(cli, tmp_path, options, fix):
    result = cli(*f"export --cipher speck48-96 -o core.v {options}".split())
    assert result.returncode == 1
    assert fix in result.stderr
    assert not list(tmp_path.iterdir())
