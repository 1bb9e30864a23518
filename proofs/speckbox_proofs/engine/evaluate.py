"""z3 terms as a Python function, for running a system on numbers.

No proof rests on this: it finds runs, and guesses invariants that the solver then checks.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import z3

from speckbox_proofs.engine.btor import UnsupportedError
from speckbox_proofs.engine.system import Term

_INFIX = {
    z3.Z3_OP_AND: " and ",
    z3.Z3_OP_OR: " or ",
    z3.Z3_OP_EQ: " == ",
    z3.Z3_OP_DISTINCT: " != ",
    z3.Z3_OP_IMPLIES: " <= ",
    z3.Z3_OP_XOR: " ^ ",
    z3.Z3_OP_BAND: " & ",
    z3.Z3_OP_BOR: " | ",
    z3.Z3_OP_BXOR: " ^ ",
    z3.Z3_OP_BLSHR: " >> ",
    z3.Z3_OP_ULT: " < ",
    z3.Z3_OP_ULEQ: " <= ",
    z3.Z3_OP_UGT: " > ",
    z3.Z3_OP_UGEQ: " >= ",
}
_WRAPPING = {z3.Z3_OP_BADD: " + ", z3.Z3_OP_BSUB: " - ", z3.Z3_OP_BMUL: " * "}


def to_python(
    variables: Sequence[Term],
    terms: Sequence[Term],
    functions: Mapping[str, Callable[..., int]] | None = None,
) -> Callable[..., tuple[int, ...]]:
    """A function from a value for each variable to the value of each term."""
    names = {variable.get_id(): f"v{at}" for at, variable in enumerate(variables)}
    lines = [f"def run({', '.join(names.values())}):"]
    pending = [(term, False) for term in terms]
    while pending:
        term, expanded = pending.pop()
        if term.get_id() in names:
            continue
        if expanded:
            operands = [names[child.get_id()] for child in term.children()]
            names[term.get_id()] = name = f"v{len(names)}"
            lines.append(f" {name} = {_expression(term, operands)}")
        else:
            pending += [(term, True), *((child, False) for child in term.children())]
    lines.append(f" return ({''.join(f'{names[term.get_id()]}, ' for term in terms)})")
    scope: dict[str, Any] = {"functions": functions}
    exec("\n".join(lines), scope)
    run: Callable[..., tuple[int, ...]] = scope["run"]
    return run


def _expression(term: Term, operands: list[str]) -> str:
    kind = term.decl().kind()
    if kind in (z3.Z3_OP_TRUE, z3.Z3_OP_FALSE):
        return str(kind == z3.Z3_OP_TRUE)
    if kind in _INFIX:
        return _INFIX[kind].join(operands) or str(kind == z3.Z3_OP_AND)
    if kind == z3.Z3_OP_NOT:
        return f"not {operands[0]}"
    if kind == z3.Z3_OP_ITE:
        return f"{operands[1]} if {operands[0]} else {operands[2]}"

    bits = term.size()
    mask = 2**bits - 1
    if kind in _WRAPPING:
        return f"({_WRAPPING[kind].join(operands)}) & {mask}"
    match kind:
        case z3.Z3_OP_BNUM:
            return str(term.as_long())
        case z3.Z3_OP_BNOT:
            return f"{operands[0]} ^ {mask}"
        case z3.Z3_OP_BNEG:
            return f"-{operands[0]} & {mask}"
        case z3.Z3_OP_BSHL:
            return f"{operands[0]} << min({operands[1]}, {bits}) & {mask}"
        case z3.Z3_OP_EXTRACT:
            return f"{operands[0]} >> {term.params()[1]} & {mask}"
        case z3.Z3_OP_ZERO_EXT:
            return operands[0]
        case z3.Z3_OP_SIGN_EXT:
            sign = 2 ** (term.arg(0).size() - 1)
            return f"(({operands[0]} ^ {sign}) - {sign}) & {mask}"
        case z3.Z3_OP_CONCAT:
            parts = []
            for operand, child in zip(operands, term.children(), strict=True):
                bits -= child.size()
                parts.append(f"{operand} << {bits}")
            return " | ".join(parts)
        case z3.Z3_OP_UNINTERPRETED if operands:
            return f"functions[{term.decl().name()!r}]({', '.join(operands)})"
    raise UnsupportedError(f"The prover cannot run z3's `{term.decl().name()}`.")
