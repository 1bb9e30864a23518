"""One question to z3, with a deadline."""

from collections.abc import Sequence

import z3

from speckbox_proofs.prover.system import Term

_SECONDS = 120


class UndecidedError(Exception):
    """The solver gave up."""


def satisfy(terms: Sequence[Term], seconds: float = _SECONDS) -> Term | None:
    """A model in which all the terms hold, or None if there is none."""
    tidy = ("simplify", "propagate-values", "solve-eqs", "simplify")
    # Plain bit-vectors go fastest as SAT; with functions, reasoning on whole words does.
    plain, words = (
        z3.Then("bit-blast", "aig", "sat"),
        z3.Then(*tidy, "ackermannize_bv", *tidy, "smt"),
    )
    solver = z3.Then(*tidy, z3.Cond(z3.Probe("is-qfbv"), plain, words)).solver()
    solver.set(timeout=max(1, round(seconds * 1000)))
    solver.add(*terms)
    answer = solver.check()
    if answer == z3.unknown:
        reason = solver.reason_unknown()
        if "interrupted" in reason:  # z3 catches Ctrl+C itself.
            raise KeyboardInterrupt
        raise UndecidedError(f"z3 gave up: {reason}.")
    return solver.model() if answer == z3.sat else None


def number(model: Term, term: Term) -> int:
    return int(model.eval(term, model_completion=True).as_long())
