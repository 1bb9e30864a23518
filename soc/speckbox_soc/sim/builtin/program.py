"""A design as the C++ behind the harness's `dut.h`."""

from collections.abc import Iterable, Iterator, Sequence

from pyslang import ast

from speckbox_soc.sim.builtin import UnsupportedError
from speckbox_soc.sim.builtin.bits import ZERO, Bits, choose, word_count
from speckbox_soc.sim.builtin.design import (
    Assignment,
    Design,
    Node,
    Statement,
    required_constant,
)
from speckbox_soc.sim.builtin.expressions import Expressions

_INPUTS = ("rst", "rx")
_OUTPUTS = ("tx", "busy", "working")


def write_program(design: Design) -> str:
    return "\n".join(_Program(design).lines) + "\n"


class _Program:
    """`tick` reads the registers from a copy, `old`, and writes them in place.

    Other signals are its local variables, so the registers and memories are the whole state.
    """

    def __init__(self, design: Design) -> None:
        self.lines = ['#include "dut.h"']
        self._design = design
        self._expressions = Expressions(self.lines, self._read)
        clocked = {target for statement in design.clocked for target in statement.targets}
        self._registers = sorted(name for name in clocked if not design.variables[name].depth)
        self._memories = [name for name, variable in design.variables.items() if variable.depth]
        #: Each write to a memory waits here until all reads of the same edge are done.
        self._late_writes: list[str] = []
        self._declare_state()
        self._write_tick()

    def _declare_state(self) -> None:
        variables = self._design.variables
        self.lines.append("static struct Registers {")
        for name in self._registers:
            words = self._initial_words(name)
            self.lines.append(f"uint64_t v_{name}[{len(words)}] = {{{', '.join(words)}}};")
        self.lines.append("} now, old;")
        for name in self._memories:
            size = f"[{variables[name].depth}][{word_count(variables[name].width)}]"
            self.lines.append(
                f"static uint64_t v_{name}{size} = {{{', '.join(self._initial_words(name))}}};"
            )
        self.lines.append("const Item items[] = {")
        for name in (*self._registers, *self._memories):
            variable = variables[name]
            place = f"v_{name}" if variable.depth else f"now.v_{name}"
            self.lines.append(f'{{"{name}", {place}, {variable.width}, {variable.depth or 1}}},')
        self.lines.append("{}};")

    def _initial_words(self, name: str) -> list[str]:
        variable = self._design.variables[name]
        values = variable.initial or [0]
        return [word for value in values for word in Bits.constant(value, variable.width).words]

    def _write_tick(self) -> None:
        self.lines += ["static inline void edge(const Pins &pins) {"]
        self._settle(self._reads(self._design.clocked))
        before_edge = len(self.lines)
        self.lines.append("")
        self._run(self._design.clocked)
        self.lines[before_edge] = "".join(
            f"uint64_t *place{n} = nullptr, value{n} = 0;" for n in range(len(self._late_writes))
        )
        self.lines += [
            *self._late_writes,
            "old = now;",
            "}",
            "void tick(Pins &pins) {",
            "edge(pins);",
        ]
        self._settle(_OUTPUTS)
        self.lines += [*(f"pins.{name} = {self._read(name, None).any};" for name in _OUTPUTS), "}"]

    def _reads(self, statements: Sequence[Statement], target: str | None = None) -> Iterator[str]:
        """What `statements` read, or those of them that bear on `target`."""
        for statement in statements:
            if not target or target in statement.targets:
                yield from sorted(statement.reads)
                if not isinstance(statement, Assignment):
                    for _, body in statement.arms:
                        yield from self._reads(body, target)

    def _settle(self, wanted: Iterable[str]) -> None:
        """Compute the `wanted` signals, each after those that it reads.

        A signal may read itself, as when one of its bits follows another. Then all is computed
        again until no such signal changes.
        """
        drivers, done, looped = self._design.drivers, dict[str, bool](), set()
        order = []

        def visit(name: str) -> None:
            if name in drivers and name not in done:
                done[name] = False
                for read in self._reads(drivers[name], name):
                    visit(read)
                done[name] = True
                order.append(name)
            elif done.get(name) is False:
                looped.add(name)

        for name in wanted:
            visit(name)
        self.lines += [f"uint64_t {word} = 0;" for n in order for word in self._read(n, None).words]
        self.lines.append("for (bool again = true; again;) { again = false;")
        for name in order:
            words = self._read(name, None).words
            self.lines.append(f"{{ uint64_t next[{len(words)}] = {{}};")
            self._run(drivers[name], name)
            for index, word in enumerate(words):
                if name in looped:
                    self.lines.append(f"again |= {word} != next[{index}];")
                self.lines.append(f"{word} = next[{index}];")
            self.lines.append("}")
        self.lines.append("}")

    def _read(self, name: str, index: str | None) -> Bits:
        variable = self._design.variables[name]
        width, words = variable.width, range(word_count(variable.width))
        if index:
            entry = Bits([f"v_{name}[{index}][{word}]" for word in words], width)
            return choose(f"{index} < {variable.depth}", entry, Bits.constant(0, width))
        if name in _INPUTS:
            return Bits([f"uint64_t(pins.{name})"], width)
        if name in self._design.drivers:
            return Bits([f"w{word}_{name}" for word in words], width)
        if name in self._registers:
            return Bits([f"old.v_{name}[{word}]" for word in words], width)
        return Bits(self._initial_words(name), width)

    def _run(self, statements: Sequence[Statement], target: str | None = None) -> None:
        """The clocked `statements`; or what they do to `target`, which goes to `next`."""
        for statement in statements:
            if target and target not in statement.targets:
                continue
            if isinstance(statement, Assignment):
                self._assign(statement.left, self._expressions.of(statement.right), target)
                continue
            self.lines.append(f"switch ({self._expressions.of(statement.selector).any}) {{")
            for values, body in statement.arms:
                labels = "".join(f"case {value}ull: " for value in values) or "default: "
                self.lines.append(labels + "{")
                self._run(body, target)
                self.lines.append("break; }")
            self.lines.append("}")

    def _assign(self, left: Node, value: Bits, target: str | None) -> None:
        match left:
            case ast.ConcatenationExpression():
                value, low = self._expressions.held(value), 0
                for part in reversed(left.operands):
                    self._assign(part, value.window(low, part.type.bitWidth), target)
                    low += part.type.bitWidth
            case ast.NamedValueExpression():
                self._store(left.symbol.name, 0, value, target)
            case ast.ElementSelectExpression(value=ast.NamedValueExpression(symbol=symbol)):
                if symbol.name in self._memories:
                    self._write_memory(symbol.name, left.selector, value)
                else:
                    self._store(symbol.name, required_constant(left.selector), value, target)
            case ast.RangeSelectExpression(
                value=ast.NamedValueExpression(symbol=symbol),
                selectionKind=ast.RangeSelectionKind.Simple,
            ):
                self._store(symbol.name, required_constant(left.right), value, target)
            case _:
                raise UnsupportedError(f"an assignment to `{left.syntax}`")

    def _store(self, name: str, low: int, value: Bits, target: str | None) -> None:
        if target and name != target:
            return
        width = self._design.variables[name].width
        touched = ((1 << value.width) - 1) << low
        masks = (Bits.constant(mask, width).words for mask in (touched, ~touched))
        words = zip(value.window(-low, width).words, *masks, strict=True)
        for index, (word, changed, kept) in enumerate(words):
            place = f"next[{index}]" if target else f"now.v_{name}[{index}]"
            if changed != ZERO:
                rest = "" if kept == ZERO else f" | ({place} & {kept})"
                self.lines.append(f"{place} = {word}{rest};")

    def _write_memory(self, name: str, selector: Node, value: Bits) -> None:
        index = self._expressions.held(self._expressions.of(selector)).any
        for number, word in enumerate(value.words):
            n = len(self._late_writes)
            self.lines.append(
                f"if ({index} < {self._design.variables[name].depth}) "
                f"place{n} = &v_{name}[{index}][{number}], value{n} = {word};"
            )
            self._late_writes.append(f"if (place{n}) *place{n} = value{n};")
