"""Runs from power-on: witnesses that assumptions allow something, and counterexamples."""

import random
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import z3

from speckbox_proofs.prover.evaluate import evaluator
from speckbox_proofs.prover.solver import UndecidedError, number, satisfy
from speckbox_proofs.prover.system import Property, Term, substitute

_WITNESS_RUNS = 500
_RUNS = 60
_CYCLES = 250
#: How many times a run is reset, on average.
_RESETS = 1.25
_DRAWS = 200
_SEARCH_SECONDS = 60


@dataclass(frozen=True)
class Cycle:
    ports: dict[str, int]
    broken: list[str]
    covered: list[str]


class Runner:
    """Runs a property's system on numbers. Every run keeps to the assumptions."""

    def __init__(self, subject: Property) -> None:
        self._subject = subject
        system = subject.system
        registers = system.registers.values()
        self._initial = tuple(register.initial for register in registers)
        claims = (z3.substitute_funs(each, *subject.functions) for each in subject.claims.values())
        self._step = evaluator(
            [*(register.value for register in registers), *system.inputs.values()],
            [
                z3.And(*subject.assume),
                *system.outputs.values(),
                *claims,
                *subject.covers.values(),
                *(register.next for register in registers),
            ],
        )

    def counterexample(self, hints: Sequence[int]) -> list[Cycle] | None:
        """A run that ends by breaking a claim. `hints` are values worth trying as inputs."""
        system = self._subject.system
        if hints and not system.registers and (direct := _until_broken(self._replay([hints]))):
            return direct
        found = None
        for seed in range(_RUNS):
            shorter = islice(self.random_run(seed, hints), found and len(found) - 1)
            found = _until_broken(shorter) or found
        # A model could give an uninterpreted function any meaning, and so be no real run.
        if found or self._subject.functions:
            return found
        return _until_broken(self._replay(_bounded_search(self._subject)))

    def _cycle(
        self, state: tuple[int, ...], inputs: Sequence[int]
    ) -> tuple[Cycle, tuple[int, ...]] | None:
        subject = self._subject
        results = iter(self._step(*state, *inputs))
        if not next(results):
            return None
        ports = dict(zip(subject.system.inputs, inputs, strict=True))
        ports |= {name: next(results) for name in subject.system.outputs}
        broken = [name for name in subject.claims if not next(results)]
        covered = [name for name in subject.covers if next(results)]
        return Cycle(ports, broken, covered), tuple(results)

    def _replay(self, run: Iterable[Sequence[int]]) -> Iterator[Cycle]:
        state = self._initial
        for inputs in run:
            if not (step := self._cycle(state, inputs)):
                return
            cycle, state = step
            yield cycle

    def random_run(self, seed: int, hints: Sequence[int] = ()) -> Iterator[Cycle]:
        """Seed 0 is never reset, and follows the property's witness as far as that goes."""
        chance = random.Random(seed)
        wires = self._subject.system.inputs
        widths: dict[str, int] = {name: wire.size() for name, wire in wires.items()}
        cycles = max(_CYCLES, self._subject.span)
        # Long stretches of one value are what fill a pipeline, or let a key be prepared.
        odds = {name: chance.choice((0.01, 0.5, 0.99)) if seed else 0.5 for name in widths}
        odds["rst"] = _RESETS / cycles if seed else 0

        def draw(name: str) -> int:
            if name in given:
                return int(given[name])
            if widths[name] == 1:
                return int(chance.random() < odds[name])
            if chance.random() < 0.75:
                return chance.getrandbits(widths[name])
            return chance.choice([0, -1, *hints]) % (1 << widths[name])

        state, inputs = self._initial, [0] * len(widths)
        for at in range(cycles if state else 1):
            given = {} if seed else self._subject.witness(at)
            for attempt in range(_DRAWS):
                # Assumptions mostly ask an input to stay, so later attempts change fewer.
                tried = [
                    draw(name) if chance.random() * (1 + attempt) < 1 else old
                    for name, old in zip(widths, inputs, strict=True)
                ]
                if step := self._cycle(state, tried):
                    break
            else:
                return
            (cycle, state), inputs = step, tried
            yield cycle


def uncovered(subject: Property) -> list[str]:
    """The covers that no run showed."""
    system = replace(subject.system, outputs={})
    runner, left = Runner(replace(subject, system=system, claims={})), list(subject.covers)
    for seed in range(_WITNESS_RUNS):
        for cycle in runner.random_run(seed):
            if not (left := [name for name in left if name not in cycle.covered]):
                return []
    return left


def _until_broken(run: Iterable[Cycle]) -> list[Cycle] | None:
    cycles = []
    for cycle in run:
        cycles.append(cycle)
        if cycle.broken:
            return cycles
    return None


def _bounded_search(subject: Property) -> list[list[int]]:
    """The inputs of a shortest run that breaks a claim; none if time runs out first."""
    deadline = time.monotonic() + _SEARCH_SECONDS
    system = subject.system
    registers = list(system.registers.values())
    variables = [*(register.value for register in registers), *system.inputs.values()]
    terms = [
        z3.And(*subject.assume),
        z3.And(*subject.claims.values()),
        *(register.next for register in registers),
    ]
    state = [z3.BitVecVal(register.initial, register.value.size()) for register in registers]
    run: list[list[Term]] = []
    assumed = []
    for at in range(_CYCLES if registers else 1):
        run.append([z3.BitVec(f"{name}@{at}", wire.size()) for name, wire in system.inputs.items()])
        allowed, holds, *state = substitute(terms, zip(variables, state + run[-1], strict=True))
        assumed.append(allowed)
        try:
            model = satisfy([*assumed, z3.Not(holds)], deadline - time.monotonic())
        except UndecidedError:
            break
        if model is not None:
            return [[number(model, value) for value in inputs] for inputs in run]
    return []
