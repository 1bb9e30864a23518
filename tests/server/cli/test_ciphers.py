"""`speckbox ciphers`."""

from speckbox_model.catalog import CATALOG

SLOW = {"migen", "litex", "z3", "fastapi", "uvicorn", "pydantic", "httpx", "rich", "serial"}


def test_listing_the_ciphers_loads_nothing_slow(cli):
    result = cli("ciphers", env={"PYTHONPROFILEIMPORTTIME": "1"})
    listed = [line.split()[0] for line in result.stdout.decode().splitlines() if line]
    assert listed[1 : 1 + len(CATALOG)] == list(CATALOG)
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "speckbox_model.catalog" in loaded
    assert not loaded & SLOW
