import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from speckbox_soc.cache import any_cached, cached

PROGRAM = b"#!/bin/sh\necho built\n"


@pytest.fixture
def builds(monkeypatch, tmp_path):
    monkeypatch.setenv("SPECKBOX_CACHE", str(tmp_path))
    return []


def entry(builds):
    def build(folder):
        builds.append(folder)
        (folder / "board").write_bytes(PROGRAM)
        (folder / "board").chmod(0o755)
        (folder / "roms").mkdir()
        (folder / "roms/steps.init").write_text("1f\n")

    return cached("thing", ("inputs",), build)


DAMAGE = {
    "missing": lambda folder: (folder / "board").unlink(),
    "truncated": lambda folder: (folder / "board").write_bytes(PROGRAM[:5]),
    "altered": lambda folder: (folder / "roms/steps.init").write_text("1e\n"),
    "not executable": lambda folder: (folder / "board").chmod(0o644),
    "a folder for a file": lambda folder: [(folder / "board").unlink(), (folder / "board").mkdir()],
    "a file for the folder": lambda folder: [shutil.rmtree(folder), folder.touch()],
    "no record": lambda folder: (folder / ".complete").unlink(),
    "empty record": lambda folder: (folder / ".complete").write_bytes(b""),
    "garbled record": lambda folder: (folder / ".complete").write_bytes(b"\xff\x00["),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_entry_is_built_again(builds, damage):
    folder = entry(builds)
    DAMAGE[damage](folder)
    assert any_cached("thing") is None
    assert entry(builds) == entry(builds) == any_cached("thing") == folder
    assert len(builds) == 2
    assert (folder / "board").read_bytes() == PROGRAM


def test_threads_that_ask_at_once_share_one_build(builds):
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(entry, [builds] * 8))) == 1
    assert len(builds) == 1
