"""Clocked systems as z3 terms, and claims about them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import z3

#: A z3 bit-vector or Boolean.
Term: TypeAlias = Any


def high(wire: Term) -> Term:
    return wire == 1


def bit(condition: Term) -> Term:
    return z3.If(condition, z3.BitVecVal(1, 1), z3.BitVecVal(0, 1))


def substitute(terms: Sequence[Term], pairs: Iterable[tuple[Term, Term]]) -> list[Term]:
    """Each term with all the replacements made at once, in one pass over what they share."""
    if not terms:
        return []
    bundle = z3.Function("bundle", *(term.sort() for term in terms), z3.BoolSort())
    return list(z3.substitute(bundle(*terms), *pairs).children())


@dataclass
class Register:
    value: Term
    initial: int
    next: Term


@dataclass
class System:
    """Registers on one clock. Each input, and each register's `value`, is a variable of its name.

    `outputs` and the inner `wires` are terms over those variables.
    """

    inputs: dict[str, Term] = field(default_factory=dict)
    registers: dict[str, Register] = field(default_factory=dict)
    outputs: dict[str, Term] = field(default_factory=dict)
    wires: dict[str, Term] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Term:
        if name in self.registers:
            return self.registers[name].value
        for signals in (self.inputs, self.outputs, self.wires):
            if name in signals:
                return signals[name]
        raise MissingSignalError(f"The design has no signal named {name}.")

    def copy(self) -> "System":
        return System(dict(self.inputs), dict(self.registers), dict(self.outputs), self.wires)

    def watch(self, name: str, bits: int, update: Callable[[Term], Term]) -> Term:
        """Add a register that only observes, is zero after `rst`, and is otherwise updated so."""
        value = z3.BitVec(f"watch.{name}", bits)
        after = z3.If(high(self["rst"]), z3.BitVecVal(0, bits), update(value))
        self.registers[f"watch.{name}"] = Register(value, 0, after)
        return value

    def previous(self, name: str, term: Term) -> Term:
        """What `term` was a cycle ago; zero or false after `rst`."""
        if z3.is_bool(term):
            return high(self.watch(name, 1, lambda _: bit(term)))
        return self.watch(name, term.size(), lambda _: term)

    def cone(self, roots: Iterable[Term]) -> set[str]:
        """The inputs and registers that can affect `roots`, now or in any later cycle."""
        names: set[str] = set()
        seen: set[int] = set()
        pending = list(roots)
        while pending:
            term = pending.pop()
            if term.get_id() in seen:
                continue
            seen.add(term.get_id())
            pending += term.children()
            if z3.is_const(term) and term.decl().kind() == z3.Z3_OP_UNINTERPRETED:
                name = term.decl().name()
                names.add(name)
                if name in self.registers:
                    pending.append(self.registers[name].next)
        return names


class MissingSignalError(LookupError):
    """A property names a signal that the design lacks."""


@dataclass(frozen=True)
class Lemma:
    """`term` equals `simpler`, whatever values the `opaque` terms inside them have."""

    term: Term
    simpler: Term
    opaque: Sequence[Term] = ()


@dataclass(frozen=True)
class Property:
    """In every cycle from power-on, while `assume` has held, every claim holds."""

    system: System
    claims: Mapping[str, Term]
    assume: Sequence[Term] = ()
    #: Events that some run under the assumptions must show, or the claims say nothing.
    covers: Mapping[str, Term] = field(default_factory=dict)
    #: True in every reachable state. It is proved along with the claims, never assumed.
    invariant: Sequence[Term] = ()
    #: Whether claims look a cycle back, so that induction must span two cycles.
    looks_back: bool = False
    #: Conditions that split the induction step. That they leave no case out is proved too.
    cases: Sequence[Term] = ()
    #: For a system with no registers. Each is proved, then rewrites later ones and the claims.
    lemmas: Sequence[Lemma] = ()
    #: How many cycles a run may need to show the covers, if that is unusually many.
    span: int = 0
    #: For each cycle, inputs that should show the covers soonest. They are tried first.
    witness: Callable[[int], Mapping[str, int]] = lambda _: {}
    #: Instances of the equations that define the uninterpreted functions.
    definitions: Sequence[Term] = ()
    #: For runs: each uninterpreted function that the claims call, and its body over `z3.Var`s.
    functions: Sequence[tuple[Any, Term]] = ()
