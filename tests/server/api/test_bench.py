"""The bench's routes."""

import pytest

from speckbox_bench.cores.designs import field
from speckbox_bench.results.file import shipped
from speckbox_gateware.export import export

DESIGNS = {design.name: design for design in field()}


def test_the_results_come_with_the_published_figures_apart_from_ours(client):
    report = client.get("/api/v1/bench").json()
    assert report["cores"] == shipped().model_dump()["cores"]
    assert {row["source"] for row in report["published"]} == {p["id"] for p in report["papers"]}
    named = [*report["published"], *report["interfaces"]["ladders"], *report["cpu"]]
    assert {row["core"] for row in named} <= {core["id"] for core in report["cores"]}


@pytest.mark.parametrize("core", ["speck48_96_bare_3stages", "speck48_96_ofb", "trivium_64_bit"])
def test_a_download_is_the_verilog_that_was_measured(client, core):
    reply = client.get(f"/api/v1/bench/cores/{core}/verilog")
    assert reply.text == export(DESIGNS[core])
    assert reply.headers["content-disposition"] == f'attachment; filename="{core}.v"'


def test_an_unknown_core_is_a_problem_that_names_the_fix(client):
    reply = client.get("/api/v1/bench/cores/speck48-96/verilog")
    assert (reply.status_code, reply.json()["code"]) == (404, "not_found")
    assert "GET /api/v1/bench lists them" in reply.json()["detail"]
