"""The proofs hold of sound cores, and each fails a broken one with a run that really happens."""

import json
from functools import cache

import pytest
from migen import ClockDomain, run_simulation
from typer.testing import CliRunner

from speckbox.cli import app
from speckbox.errors import InputError
from speckbox_model.catalog import CATALOG
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_proofs import catalog, report, suite
from speckbox_proofs.designs import FOLDED, build, to_btor
from speckbox_proofs.faults import RARE, Fault
from speckbox_proofs.specifications import STATEMENTS, encryption
from speckbox_soc.errors import BuildError

pytestmark = pytest.mark.slow

SPEC = CATALOG["speck32-64"]
FAULTS = catalog.broken_cores(SPEC)
DATAPATH = ("round", "key-step", "inverse-round", "inverse-key-step")


def faults_of(*proofs):
    chosen = [fault for fault in FAULTS if fault.proof in proofs]
    return pytest.mark.parametrize("fault", chosen, ids=lambda fault: fault.name)


@cache
def broken():
    return {result.fault: result for result in suite.prove_broken(SPEC)}


def replay(fault, trace, *, sabotaged=True, prefix=""):
    """The ports, and the key's registers, as Migen simulates them: no Yosys and no z3."""
    core, top, ports = build(SPEC, fault.design)
    if sabotaged:
        fault.sabotage(top)
    top.cd_sys = domain = ClockDomain("sys")
    domain.rst.reset = 1  # Migen clocks once before the first inputs arrive.
    ports["rst"] = domain.rst
    outputs = [n for n in ports if n.startswith("source") != n.endswith("ready") and n != "rst"]
    rows, key_bits = [], []

    def bench():
        for row in trace:
            for name in ports.keys() - outputs:
                yield ports[name].eq(row.get(prefix + name, row[name]))
            yield
            seen = {}
            for name in outputs:
                seen[name] = yield ports[name]
            rows.append(seen)
            if fault.proof == "reset":
                key_bits.append((yield core.master) | (yield core.schedule))

    run_simulation(top, bench())
    return rows, key_bits


@pytest.mark.parametrize("cipher", [c for c, e in CATALOG.items() if e.family in STATEMENTS])
def test_the_statement_gives_the_designers_answer(cipher):
    spec = CATALOG[cipher]
    order = "big" if spec.byte_orders else "little"
    key, plaintext, ciphertext = (int.from_bytes(part, order) for part in KNOWN_ANSWERS[cipher][:3])
    assert encryption(spec)(key, plaintext) == ciphertext


def test_every_proof_holds_and_is_then_cached():
    results = list(suite.prove(SPEC))
    assert [result for result in results if result.verdict.status != "proved"] == []
    assert {result.proof for result in results} == set(catalog.PROOFS)
    again = list(suite.prove(SPEC))
    assert all(result.cached for result in again)
    assert [result.verdict for result in again] == [result.verdict for result in results]


def test_every_proof_has_a_broken_core():
    assert {fault.proof for fault in FAULTS} == set(catalog.PROOFS)


@faults_of(*DATAPATH)
def test_a_wrong_datapath_is_refuted_by_one_value(fault):
    verdict = broken()[fault.name].verdict
    assert verdict.status == "refuted"
    [values] = verdict.trace
    assert values["got"] != values["wanted"]


def test_the_solver_finds_the_one_block_that_is_wrong():
    assert broken()["skips one block's round"].verdict.trace[0]["state"] == RARE


@faults_of("sequencing", "streams", "ofb")
def test_a_counterexample_replays_and_a_sound_core_does_otherwise(fault):
    verdict = broken()[fault.name].verdict
    assert verdict.status == "refuted"
    # Some faults break a claim inside, and show at the ports only with the next block.
    waiting = verdict.trace[-1] | {"rst": 0, "sink_valid": 1, "sink_count": 4, "source_ready": 1}
    longer = verdict.trace + [waiting] * (SPEC.rounds + 1)
    rows, _ = replay(fault, longer)
    assert all(seen.items() <= row.items() for seen, row in zip(rows, verdict.trace, strict=False))
    assert rows != replay(fault, longer, sabotaged=False)[0]


