"""How a build judges nextpnr's verdict, with a stand-in that words it as nextpnr does."""

import json

import pytest

from speckbox_soc import bitstream, tools
from speckbox_soc.boards import find_board

HOLD = """Info: 4 Hold/min time violations (showing 10 worst paths):

Warning: Hold/min time violation for clock 'posedge por_clk':
"""


@pytest.fixture
def route(monkeypatch, tmp_path):
    """Closes timing at 27 MHz, given the clock that each seed reaches, and its log."""

    def route(*seeds):
        def nextpnr(_, arguments, folder):
            mhz, log = seeds[int(arguments[arguments.index("--seed") + 1]) - 1]
            report = folder / arguments[arguments.index("--report") + 1]
            report.write_text(json.dumps({"fmax": {"clk": {"achieved": mhz}}}))
            return log

        monkeypatch.setattr(tools, "yowasp", nextpnr)
        return bitstream._close_timing(find_board("tang-nano-9k"), print, tmp_path, "")[0]

    return route


def test_a_placement_that_misses_hold_or_setup_gives_way_to_the_next(route):
    assert route((100, HOLD), (26, ""), (28, "")) == 3


def test_hold_violations_in_every_placement_are_an_error(route):
    with pytest.raises(bitstream.TimingError, match="hold violations"):
        route((100, HOLD), (26, ""), (100, HOLD))
