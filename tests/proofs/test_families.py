"""The proofs of the ciphers other than SPECK. `speckbox prove` runs every size."""

from functools import cache

import pytest
import z3

from speckbox_model.catalog import CATALOG
from speckbox_proofs import plan, suite
from speckbox_proofs.families.aes.specification import sbox
from speckbox_proofs.families.family import RARE

pytestmark = pytest.mark.slow

BROKEN = [
    pytest.param(cipher, fault, id=f"{cipher} {fault.name}")
    for cipher in ("simon32-64", "simeck32-64", "aes128", "trivium")
    for fault in plan.broken_cores(CATALOG[cipher])
]


@cache
def broken(cipher):
    return {result.fault: result.verdict for result in suite.prove_broken(CATALOG[cipher])}


@pytest.mark.parametrize(("byte", "wanted"), [(0x00, 0x63), (0x53, 0xED), (0xFF, 0x16)])
def test_the_stated_sbox_has_the_standards_entries(byte, wanted):
    assert z3.simplify(sbox(z3.BitVecVal(byte, 8))).as_long() == wanted


@pytest.mark.parametrize("cipher", CATALOG)
def test_every_architecture_has_proofs_of_timing_and_reset(cipher):
    spec = CATALOG[cipher]
    first = next(iter(spec.architectures))
    planned = {(proof, one.architecture or first, one.decrypt) for proof, one in plan.planned(spec)}
    assert planned >= {
        (proof, name, decrypt)
        for proof in ("timing", "reset")
        for name, architecture in spec.architectures.items()
        for decrypt in (False, architecture.inverse)
    }


@pytest.mark.parametrize("cipher", ["simon48-96", "simeck32-64", "aes128"])
def test_the_datapath_and_its_timing_are_proved(cipher):
    results = list(suite.prove(CATALOG[cipher]))
    assert [result for result in results if not result.passed] == []
    proved = {result.proof for result in results}
    assert proved >= {"round", "key-step", "inverse-round", "inverse-key-step", "timing"}


@pytest.mark.parametrize(("cipher", "fault"), BROKEN)
def test_a_broken_core_is_refuted_with_a_run_that_shows_it(cipher, fault):
    verdict = broken(cipher)[fault.name]
    assert verdict.status == "refuted"
    last = verdict.trace[-1]
    if fault.proof == "timing":
        assert any(
            last[port] != last.get(f"twin.{port}", last[port]) for port in last if "ready" in port
        )
    elif fault.proof == "reset":
        assert verdict.trace[-2]["rst"] == 1
    else:
        assert last["got"] != last["wanted"]


@pytest.mark.parametrize("cipher", ["simon32-64", "aes128"])
def test_the_solver_finds_the_one_block_that_is_wrong(cipher):
    assert broken(cipher)["skips one block's round"].trace[0]["state"] == RARE


def test_the_default_ciphers_take_every_fault():
    def faults(ciphers):
        return {fault.sabotage for each in ciphers for fault in plan.broken_cores(CATALOG[each])}

    assert plan.examples() == ["speck32-64", "simon32-64", "aes128", "trivium"]
    assert faults(plan.examples()) == faults(CATALOG)
