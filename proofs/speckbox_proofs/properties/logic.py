"""Claims about a design's logic, for every value of the registers that feed it."""

from collections.abc import Mapping, Sequence

import z3

from speckbox_proofs.prover.system import Lemma, Property, System, Term, substitute


def when(system: System, values: Mapping[str, Term], terms: Sequence[Term]) -> list[Term]:
    """The terms, while these inputs and registers have these values: terms, or numbers."""
    pairs = [(system[name], system[name].sort().cast(value)) for name, value in values.items()]
    return substitute(terms, pairs)


def equal(
    system: System,
    claim: str,
    got: Term,
    wanted: Term,
    *,
    extra: Sequence[Term] = (),
    assume: Sequence[Term] = (),
    lemmas: Sequence[Lemma] = (),
) -> Property:
    """That two terms are equal, with the design's registers and `extra` taken as free inputs."""
    free = {name: system[name] for name in [*system.inputs, *system.registers]}
    free |= {variable.decl().name(): variable for variable in extra}
    # The walk is slow on the large terms that need lemmas, and only shortens a counterexample.
    used = set(free) if lemmas else System(free).cone([got, wanted, *assume])
    logic = System(
        inputs={name: value for name, value in free.items() if name in used},
        outputs={"got": got, "wanted": wanted},
    )
    return Property(logic, {claim: got == wanted}, assume, lemmas=lemmas)


def variable_like(term: Term, name: str) -> Term:
    return z3.BitVec(name, term.size())
