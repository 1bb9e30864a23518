"""A Verilog module as its variables and the statements that drive them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pyslang import DiagnosticEngine, ast, syntax

from speckbox_soc.sim.builtin import UnsupportedError

#: A node of slang's tree.
Node = Any


@dataclass
class Variable:
    width: int
    #: A memory's entries; None for a signal.
    depth: int | None
    #: The value at power-on, or a memory's first entries.
    initial: list[int]


@dataclass(frozen=True)
class Assignment:
    left: Node
    right: Node
    targets: frozenset[str]
    reads: frozenset[str]


@dataclass(frozen=True)
class Switch:
    """A `case`; or an `if`, whose `else` is the arm for zero."""

    selector: Node
    #: Each arm's values and statements. The arm with no values is the default.
    arms: Sequence[tuple[Sequence[int], Sequence["Statement"]]]
    targets: frozenset[str]
    #: By the selector alone.
    reads: frozenset[str]


Statement = Assignment | Switch


@dataclass
class Design:
    #: Owns every node.
    compilation: ast.Compilation
    variables: dict[str, Variable] = field(default_factory=dict)
    #: What happens at the clock's rising edge.
    clocked: list[Statement] = field(default_factory=list)
    #: For each signal that follows others at once, the statements that assign it.
    drivers: dict[str, list[Statement]] = field(default_factory=dict)


def read_design(file: Path) -> Design:
    compilation = ast.Compilation()
    compilation.addSyntaxTree(syntax.SyntaxTree.fromText(file.read_text()))
    if errors := [each for each in compilation.getAllDiagnostics() if each.isError()]:
        report = DiagnosticEngine.reportAll(compilation.sourceManager, errors[:1])
        raise UnsupportedError(f"an error: {report}")
    design, clocks = Design(compilation), set[str]()
    for member in compilation.getRoot().topInstances[0].body:
        match member:
            case ast.PortSymbol():
                pass
            case ast.NetSymbol() | ast.VariableSymbol():
                design.variables[member.name] = _variable(member)
            case ast.ContinuousAssignSymbol():
                _drive(design, [_assignment(member.assignment)])
            case ast.ProceduralBlockSymbol(body=ast.TimedStatement(timing=timing, stmt=body)):
                match timing:
                    case ast.ImplicitEventControl():
                        _drive(design, list(_statements(body)))
                    case ast.SignalEventControl(edge=ast.EdgeKind.PosEdge):
                        clocks |= _names(timing.expr)
                        design.clocked += _statements(body)
                    case _:
                        raise UnsupportedError("an event other than a rising clock")
            case ast.ProceduralBlockSymbol(procedureKind=ast.ProceduralBlockKind.Initial):
                _fill_memory(design, member.body, file.parent)
            case _:
                raise UnsupportedError(member.kind)
    if len(clocks) > 1:
        raise UnsupportedError("several clocks")
    return design


def constant(node: Node) -> int | None:
    """The value of a literal, whatever width it has been given."""
    match node:
        case ast.IntegerLiteral():
            return int(node.value)
        case ast.ConversionExpression() if (value := constant(node.operand)) is not None:
            return value % (1 << int(node.type.bitWidth))
    return None


def required_constant(node: Node) -> int:
    if (value := constant(node)) is None:
        raise UnsupportedError("an expression in place of a number")
    return value


def _variable(symbol: Node) -> Variable:
    initial = [required_constant(symbol.initializer)] if symbol.initializer else []
    if symbol.type.isUnpackedArray:
        return Variable(symbol.type.elementType.bitWidth, symbol.type.range.width, initial)
    return Variable(symbol.type.bitWidth, None, initial)


def _fill_memory(design: Design, block: Node, folder: Path) -> None:
    match block:
        case ast.BlockStatement(
            body=ast.ExpressionStatement(
                expr=ast.CallExpression(subroutineName="$readmemh") as call
            )
        ):
            entries = (folder / call.arguments[0].value).read_text().split()
            [memory] = _names(call.arguments[1])
            design.variables[memory].initial = [int(entry, 16) for entry in entries]
        case _:
            raise UnsupportedError("an `initial` block other than $readmemh")


def _drive(design: Design, statements: list[Statement]) -> None:
    for statement in statements:
        for target in statement.targets:
            design.drivers.setdefault(target, []).append(statement)


def _statements(node: Node) -> Iterator[Statement]:
    match node:
        case None | ast.EmptyStatement():
            pass
        case ast.BlockStatement():
            yield from _statements(node.body)
        case ast.StatementList():
            for each in node.list:
                yield from _statements(each)
        case ast.ExpressionStatement(expr=ast.AssignmentExpression(isNonBlocking=True)):
            yield _assignment(node.expr)
        case ast.ConditionalStatement():
            yield _switch(node.conditions[0].expr, [([0], node.ifFalse), ([], node.ifTrue)])
        case ast.CaseStatement(condition=ast.CaseStatementCondition.Normal) if (
            node.expr.type.bitWidth <= 64
        ):
            arms = [([*map(required_constant, arm.expressions)], arm.stmt) for arm in node.items]
            yield _switch(node.expr, [*arms, ([], node.defaultCase)])
        case _:
            raise UnsupportedError(f"the statement `{str(node.syntax).strip()[:60]}`")


def _switch(selector: Node, bodies: Sequence[tuple[list[int], Node]]) -> Switch:
    arms = [(values, list(_statements(body))) for values, body in bodies]
    targets = frozenset(target for _, body in arms for each in body for target in each.targets)
    return Switch(selector, arms, targets, _names(selector))


def _assignment(node: Node) -> Assignment:
    targets = frozenset(_targets(node.left))
    return Assignment(
        node.left, node.right, targets, _names(node.right) | _names(node.left) - targets
    )


def _targets(left: Node) -> Iterator[str]:
    match left:
        case ast.ConcatenationExpression():
            for part in left.operands:
                yield from _targets(part)
        case ast.NamedValueExpression():
            yield left.symbol.name
        case _:
            yield from _targets(left.value)


def _names(node: Node) -> frozenset[str]:
    nodes: list[Node] = []
    node.visit(nodes.append)
    return frozenset(n.symbol.name for n in nodes if isinstance(n, ast.NamedValueExpression))
