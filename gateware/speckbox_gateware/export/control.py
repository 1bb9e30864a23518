"""A core's control logic alone, in Migen's simulator: a whole serial core would take minutes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from graphlib import TopologicalSorter
from typing import Any, NamedTuple

from migen import Case, If, Module, Signal
from migen.fhdl.tools import flat_iteration, list_inputs, list_targets, lower_basics
from migen.sim.core import Evaluator


class _Logic(NamedTuple):
    signal: Signal
    body: list[Any]
    #: Migen's numbers for the signals that it depends on, its own included.
    reads: set[int]


class ControlLogic:
    """The logic that can reach `watched`, run from reset. The module cannot be used again."""

    def __init__(self, module: Module, watched: Sequence[Signal]) -> None:
        fragment = lower_basics(module.get_fragment())
        wires, registers = _drivers(fragment.comb), _drivers(fragment.sync["sys"])
        kept: dict[Signal, _Logic] = {}
        pending = list(watched)
        while pending:
            if (signal := pending.pop()) not in kept:
                default = [signal.eq(signal.reset)] if wires[signal] else []
                body = [*default, *_assigning(signal, wires[signal] + registers[signal])]
                pending += (reads := list_inputs(body))
                kept[signal] = _Logic(signal, body, {each.duid for each in (signal, *reads)})
        graph = {wire: list_inputs(kept[wire].body) for wire in kept if wires[wire]}
        order = TopologicalSorter(graph).static_order()
        self._wires = [kept[signal] for signal in order if wires[signal]]
        self._registers = [kept[signal] for signal in kept if registers[signal]]
        self._watched = watched
        self._migen = Evaluator(fragment.clock_domains, {})
        self._changed = {signal.duid for signal in kept}

    def set(self, inputs: Mapping[Signal, int]) -> None:
        """Hold these inputs at these values, from the next cycle on."""
        for signal, value in inputs.items():
            self._migen.assign(signal, value)
        self._changed |= self._migen.commit_set()

    def cycle(self) -> list[int]:
        """Read the watched signals, then give a clock edge. Logic runs only if its inputs moved."""
        for wire in self._wires:
            if not self._changed.isdisjoint(wire.reads):
                self.set({wire.signal: self._result(wire)})
        seen = list(map(self._migen.eval, self._watched))
        due = [each for each in self._registers if not self._changed.isdisjoint(each.reads)]
        self._changed = set()
        self.set({register.signal: self._result(register) for register in due})
        return seen

    def _result(self, logic: _Logic) -> int:
        self._migen.execute(logic.body)
        value = self._migen.eval(logic.signal, postcommit=True)
        # An assignment to a `Cat` also reaches other signals, whose own logic has the last word.
        self._migen.modifications.clear()
        return int(value)


def _drivers(statements: Any) -> defaultdict[Signal, list[Any]]:
    """For each signal, the statements that may assign to it, in order."""
    drivers = defaultdict(list)
    for statement in flat_iteration(statements):
        for signal in list_targets(statement):
            drivers[signal].append(statement)
    return drivers


def _assigning(signal: Signal, statements: Any) -> Iterator[Any]:
    """The statements with all left out that does not assign to `signal`."""
    for node in flat_iteration(statements):
        if signal not in list_targets(node):
            continue
        if isinstance(node, If):
            yield If(node.cond, *_assigning(signal, node.t)).Else(*_assigning(signal, node.f))
        elif isinstance(node, Case):
            yield Case(node.test, {k: list(_assigning(signal, v)) for k, v in node.cases.items()})
        else:
            yield node
