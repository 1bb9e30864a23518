"""Claims about a design's logic, for every value of the registers that feed it."""

from collections.abc import Mapping, Sequence

import z3

from speckbox_proofs.engine.system import Lemma, Property, System, Term, substitute


def when(design: System, values: Mapping[str, Term], terms: Sequence[Term]) -> list[Term]:
    """The terms, while these inputs and registers have these values: terms, or numbers."""
    pairs = [(design[name], design[name].sort().cast(value)) for name, value in values.items()]
    return substitute(terms, pairs)


def equal(
    design: System,
    claim: str,
    got: Term,
    wanted: Term,
    *,
    extra: Sequence[Term] = (),
    assume: Sequence[Term] = (),
    lemmas: Sequence[Lemma] = (),
) -> Property:
    """That two terms are equal, with the design's registers and `extra` taken as free inputs."""
    free = {name: design[name] for name in [*design.inputs, *design.registers]}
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
