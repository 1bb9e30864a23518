"""Boards from a file."""

import pytest

from speckbox_soc.bitstream import build_bitstream, write_sources
from speckbox_soc.boards import board_files, find_board, find_target
from speckbox_soc.errors import BuildError, FlashError
from speckbox_soc.flash import Loader
from speckbox_soc.toolchain.devices import chip_of

COLORLIGHT = board_files()["colorlight-i5"].read_text()


def described(folder, text, encoding="utf-8"):
    (file := folder / "My Board.toml").write_text(text, encoding)
    return find_target(str(file))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_gives_chip_clock_and_loader(tmp_path, encoding):
    board = described(tmp_path, COLORLIGHT.replace("\n", "\r\n"), encoding)
    assert (board.id, board.clock_hz, board.loader) == ("my-board", 25_000_000, "colorlight-i5")
    assert board.chip.arguments == ("--25k", "--package", "CABGA381", "--speed", "6")


@pytest.mark.parametrize(
    ("device", "arguments"),
    [
        ("ice40-hx8k-tq144:4k", "--hx8k --package tq144:4k"),
        ("LFE5UM5G-85F-8BG554I", "--um5g-85k --package CABGA554 --speed 8"),
        ("LFE5U-25F-8MG285C", "--25k --package CSFBGA285 --speed 8"),
    ],
)
def test_a_device_is_told_to_nextpnr(device, arguments):
    assert " ".join(chip_of(device).arguments) == arguments


@pytest.mark.parametrize(
    ("sound", "broken", "told"),
    [
        ('"colorlight_i5"', '"colorlite_i5"', "Did you mean colorlight_i5"),
        ('"clk25"', '"clk"', "clock: the platform has no clk. It has clk25, "),
        ("clock_mhz = 25", "clock_mhz = 50", "clk25 runs at 25 MHz"),
        ("clock_mhz = 25", 'clock_mhz = "25 MHz"', "clock_mhz: Input should be a valid number"),
        ("uart =", "urat =", "urat: Extra inputs are not permitted. The keys are platform, "),
        ('"serial"', '"user_led_n"', "user_led_n has no pins rx and tx"),
        ('"serial"', '{ rx = "pmodz:0", tx = "J17" }', "no such pin of a connector"),
        ('"7.0"', '"1.0"', "Set `options`"),
        ("clock =", "clock:", "Not TOML: .*line 4"),
    ],
)
def test_a_fault_in_the_file_names_the_fix(tmp_path, sound, broken, told):
    with pytest.raises(BuildError, match=f"My Board.toml: .*{told}"):
        described(tmp_path, COLORLIGHT.replace(sound, broken))


def test_a_uart_may_be_any_two_pins(tmp_path):
    board = described(tmp_path, COLORLIGHT.replace('"serial"', '{ rx = "pmode:0", tx = "J18" }'))
    used = board.wire(board.clock_hz).platform.constraint_manager.get_sig_constraints()
    assert [pins for _, pins, _, _ in used] == [["P3"], ["C17"], ["J18"]]


def test_flashing_says_what_it_lacks():
    with pytest.raises(FlashError, match="the board's own tool"):
        Loader(find_board("icesugar"), None)
    with pytest.raises(FlashError, match="Give `--device`"):
        Loader(find_board("colorlight-i5"), None)
    with pytest.raises(BuildError, match="vendor's tools"):
        find_board("arty")


def test_the_arty_gets_sources_that_can_be_moved(tmp_path):
    arty = find_target("arty")
    files = {
        f.name: f.read_text() for f in write_sources(arty, arty.config(["speck32-64"]), tmp_path)
    }
    assert "vivado -mode batch -source speckbox.tcl" in files["build_speckbox.sh"]
    assert "read_verilog {speckbox.v}" in files["speckbox.tcl"]
    assert "LOC D10 [get_ports {serial_tx}]" in files["speckbox.xdc"]
    assert "-period 10.0 [get_ports clk100]" in files["speckbox.xdc"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["colorlight-i5", "icesugar"])
def test_a_bitstream_meets_timing(name):
    board = find_board(name)
    report = build_bitstream(board, board.config(["speck32-64"], decrypt=False), print).report
    assert report.max_mhz >= report.clock_mhz == board.clock_hz / 1e6
