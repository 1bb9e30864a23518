"""Verilog's expressions, whose widths slang has made explicit, as C++."""

from collections.abc import Callable

from pyslang import ast

from speckbox_soc.sim.builtin import UnsupportedError
from speckbox_soc.sim.builtin.bits import WORD, Bits, choose, concatenate
from speckbox_soc.sim.builtin.design import Node, constant, required_constant

_BITWISE = {"BinaryAnd": "&", "BinaryOr": "|", "BinaryXor": "^"}


class Expressions:
    """Turns expressions into `Bits`, adding to `lines` the C++ that must come before their use.

    `read` gives a signal by its name, or a memory's entry by its name and an index.
    """

    def __init__(self, lines: list[str], read: Callable[[str, str | None], Bits]) -> None:
        self._lines = lines
        self._read = read

    def held(self, bits: Bits) -> Bits:
        """The same value in local constants, so that using it again and again adds no text."""
        names = []
        for word in bits.words:
            if word.endswith(")"):
                self._lines.append(f"const uint64_t t{len(self._lines)} = {word};")
                word = f"t{len(self._lines) - 1}"
            names.append(word)
        return Bits(names, bits.width)

    def of(self, node: Node) -> Bits:
        bits = self._translate(node, node.type.bitWidth)
        return self.held(bits) if bits.width > WORD else bits

    def _translate(self, node: Node, width: int) -> Bits:
        if (value := constant(node)) is not None:
            return Bits.constant(value, width)
        match node:
            case ast.NamedValueExpression():
                return self._read(node.symbol.name, None)
            case ast.ElementSelectExpression(value=ast.NamedValueExpression(symbol=symbol)) if (
                node.value.type.isUnpackedArray
            ):
                return self._read(symbol.name, self.held(self.of(node.selector)).any)
            case ast.ElementSelectExpression():
                return self._shift(self.of(node.value), node.selector, 1).window(0, 1)
            case ast.RangeSelectExpression(selectionKind=ast.RangeSelectionKind.Simple):
                return self.of(node.value).window(required_constant(node.right), width)
            case ast.RangeSelectExpression(selectionKind=ast.RangeSelectionKind.IndexedUp):
                return self._shift(self.of(node.value), node.left, 1).window(0, width)
            case ast.ConcatenationExpression():
                return concatenate([self.of(part) for part in reversed(node.operands)])
            case ast.ReplicationExpression():
                return self._repeat(self.of(node.concat), required_constant(node.count))
            case ast.ConditionalExpression():
                condition = self.held(self.of(node.conditions[0].expr)).any
                return choose(condition, self.of(node.left), self.of(node.right))
            case ast.ConversionExpression():
                # An operand takes its context's sign before it is extended; a whole value does not.
                propagated = node.conversionKind == ast.ConversionKind.Propagated
                signed = (node if propagated else node.operand).type.isSigned
                return self._resize(self.of(node.operand), width, signed=signed)
            case ast.CallExpression(subroutineName="$signed" | "$unsigned"):
                return self.of(node.arguments[0])
            case ast.UnaryExpression(op=ast.UnaryOperator.BitwiseNot):
                return self.of(node.operand).inverted()
            case ast.UnaryExpression(op=ast.UnaryOperator.LogicalNot):
                return Bits.flag(f"!{self.of(node.operand).any}")
            case ast.UnaryExpression(op=ast.UnaryOperator.Minus):
                return self._subtract(Bits.constant(0, width), self.of(node.operand))
            case ast.BinaryExpression():
                return self._binary(node)
        raise UnsupportedError(f"the expression `{node.syntax}`")

    def _binary(self, node: Node) -> Bits:
        operator, signed = node.op.name, node.left.type.isSigned
        left, right = self.of(node.left), self.of(node.right)
        match operator:
            case "BinaryAnd" | "BinaryOr" | "BinaryXor":
                return left.bitwise(_BITWISE[operator], right)
            case "Add":
                return self._add(left, right, 0)
            case "Subtract":
                return self._subtract(left, right)
            case "Multiply" if left.width <= WORD:
                return Bits.masked(left.bitwise("*", right).words, left.width)
            case "Equality" | "Inequality":
                comparison = "==" if operator == "Equality" else "!="
                return Bits.flag(f"{left.bitwise('^', right).any} {comparison} 0")
            case "LessThan" | "GreaterThan" | "GreaterThanEqual" | "LessThanEqual":
                if signed:
                    sign = Bits.constant(1 << left.width - 1, left.width)
                    left, right = left.bitwise("^", sign), right.bitwise("^", sign)
                swapped = operator in ("GreaterThan", "LessThanEqual")
                below = right.below(left) if swapped else left.below(right)
                return below.inverted() if operator.endswith("Equal") else below
            case "LogicalShiftLeft" | "ArithmeticShiftLeft":
                return self._shift(left, node.right, -1)
            case "ArithmeticShiftRight" if signed:
                signs = self._repeat(left.window(left.width - 1, 1), left.width)
                return self._shift(left.bitwise("^", signs), node.right, 1).bitwise("^", signs)
            case "LogicalShiftRight" | "ArithmeticShiftRight":
                return self._shift(left, node.right, 1)
        raise UnsupportedError(f"the expression `{node.syntax}`")

    def _add(self, left: Bits, right: Bits, carry_in: int) -> Bits:
        words, carry = [], str(carry_in)
        for a, b in zip(left.words, right.words, strict=True):
            [total] = self.held(Bits([f"({a} + {b} + {carry})"], WORD)).words
            words.append(total)
            carry = f"((({a} & {b}) | (({a} | {b}) & ~{total})) >> {WORD - 1})"
        return Bits.masked(words, left.width)

    def _subtract(self, left: Bits, right: Bits) -> Bits:
        return self._add(left, right.inverted(), 1)

    def _shift(self, bits: Bits, amount: Node, direction: int) -> Bits:
        """Towards bit 0 if `direction` is 1, and away from it if -1."""
        if (places := constant(amount)) is not None:
            return bits.window(direction * places, bits.width)
        distance = self.held(self.of(amount))
        for stage in range(distance.width):
            bits = self.held(bits)
            shifted = bits.window(direction << stage, bits.width)
            bits = choose(distance.window(stage, 1).any, shifted, bits)
        return bits

    def _repeat(self, bits: Bits, count: int) -> Bits:
        bits = self.held(bits)
        if bits.width == 1:
            return choose(bits.any, Bits.constant(-1, count), Bits.constant(0, count))
        return concatenate([bits] * count)

    def _resize(self, bits: Bits, width: int, *, signed: bool) -> Bits:
        if not signed or width <= bits.width:
            return bits.window(0, width)
        return concatenate([bits, self._repeat(bits.window(bits.width - 1, 1), width - bits.width)])
