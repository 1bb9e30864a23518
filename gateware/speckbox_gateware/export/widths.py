"""Spelling out what Verilog would do unasked, since lint tools take that for a mistake."""

from collections.abc import Iterable
from typing import Any

from migen import Case, Cat, Constant, If, Replicate, Signal
from migen.fhdl.structure import _Assign, _Operator
from migen.fhdl.tools import flat_iteration, lower_basics

_SHIFTS = ("<<<", ">>>")
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
#: Operators whose operands are as wide as the expression around them.
_SPREADING = ("+", "-", "*", "&", "|", "^", "~", "m")


def _bits(value: Any) -> int:
    """The width of `value` in Verilog, where sums and shifts do not grow as they do in Migen."""
    op = getattr(value, "op", None)
    if op in _SHIFTS:
        return _bits(value.operands[0])
    if op in _SPREADING:
        return max(map(_bits, value.operands[-2:]))
    if isinstance(value, Cat):
        return sum(map(_bits, value.l))
    if isinstance(value, Replicate):
        return _bits(value.v) * int(value.n)
    return len(value)


def spell_out(fragment: Any) -> Any:
    """`fragment` with every extension and truncation written, and a default in every `case`."""
    fragment = lower_basics(fragment)
    wires: list[Any] = []
    fragment.comb = _statements(fragment.comb, wires)
    fragment.sync = {name: _statements(body, wires) for name, body in fragment.sync.items()}
    fragment.comb += wires
    return fragment


def _statements(statements: Iterable[Any], wires: list[Any]) -> list[Any]:
    return [_statement(statement, wires) for statement in flat_iteration(statements)]


def _statement(node: Any, wires: list[Any]) -> Any:
    if isinstance(node, _Assign):
        if _bits(node.r) <= len(node.l):
            return node.l.eq(_whole(node.r, len(node.l)))
        wide = Signal(_bits(node.r), name="untruncated")
        wires.append(wide.eq(_whole(node.r)))
        return node.l.eq(wide[: len(node.l)])
    if isinstance(node, If):
        branch = If(_whole(node.cond), *_statements(node.t, wires))
        branch.f = _statements(node.f, wires)
        return branch
    if isinstance(node, Case):
        bits = _bits(node.test)
        cases = {
            _whole(key, bits) if isinstance(key, Constant) else key: _statements(body, wires)
            for key, body in node.cases.items()
        }
        return Case(_whole(node.test), cases if len(cases) == 2**bits else {"default": [], **cases})
    return node


def _whole(value: Any, bits: int = 0) -> Any:
    """An expression that stands by itself, or is assigned to `bits`."""
    return _extended(value, max(bits, _bits(value)))


def _extended(value: Any, bits: int) -> Any:
    op, operands = getattr(value, "op", None), getattr(value, "operands", [])
    if op in _SHIFTS:
        return _Operator(op, [_extended(operands[0], bits), _whole(operands[1])])
    if op == "m":
        return _Operator(op, [_whole(operands[0]), *(_extended(o, bits) for o in operands[1:])])
    if op in ("+", "-") and len(operands) == 2 and _is(operands[1], 1):
        return _Operator(op, [_extended(operands[0], bits), operands[1]])
    if op in _SPREADING:
        return _Operator(op, [_extended(operand, bits) for operand in operands])
    if op in ("<", ">=") and _is(operands[1], 0):
        value = Constant(int(op == ">="))
    elif op in _COMPARISONS:
        widest = max(map(_bits, operands))
        value = _Operator(op, [_extended(operand, widest) for operand in operands])
    elif isinstance(value, Cat):
        value = Cat(map(_whole, value.l))
    elif isinstance(value, Replicate):
        value = Replicate(_whole(value.v), value.n)
    if not (missing := bits - _bits(value)):
        return value
    if isinstance(value, Constant):
        return Constant(value.value, bits)
    return Cat(value, Constant(0, missing))


def _is(value: Any, number: int) -> bool:
    return isinstance(value, Constant) and value.value == number
