"""Real bitstreams, and the builds that must fail."""

import csv
import json
import re
from dataclasses import replace

import pytest

from speckbox_soc import registers
from speckbox_soc.bitstream import TimingError, build_bitstream
from speckbox_soc.boards import all_boards, find_board
from speckbox_soc.toolchain.flow import DoesNotFitError

pytestmark = pytest.mark.slow
ICEBREAKER = find_board("icebreaker")
#: What each family's configuration logic waits for, and the text form of it in Gowin's files.
SYNC_WORDS = {
    "ice40": bytes.fromhex("7eaa997e"),
    "ecp5": bytes.fromhex("ffffbdb3"),
    "gowin": f"{0xA5C3:016b}".encode(),
}


@pytest.mark.parametrize("board", all_boards().values(), ids=all_boards())
def test_each_boards_default_meets_timing_and_is_cached(board, tmp_path):
    config = board.config()
    bitstream = build_bitstream(board, config, print)
    image, register_map, report_file = bitstream.copy_to(tmp_path / "out")

    assert SYNC_WORDS[board.chip.id] in image.read_bytes()[:512]
    assert image.stat().st_size > 100_000
    report = json.loads(report_file.read_text())
    assert report["max_mhz"] >= report["clock_mhz"] == board.clock_hz / 1e6
    assert {"speck48-96", "speck128-128"} <= set(report["ciphers"])
    assert report["build_id"] == bitstream.report.build_id != "00000000"
    # The RX FIFO alone fills 4 of the largest kind.
    assert report["usage"]["block RAMs"]["used"] > 4
    rows = csv.reader(register_map.read_text().splitlines())
    assert {row[1]: int(row[2], 16) for row in rows if row[0] == "csr_register"} == {
        f"{bank.name}_{register.name}": bank.address(register.name)
        for bank in registers.BANKS
        for register in bank.registers
    }

    (log,) = bitstream.path.parent.glob("nextpnr*.out")
    assert "Hold/min" not in log.read_text()

    steps = []
    assert build_bitstream(board, config, steps.append) == bitstream
    assert steps == []


def test_a_baud_rate_that_does_not_divide_the_clock_meets_timing():
    config = ICEBREAKER.config(["speck32-64"], 115_200, modes=[])
    assert build_bitstream(ICEBREAKER, config, print).report.max_mhz >= 24


def test_the_ulx3s_keeps_its_esp32_off_jtag_on_every_revision():
    board = find_board("ulx3s")
    folder = build_bitstream(board, board.config(), print).path.parent
    ports = json.loads((folder / "top.json").read_text())["modules"]["top"]["ports"]
    for pin in ("L2", "F1"):
        pattern = rf'COMP "(\w+)\[(\d)\]" SITE "{pin}"'
        name, bit = re.search(pattern, (folder / "top.lpf").read_text()).groups()
        assert (ports[name]["direction"], ports[name]["bits"][int(bit)]) == ("output", "1")


@pytest.mark.parametrize(
    ("name", "idcode"),
    [("ulx3s-25f", "41111043"), ("ulx3s-45f", "41112043"), ("ulx3s-85f", "41113043")],
)
def test_each_size_of_ulx3s_gets_its_own_chips_bitstream(name, idcode):
    board = find_board(name)
    built = build_bitstream(board, board.config(["speck32-64"], decrypt=False), print)
    assert bytes.fromhex(f"e2000000{idcode}") in built.path.read_bytes()[:512]  # VERIFY_ID


def test_a_missed_clock_fails_and_leaves_no_bitstream(tmp_path, monkeypatch):
    monkeypatch.setenv("SPECKBOX_CACHE", str(tmp_path))
    board = replace(ICEBREAKER, clock_hz=96_000_000)
    with pytest.raises(TimingError, match=r"runs at \d+\.\d+ MHz at most.* is 96 MHz"):
        build_bitstream(board, board.config(["speck32-64"], decrypt=False), print)
    assert list(tmp_path.rglob("top.json"))
    assert not list(tmp_path.rglob("*.bin"))


def test_a_design_too_large_says_by_how_much(tmp_path, monkeypatch):
    monkeypatch.setenv("SPECKBOX_CACHE", str(tmp_path))
    config = replace(ICEBREAKER.config(["speck32-64"], decrypt=False), fifo_depth=16384)
    with pytest.raises(DoesNotFitError, match=r"\d+ block RAMs, \d+ more than there are"):
        build_bitstream(ICEBREAKER, config, print)
