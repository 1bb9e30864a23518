"""The proofs hold of sound cores, and each fails a broken one with a run that really happens."""

import json
from dataclasses import replace
from functools import cache

import pytest
import z3
from typer.testing import CliRunner

from speckbox.cli import app
from speckbox.errors import InputError
from speckbox_gateware.export import CoreDesign
from speckbox_model.catalog import CATALOG
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_proofs import plan, report, suite
from speckbox_proofs.families import FAMILIES
from speckbox_proofs.families.family import RARE, Fault
from speckbox_proofs.families.statement import encrypted
from speckbox_proofs.prover.btor import to_btor
from speckbox_soc.errors import BuildError
from tests.gateware.simulators import in_migen

pytestmark = pytest.mark.slow

SPEC = CATALOG["speck32-64"]
FAULTS = plan.broken_cores(SPEC)
STATED = [cipher for cipher, spec in CATALOG.items() if "round" in plan.proofs_of(spec)]
DATAPATH = ("round", "key-step", "inverse-round", "inverse-key-step")


def faults_of(*proofs):
    chosen = [fault for fault in FAULTS if fault.proof in proofs]
    return pytest.mark.parametrize("fault", chosen, ids=lambda fault: fault.name)


@cache
def broken():
    return {result.fault: result for result in suite.prove_broken(SPEC)}


def replay(fault, trace, *, sabotaged=True, prefix=""):
    """The ports, and the key's registers, as Migen simulates them: no Yosys and no z3."""
    core = fault.design.build()
    if sabotaged:
        fault.sabotage(core)
    simulator, rows, key_bits = in_migen(fault.design, core), [], []
    inputs = [port.name for port in fault.design.verilog().inputs]
    for row in trace:
        if fault.proof == "reset":
            held = simulator.registers()
            key_bits.append(held[core.master] | held[core.schedule])
        rows.append(simulator.cycle(**{n: row.get(prefix + n, row[n]) for n in inputs}))
    return rows, key_bits


@pytest.mark.parametrize("cipher", STATED)
def test_the_statement_gives_the_designers_answer(cipher):
    spec = CATALOG[cipher]
    order = "big" if spec.byte_orders else "little"
    statement = FAMILIES[spec.family].statement(spec.block_bits, spec.key_bits)
    key, plaintext, ciphertext = (
        z3.BitVecVal(int.from_bytes(part, order), 8 * len(part))
        for part in KNOWN_ANSWERS[cipher][:3]
    )
    assert z3.is_true(z3.simplify(encrypted(statement, key, plaintext) == ciphertext))


def test_what_is_proved_is_the_text_that_is_exported(monkeypatch):
    texts = []
    monkeypatch.setattr(suite, "to_btor", lambda *given: texts.extend(given[1]) or to_btor(*given))
    assert [result.passed for result in suite.prove(SPEC, ["ofb"])] == [True]
    [proved] = texts
    assert CliRunner().invoke(app, ["export", "--cipher", SPEC.id]).stdout.endswith(proved)


def test_every_proof_holds_and_is_then_cached():
    results = list(suite.prove(SPEC))
    assert [result for result in results if result.verdict.status != "proved"] == []
    assert {result.proof for result in results} == set(plan.PROOFS)
    again = list(suite.prove(SPEC))
    assert all(result.cached for result in again)
    assert [result.verdict for result in again] == [result.verdict for result in results]


def test_every_proof_has_a_broken_core():
    assert {fault.proof for fault in FAULTS} == set(plan.PROOFS)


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
    sound = Fault("is sound", "round", CoreDesign(SPEC, None), lambda _: None)
    monkeypatch.setitem(FAMILIES, "speck", replace(FAMILIES["speck"], faults=lambda _: [sound]))
    ran = prove("--broken", "--ciphers", SPEC.id)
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
