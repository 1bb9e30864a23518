"""`speckbox check`, on cores as people write them."""

import re
from pathlib import Path

import pytest

from speckbox_gateware.export import CoreDesign, export
from speckbox_model.catalog import CATALOG
from tests.gateware.designs import needs_icarus

pytestmark = needs_icarus

SPECK = Path(__file__).with_name("speck32.v").read_text()
PORTS = "block=pt,result=ct,start=go,done=!busy"


@pytest.fixture
def check(cli, tmp_path):
    def check(verilog, *options, ports=PORTS, cipher="speck32-64", encoding="utf-8"):
        (tmp_path / "mine.v").write_text(verilog, encoding)
        result = cli("check", "mine.v", "--cipher", cipher, "--ports", ports, "--no-area", *options)
        return result.returncode, result.stdout.decode() + result.stderr

    return check


@pytest.mark.slow
def test_a_sound_core_gets_cycles_and_area_beside_ours(check):
    status, told = check(SPECK, "--area")
    assert (status, "speck is right: 63 cases" in told) == (0, True)
    assert re.search(r"Cycles from start to result +23 +23", told)
    assert re.search(r"iCE40 flip-flops +113 +169", told)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it_with_its_test_bench(check, encoding):
    bench = "// Prüfung\nmodule tb; reg clk; speck dut (.clk(clk)); initial $finish; endmodule\n"
    assert check((SPECK + bench).replace("\n", "\r\n"), encoding=encoding)[0] == 0


def test_a_fixed_latency_stands_for_done(check):
    ports = "block=pt,result=ct,start=go"
    assert [check(SPECK, "--latency", n, ports=ports)[0] for n in (23, 22)] == [0, 1]


@pytest.mark.parametrize(
    ("sound", "broken", "told"),
    [
        ("i != 21", "i != 20", "No order of bytes, words or bits explains it."),
        (
            "ct = {x, y}",
            "ct = {y, x}",
            "mistake: the result has its 16-bit words in reverse order.",
        ),
        ("{l2, l1, l0, k} <= key", "{k, l0, l1, l2} <= key", "the key has its 16-bit words in"),
        ("<= pt;", "<= {pt[7:0], pt[15:8], pt[23:16], pt[31:24]};", "the block has its bytes in"),
        ("busy <= i != 21", "busy <= 1", "never answers: busy did not go low"),
        ("i <= 0;", "", "never answers"),
        ("x <= next_x", "x <= 16'bx", "ct has unknown bits"),
        ("i <= i + 1", "$finish", "ended early"),
    ],
)
def test_a_wrong_core_gets_its_first_case_its_cause_and_a_waveform(
    check, tmp_path, sound, broken, told
):
    status, printed = check(SPECK.replace(sound, broken))
    assert (status, told in printed) == (1, True), printed
    assert "case 1 of 63, the designers' known answer" in printed
    assert "expected a86842f2" in printed
    assert "next_x" in (tmp_path / "speck.vcd").read_text()


def test_what_is_left_from_the_case_before_is_named(check):
    verilog = SPECK.replace("{x, y} <= pt", "{x, y} <= pt ^ {x, y}")
    _, told = check(verilog.replace("busy <= 0;", "{busy, x, y} <= 0;"))
    assert "case 2 of 63" in told
    assert "left from the case before" in told


OURS = {
    "aes128": (
        None,
        "key=sink_key,block=sink_block,result=source_data,start=sink_valid,ready=sink_ready",
    ),
    "trivium": (
        "32-bit",
        "key=setup_key,iv=setup_iv,result=source_data,start=setup_valid,ready=setup_ready,"
        "sink_valid=1,sink_data=0,sink_count=4,sink_last=0",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("cipher", OURS)
def test_our_own_cores_have_their_first_byte_lowest(check, cipher):
    architecture, ports = OURS[cipher]
    verilog = export(CoreDesign(CATALOG[cipher], None, architecture=architecture))
    options = {"cipher": cipher, "ports": f"{ports},done=source_valid,source_ready=1"}
    assert "give --first-byte lowest" in check(verilog, **options)[1]
    assert check(verilog, "--first-byte", "lowest", **options)[0] == 0


@pytest.mark.parametrize(
    ("verilog", "options", "told"),
    [
        (SPECK.replace("i <= 0;", "i <= 0"), {}, "mine.v:17: syntax error"),
        ("", {}, "does not compile"),
        (SPECK + "module other (input a); endmodule", {}, "Choose from other, speck, with --top"),
        (SPECK, {"ports": ""}, "--ports block=PORT,result=PORT,done=PORT. It has clk[1], "),
        (SPECK, {"ports": PORTS.replace("start=go,", "")}, "Nothing drives go."),
        (SPECK, {"ports": PORTS.replace("=ct", "=pt")}, "no output pt. It has ct, busy."),
        (SPECK, {"ports": f"{PORTS},load=go"}, "go has two roles"),
        (SPECK, {"ports": f"{PORTS},nonce=go"}, "nonce=go gives no role"),
        (SPECK, {"ports": f"{PORTS},rst_n=2"}, "rst_n takes a number of 1 bits"),
        (SPECK, {"cipher": "speck48-96"}, "pt has 32 bits, and the block of speck48-96 has 48."),
        (SPECK, {"cipher": "phelix"}, "Export ours with --testbench"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_what_cannot_be_checked_names_the_fix(check, verilog, options, told):
    status, printed = check(verilog, **options)
    assert (status, told in printed) == (1, True), printed
