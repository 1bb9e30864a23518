"""`bench cpu`. Its cycles are counted, so they are the same on every machine."""

import json
from importlib.metadata import PackageNotFoundError

import pytest
from typer.testing import CliRunner

from speckbox.cli import app
from speckbox_bench.cpu import measure, report
from speckbox_bench.cpu.figures import SCENARIOS
from speckbox_bench.results.file import shipped
from speckbox_model.catalog import CATALOG
from speckbox_soc.errors import BoardError, BuildError
from speckbox_soc.example import firmware


def test_the_shipped_figures_have_every_way_and_a_slip_is_a_miss():
    figures = shipped().cpu
    wanted = [(cipher, way) for cipher in measure.CIPHERS for way in SCENARIOS]
    assert [(each.cipher, each.scenario) for each in figures] == wanted
    assert len(list(report.misses([f for f in figures if f.scenario == "stateless"]))) == 4


@pytest.mark.slow
def test_the_command_repeats_them():
    result = CliRunner().invoke(app, ["bench", "cpu", "--json"], catch_exceptions=False)
    assert json.loads(result.stdout) == [each.model_dump() for each in shipped().cpu]


@pytest.mark.slow
def test_wrong_bytes_give_no_figure(monkeypatch):
    sources = measure._sources

    def broken(*designs):
        files = sources(*designs)
        return files | {"stateless.c": files["stateless.c"].replace("B(78)", "B(79)")}

    monkeypatch.setattr(measure, "_sources", broken)
    with pytest.raises(BoardError, match="wrong bytes as stateless"):
        measure.measure_cpu(CATALOG["trivium"], print)


def test_a_missing_extra_is_named(monkeypatch):
    def missing(name):
        raise PackageNotFoundError(name)

    monkeypatch.setattr(firmware, "version", missing)
    notes = []
    assert measure.measure_if_able([CATALOG["trivium"]], notes.append) == []
    assert "`cpu` extra" in notes[0]
    with pytest.raises(BuildError, match="`cpu` extra"):
        measure.measure_cpu(CATALOG["trivium"], print)
