"""Equality by algebra, for the webs of XOR on which a SAT solver is slow.

Each bit is multiplied out into a polynomial over GF(2), which is unique to its function.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import count
from typing import TypeAlias

import z3

from speckbox_proofs.prover.system import Term

#: A sum of products. A product has a one for each variable in it.
Polynomial: TypeAlias = frozenset[int]

_ZERO: Polynomial = frozenset()
_ONE: Polynomial = frozenset([0])
_MOST_PRODUCTS = 2048


class _TooHardError(Exception):
    """A polynomial grew too long."""


def identical(one: Term, other: Term) -> bool:
    """True only if the terms are equal for all values. False may also mean that it gave up."""
    known: dict[int, list[Polynomial]] = {}
    variables = count()
    pending = [(one, False), (other, False)]
    try:
        while pending:
            term, expanded = pending.pop()
            if term.get_id() in known:
                continue
            if expanded:
                operands = [known[child.get_id()] for child in term.children()]
                known[term.get_id()] = _bits(term, operands, variables)
            elif (branch := _branch(term, known)) is None:
                pending += [(term, True), *((child, False) for child in term.children())]
            elif branch.get_id() in known and not branch.eq(term.arg(0)):
                known[term.get_id()] = known[branch.get_id()]
            else:
                pending += [(term, False), (branch, False)]
    except _TooHardError:
        return False
    return known[one.get_id()] == known[other.get_id()]


def _branch(term: Term, known: dict[int, list[Polynomial]]) -> Term | None:
    """Of a multiplexer: its condition until that is known, then the branch that it always takes."""
    if term.decl().kind() != z3.Z3_OP_ITE:
        return None
    condition = known.get(term.arg(0).get_id())
    if condition is None:
        return term.arg(0)
    taken = {_ONE: 1, _ZERO: 2}.get(condition[0])
    return term.arg(taken) if taken and not z3.is_bool(term) else None


def _times(a: Polynomial, b: Polynomial) -> Polynomial:
    if len(a) * len(b) > _MOST_PRODUCTS:
        raise _TooHardError
    result: set[int] = set()
    for left in a:
        for right in b:
            result ^= {left | right}
    return frozenset(result)


def _bits(
    term: Term, operands: list[list[Polynomial]], variables: Iterator[int]
) -> list[Polynomial]:
    """A term's bits, lowest first, from those of its operands."""
    match term.decl().kind(), operands:
        case z3.Z3_OP_BNUM, []:
            value = term.as_long()
            return [_ONE if value >> at & 1 else _ZERO for at in range(term.size())]
        case z3.Z3_OP_EXTRACT, [a]:
            top, bottom = term.params()
            return a[bottom : top + 1]
        case z3.Z3_OP_CONCAT, parts:
            return [bit for part in reversed(parts) for bit in part]
        case z3.Z3_OP_ZERO_EXT, [a]:
            return a + [_ZERO] * (term.size() - len(a))
        case z3.Z3_OP_BNOT, [a]:
            return [bit ^ _ONE for bit in a]
        case z3.Z3_OP_BXOR, [a, b]:
            return [x ^ y for x, y in zip(a, b, strict=True)]
        case z3.Z3_OP_BAND, [a, b]:
            return [_times(x, y) for x, y in zip(a, b, strict=True)]
        case z3.Z3_OP_BOR, [a, b]:
            return [x ^ y ^ _times(x, y) for x, y in zip(a, b, strict=True)]
        case z3.Z3_OP_EQ, [a, b]:
            return [reduce(_times, (x ^ y ^ _ONE for x, y in zip(a, b, strict=True)))]
        case z3.Z3_OP_ITE, [[condition], a, b]:
            return [y ^ _times(condition, x ^ y) for x, y in zip(a, b, strict=True)]
        case z3.Z3_OP_BADD, [a, b]:
            carry, total = _ZERO, []
            for x, y in zip(a, b, strict=True):
                total.append(x ^ y ^ carry)
                carry = _times(x, y) ^ _times(carry, x ^ y)
            return total
    # A variable; or another operator, whose result may as well be any value.
    return [frozenset([1 << next(variables)]) for _ in range(term.size() if z3.is_bv(term) else 1)]
