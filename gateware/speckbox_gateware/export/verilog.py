"""Migen's expressions and statements as lines of Verilog. Every value is unsigned."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from migen import Case, Cat, Constant, If, Replicate, Signal
from migen.fhdl.structure import _Assign, _Operator, _Slice
from migen.fhdl.tools import flat_iteration

WIDTH = 100
INDENT = "    "
#: A `case` this long is a table, and gets a line an entry.
_TABLE_ARMS = 256
_FOLD_BEFORE = tuple(f" {operator} " for operator in "?:&|^+-")


def statements(nodes: Any, assign: str, indent: str = INDENT) -> Iterator[str]:
    """`assign` is `=` or `<=`."""
    for node in flat_iteration([nodes]):
        if isinstance(node, _Assign):
            yield from fold(f"{indent}{expression(node.l)} {assign} {expression(node.r)};")
        elif isinstance(node, If):
            yield from fold(f"{indent}if ({expression(node.cond)}) begin")
            yield from statements(node.t, assign, indent + INDENT)
            if node.f:
                yield f"{indent}end else begin"
                yield from statements(node.f, assign, indent + INDENT)
            yield f"{indent}end"
        elif isinstance(node, Case):
            yield from fold(f"{indent}case ({_operand(node.test)})")
            for key, body in arms(node):
                label = expression(key) if isinstance(key, Constant) else key
                lines = list(statements(body, assign, indent + 2 * INDENT))
                if len(node.cases) >= _TABLE_ARMS and len(lines) == 1:
                    yield f"{indent}{INDENT}{label}: {lines[0].lstrip()}"
                else:
                    yield from (f"{indent}{INDENT}{label}: begin", *lines, f"{indent}{INDENT}end")
            yield f"{indent}endcase"
        else:
            raise TypeError(f"an exported core cannot hold {node!r}")


def arms(case: Any) -> list[tuple[Any, Any]]:
    """By rising value, then the default."""
    return sorted(case.cases.items(), key=lambda arm: getattr(arm[0], "value", float("inf")))


def expression(node: Any) -> str:
    """With every inner operation in brackets, but for `~a` and chains such as `a & b & c`."""
    match node:
        case Constant(signed=False):
            digits = f"d{node.value}" if node.value < 100 else f"h{node.value:x}"
            return f"{len(node)}'{digits}"
        case Signal(signed=False):
            return str(node.name_override)
        case _Slice() if len(node.value) == 1:
            return expression(node.value)
        case _Slice():
            top = f"{node.stop - 1}:" if len(node) > 1 else ""
            return f"{expression(node.value)}[{top}{node.start}]"
        case Cat():
            return f"{{{', '.join(map(_operand, reversed(node.l)))}}}"
        case Replicate():
            return f"{{{node.n}{{{_operand(node.v)}}}}}"
        case _Operator(op="~", operands=[value]):
            return f"~({expression(value)})" if _operator(value) else f"~{expression(value)}"
        case _Operator(op="m"):
            return "{} ? {} : {}".format(*map(_operand, node.operands))
        case _Operator(operands=[left, right]):
            chain = node.op in ("&", "|", "^") and _operator(left) == node.op
            return f"{expression(left) if chain else _operand(left)} {node.op} {_operand(right)}"
    raise TypeError(f"an exported core cannot hold {node!r}")


def _operator(node: Any) -> str | None:
    return getattr(node, "op", None)


def _operand(node: Any) -> str:
    plain = _operator(node) == "~" and not isinstance(node.operands[0], Cat | Constant | Replicate)
    return f"({expression(node)})" if _operator(node) and not plain else expression(node)


def fold(line: str) -> Iterator[str]:
    """Break a long line after a comma or before an operator: where the fewest brackets are open,
    and there as late as may be."""
    indent = " " * (len(line) - len(line.lstrip())) + INDENT
    while len(line) > WIDTH:
        gaps = [
            at
            for at in range(WIDTH, WIDTH // 2, -1)
            if line.startswith(", ", at - 1) or line.startswith(_FOLD_BEFORE, at)
        ]
        if not gaps:
            break
        depths = list(accumulate((c in "({") - (c in ")}") for c in line[: WIDTH + 1]))
        cut = min(gaps, key=depths.__getitem__)
        yield line[:cut]
        line = indent + line[cut + 1 :]
    yield line
