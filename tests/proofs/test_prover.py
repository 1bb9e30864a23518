"""The prover says `proved` of nothing but what is true and not vacuous."""

import random

import pytest
import z3

from speckbox_proofs.prover import runs
from speckbox_proofs.prover.algebra import identical
from speckbox_proofs.prover.btor import UnsupportedError, read_btor, to_btor
from speckbox_proofs.prover.evaluate import evaluator
from speckbox_proofs.prover.induction import decide
from speckbox_proofs.prover.reachable import reachable
from speckbox_proofs.prover.solver import satisfy
from speckbox_proofs.prover.system import Lemma, Property, System, high


def counter():
    """Counts 0, 2, 4, 6, 8, 0 while `go`. From an odd value, which it never has, it gets to 11."""
    system = System(inputs={name: z3.BitVec(name, 1) for name in ("rst", "go")})
    go = high(system["go"])
    count = system.watch("count", 4, lambda n: z3.If(go, z3.If(n == 8, 0, n + 2), n))
    return system, go, count


def test_a_true_claim_needs_an_invariant_that_carries_it(monkeypatch):
    system, _, count = counter()
    claims = {"never 11": count != 11}
    monkeypatch.setattr(runs, "_CYCLES", 12)
    assert decide(Property(system, claims)).status == "undecided"
    invariant = [reachable(system, list(claims.values()), [])]
    assert decide(Property(system, claims, invariant=invariant)).status == "proved"


@pytest.mark.parametrize("looks_back", [False, True])
@pytest.mark.parametrize("value", [0, 6])
def test_a_false_invariant_proves_nothing(value, looks_back):
    system, _, count = counter()
    claim = count != value
    verdict = decide(Property(system, {"never": claim}, invariant=[claim], looks_back=looks_back))
    assert verdict.status == "refuted"
    assert sum(cycle["go"] for cycle in verdict.trace[:-1]) == value // 2


def test_cases_that_leave_one_out_prove_nothing():
    system, go, count = counter()
    still = Property(system, {"still": count == 0}, invariant=[count == 0], cases=[z3.Not(go)])
    assert decide(still).status == "refuted"


@pytest.mark.parametrize("contradict", [False, True])
def test_assumptions_that_forbid_the_work_are_vacuous(contradict):
    system, go, count = counter()
    subject = Property(
        system,
        {"still": count == 0},
        assume=[z3.Not(go), *([go] if contradict else [])],
        covers={"it counts": count == 2},
        invariant=[count == 0],
    )
    assert decide(subject).status == "vacuous"


def test_contradictory_definitions_prove_nothing():
    system, go, count = counter()
    subject = Property(system, {"still": count == 0}, definitions=[go, z3.Not(go)])
    assert decide(subject).status == "refuted"


def test_verilog_means_to_the_solver_what_it_means_in_python():
    operations = {
        "a + b": lambda a, b: a + b,
        "a - b": lambda a, b: a - b,
        "~a & b | a ^ 8'd9": lambda a, b: ~a & b | a ^ 9,
        "a << b[3:0]": lambda a, b: a << b % 16,
        "a >> b[3:0]": lambda a, b: a >> b % 16,
        "{a[2:0], b[7:3]}": lambda a, b: a << 5 | b >> 3,
        "a < b ? a : b": min,
        "{a >= b, a != b, &a, |b}": lambda a, b: (
            8 * (a >= b) + 4 * (a != b) + 2 * (a == 255) + (b != 0)
        ),
    }
    ports = "".join(f", output [7:0] o{n}" for n in range(len(operations)))
    body = "".join(f"assign o{n} = {text};\n" for n, text in enumerate(operations))
    verilog = f"module top(input clk, input [7:0] a, input [7:0] b{ports});\n{body}endmodule"
    system = read_btor(to_btor("operator-test", [verilog])[0].read_text())
    inputs, outputs = [system["a"], system["b"]], [system[f"o{n}"] for n in range(len(operations))]
    run = evaluator(inputs, outputs)

    chance = random.Random(0)
    for pair in [(0, 0), (255, 255), *(tuple(chance.randbytes(2)) for _ in range(50))]:
        wanted = [operation(*pair) % 256 for operation in operations.values()]
        assert list(run(*pair)) == wanted


def test_a_register_with_no_power_on_value_is_refused():
    with pytest.raises(UnsupportedError, match="power-on"):
        read_btor("1 sort bitvec 1\n2 state 1 q\n3 next 1 2 2\n")


@pytest.mark.parametrize("opaque", [False, True])
def test_a_false_lemma_proves_nothing(opaque):
    a, b = z3.BitVecs("a b", 8)
    lemma = Lemma(a ^ b, a, [b] * opaque)
    subject = Property(System({"a": a, "b": b}), {"b is idle": a ^ b == a}, lemmas=[lemma])
    verdict = decide(subject)
    assert verdict.status == "refuted"
    assert verdict.trace[0]["b"] != 0


def test_algebra_and_the_solver_agree_on_which_terms_are_equal():
    chance = random.Random(0)
    leaves = [*z3.BitVecs("a b", 2), *(z3.BitVecVal(value, 2) for value in range(4))]
    forms = [
        lambda x, y, z: x ^ y,
        lambda x, y, z: x + y,
        lambda x, y, z: ~x,
        lambda x, y, z: z3.If(x == y, z, x),
        lambda x, y, z: z3.Concat(z3.Extract(0, 0, x), z3.Extract(1, 1, y)),
        lambda x, y, z: z3.ZeroExt(1, z3.Extract(1, 1, x)),
    ]

    def term(depth):
        if not depth:
            return chance.choice(leaves)
        return chance.choice(forms)(*(term(depth - 1) for _ in range(3)))

    pairs = [(term(2), term(chance.randrange(3))) for _ in range(300)]
    answers = [identical(one, other) for one, other in pairs]
    assert answers == [satisfy([one != other]) is None for one, other in pairs]
    assert set(answers) == {False, True}


def test_algebra_gives_up_on_an_operator_that_it_lacks():
    a, b = z3.BitVecs("a b", 8)
    assert not identical(a * b, z3.UDiv(a, b))
