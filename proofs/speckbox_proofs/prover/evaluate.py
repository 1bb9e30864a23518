"""Terms on numbers, by z3's own evaluation.

No proof rests on this: it finds runs, and guesses invariants that the solver then checks.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

import z3

from speckbox_proofs.prover.system import Term, bit


def evaluator(variables: Sequence[Term], terms: Sequence[Term]) -> Callable[..., tuple[int, ...]]:
    """A function from a value for each variable to the value of each term."""
    parts = [bit(term) if z3.is_bool(term) else term for term in terms]
    spans = list(pairwise([0, *accumulate(part.size() for part in parts)]))
    joined, bits = _joined(parts), spans[-1][1]
    model, known = z3.Model(), [-1] * len(variables)
    context, kinds = model.ctx.ref(), [(each.decl(), each.sort()) for each in variables]

    def run(*values: int) -> tuple[int, ...]:
        # z3's Python classes would take longer than the evaluation.
        for (name, sort), old, new in zip(kinds, known, values, strict=True):
            if new != old:
                number = z3.Z3_mk_numeral(context, str(new), sort.ast)
                z3.Z3_add_const_interp(context, model.model, name.ast, number)
        known[:] = values
        digits = model.eval(joined, model_completion=True).as_binary_string().zfill(bits)
        return tuple(int(digits[start:end], 2) for start, end in spans)

    return run


def _joined(parts: Sequence[Term]) -> Term:
    """As a balanced tree, in which few of the numbers are long."""
    half = len(parts) // 2
    return z3.Concat(_joined(parts[:half]), _joined(parts[half:])) if half else parts[0]
