"""Deciding a property: by induction over clock cycles, or by a run that breaks it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

import z3

from speckbox_proofs.prover.algebra import identical
from speckbox_proofs.prover.runs import Runner, uncovered
from speckbox_proofs.prover.solver import UndecidedError, number, satisfy
from speckbox_proofs.prover.system import Lemma, Property, Term, substitute

Status = Literal["proved", "refuted", "vacuous", "undecided"]


@dataclass(frozen=True)
class Verdict:
    status: Status
    #: The claims that were proved or broken, or why there is no answer.
    details: list[str]
    #: If refuted: the ports in each cycle from power-on. The last cycle breaks the claims.
    trace: list[dict[str, int]] = field(default_factory=list)


def decide(subject: Property) -> Verdict:
    """`proved` holds for runs of any length. `refuted` always comes with a run that shows it."""
    hints: list[int] = []
    try:
        if subject.definitions and satisfy(subject.definitions) is None:
            raise UndecidedError("The definitions contradict each other.")
        for doubt, terms in _obligations(subject):
            if (model := satisfy(terms)) is not None:
                system = subject.system
                names = [*system.inputs, *system.registers]
                hints, reason = [number(model, system[name]) for name in names], doubt
                break
        else:
            if subject.covers and (missed := uncovered(subject)):
                return Verdict("vacuous", [f"No run shows that {name}." for name in missed])
            return Verdict("proved", list(subject.claims))
    except UndecidedError as error:
        reason = str(error)
    if run := Runner(subject).counterexample(hints):
        return Verdict("refuted", run[-1].broken, [cycle.ports for cycle in run])
    return Verdict("undecided", [reason, "No run from power-on was found that breaks a claim."])


def _obligations(subject: Property) -> Iterator[tuple[str, list[Term]]]:
    """Sets of terms that must each be unsatisfiable, and what it means if one is not."""
    system = subject.system
    registers = system.registers.values()
    assume, invariant = z3.And(*subject.assume), z3.And(*subject.invariant)
    claims = z3.And(*subject.claims.values())
    if not registers:
        yield from _by_lemmas(subject.lemmas, assume, claims)
        return

    power_on = [register.value == register.initial for register in registers]
    at_first = z3.And(invariant, z3.Implies(assume, claims))
    yield "Power-on breaks the invariant.", [*power_on, *subject.definitions, z3.Not(at_first)]

    later = [(register.value, register.next) for register in registers]
    later += [(wire, z3.BitVec(f"{name}'", wire.size())) for name, wire in system.inputs.items()]
    next_invariant, next_assume, next_claims = substitute([invariant, assume, claims], later)
    given = [invariant, assume, *subject.definitions]
    if subject.cases:
        yield "The induction's cases leave one out.", [*given, z3.Not(z3.Or(*subject.cases))]
    for case in subject.cases or [z3.BoolVal(True)]:
        if subject.invariant:
            yield "A clock edge can break the invariant.", [*given, case, z3.Not(next_invariant)]
        broken = [next_assume, z3.Not(next_claims)] if subject.looks_back else [z3.Not(claims)]
        yield "The invariant does not imply the claims.", [*given, case, *broken]


def _by_lemmas(
    lemmas: Sequence[Lemma], assume: Term, claims: Term
) -> Iterator[tuple[str, list[Term]]]:
    """The obligations of combinational claims: each lemma, then whatever they leave."""
    known: list[tuple[Term, Term]] = []
    shown: dict[int, Term] = {}
    for lemma in lemmas:
        hidden = [(term, z3.FreshConst(term.sort())) for term in lemma.opaque]
        term, simpler = substitute(substitute([lemma.term, lemma.simpler], known), hidden)
        differ = term != simpler
        if differ.get_id() not in shown and not (hidden and identical(term, simpler)):
            yield "A lemma fails.", [assume, differ]
        shown[differ.get_id()] = differ  # z3 reuses the id of a term that nothing holds.
        known.append((lemma.term, lemma.simpler))
    yield "A claim fails.", [assume, z3.Not(*substitute([claims], known))]
