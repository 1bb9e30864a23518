"""Finding boards, their settings, and the reset that they share."""

import os
import subprocess
import sys

import pytest
from migen import Signal, run_simulation

from speckbox_soc.boards import all_boards, find_board
from speckbox_soc.boards.reset import SystemClock
from speckbox_soc.boards.spec import MIN_CLOCKS_PER_BIT
from speckbox_soc.errors import BuildError


@pytest.mark.parametrize("board", all_boards().values(), ids=lambda board: board.id)
def test_a_board_accepts_its_own_defaults(board):
    config = board.config()
    assert (config.board, config.ciphers) == (board.id, board.ciphers)
    assert config.clock_hz >= MIN_CLOCKS_PER_BIT * config.baud


def test_an_unknown_board_gets_the_choices():
    with pytest.raises(BuildError, match=r"Choose from .*icebreaker"):
        find_board("de10")


def test_ciphers_are_spelt_as_the_catalog_does_and_built_once():
    config = find_board("iCEBreaker").config(["SPECK32/64", "speck32-64"], 115200, decrypt=False)
    assert (config.ciphers, config.baud, config.decrypt) == (("speck32-64",), 115200, False)


@pytest.mark.parametrize("baud", [0, 300, 3_000_001])
def test_a_rate_that_the_uart_cannot_keep_is_refused(baud):
    with pytest.raises(BuildError, match="Choose 9600 to 3000000"):
        find_board("icebreaker").config(baud=baud)


def test_reset_holds_from_power_on_and_again_after_a_fault():
    fault = Signal()
    clock = SystemClock(fault, hold_bits=3)
    trace = []

    def watch():
        for cycle in range(40):
            yield fault.eq(cycle == 20)
            trace.append((yield clock.cd_sys.rst))
            yield

    run_simulation(clock, {"sys": watch()}, clocks={"sys": 10, "por": 10})
    assert trace == [1] * 8 + [0] * 16 + [1] * 8 + [0] * 8


def test_a_first_import_shows_no_warning_from_litex(tmp_path):
    """Before 3.12 these are DeprecationWarnings, which `-W default` shows."""
    command = [sys.executable, "-W", "default", "-c", "import speckbox_soc.bitstream"]
    fresh = os.environ | {"PYTHONPYCACHEPREFIX": str(tmp_path)}
    run = subprocess.run(command, env=fresh, capture_output=True, text=True, check=True)
    assert "invalid escape" not in run.stderr