@faults_of("timing")
def test_a_timing_leak_comes_with_two_runs_whose_handshakes_differ(fault):
    trace = broken()[fault.name].verdict.trace

    def handshakes(**how):
        rows, _ = replay(fault, trace, **how)
        return [{name: v for name, v in row.items() if name != "source_data"} for row in rows]

    assert handshakes() != handshakes(prefix="twin.")
    assert handshakes(sabotaged=False) == handshakes(sabotaged=False, prefix="twin.")


@faults_of("reset")
def test_a_poor_reset_comes_with_a_run_that_leaves_key_bits(fault):
    trace = broken()[fault.name].verdict.trace
    assert trace[-2]["rst"] == 1
    assert replay(fault, trace)[1][-1] != 0
    assert replay(fault, trace, sabotaged=False)[1][-1] == 0


@pytest.mark.parametrize("edge", ["negedge clk", "posedge other", "posedge clk, posedge other"])
def test_a_register_off_the_clock_is_refused(edge):
    verilog = f"""module top(input clk, input other, input d, output reg q = 0);
        always @({edge}) if (other) q <= 0; else q <= d;
    endmodule"""
    with pytest.raises(BuildError, match="Assertion failed"):
        to_btor("clock-test", [verilog])


def prove(*arguments):
    return CliRunner().invoke(app, ["prove", *arguments])


def test_the_command_reports_as_json():
    ran = prove("--ciphers", "SPECK32/64", "--only", "reset", "--stages", "3", "--json")
    reply = json.loads(ran.stdout)
    assert (ran.exit_code, reply["passed"]) == (0, True)
    assert {(r["proof"], r["status"]) for r in reply["results"]} == {("reset", "proved")}
    assert "pipeline3+decrypt" in [result["design"] for result in reply["results"]]


def test_the_command_catches_the_broken_cores():
    ran = prove("--broken", "--ciphers", "speck32-64")
    assert ran.exit_code == 0
    assert f"{len(FAULTS)} of {len(FAULTS)} broken cores were caught" in ran.stdout


def test_the_command_fails_if_a_broken_core_passes(monkeypatch):
    monkeypatch.setattr(catalog, "FAULTS", [Fault("is sound", "round", FOLDED, lambda _: None)])
    ran = prove("--broken")
    assert ran.exit_code == 1
    assert "0 of 1 broken cores were caught" in ran.stdout


def test_a_proof_that_a_named_cipher_lacks_is_refused():
    error = prove("--ciphers", "trivium", "--only", "round").exception
    assert "trivium has no proof of round. It has timing, reset." in str(error)


def test_the_command_says_which_ciphers_have_which_proofs():
    ran = prove("--ciphers", "simon48-72,serpent128", "--only", "round", "--only", "reset")
    assert ran.exit_code == 0
    assert "Proved of simon48-72: round, reset.\nProved of serpent128: reset.\n" in ran.stdout


def test_a_refuted_proof_prints_its_run():
    caught = broken()["keeps the key"]
    failed = suite.Result(caught.cipher, "reset", "folded", None, caught.verdict, 0, cached=False)
    lines = list(report.lines([failed]))
    assert not failed.passed
    assert "reset clears master_key" in lines[1]
    assert len(lines) == 2 + len(caught.verdict.trace)
    assert "rst=1" in lines[-2]


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        (["--only", "speed"], "only"),
        (["--ciphers", "des"], "ciphers"),
        (["--stages", "23"], "stages"),
        (["--ciphers", "aes128", "--stages", "2"], "stages"),
        (["--ciphers", "phelix", "--broken"], "ciphers"),
        (["--stages", "2", "--broken"], "stages"),
    ],
)
def test_the_command_names_a_bad_option(arguments, field):
    error = prove(*arguments).exception
    assert isinstance(error, InputError)
    assert error.field == field
