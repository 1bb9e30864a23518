"""An invariant found by listing every state that the control logic can reach."""

from collections.abc import Sequence
from itertools import product

import z3

from speckbox_proofs.engine.btor import UnsupportedError
from speckbox_proofs.engine.evaluate import to_python
from speckbox_proofs.engine.system import System, Term

_MOST_INPUT_BITS = 10
_MOST_STATES = 20_000


def reachable(system: System, claims: Sequence[Term], assume: Sequence[Term]) -> Term:
    """A term that holds in just the reachable states of the registers that these terms depend on.

    The search stops at a state that breaks a claim, since counters may run away from there.
    """
    cone = system.cone([*claims, *assume])
    inputs = [value for name, value in system.inputs.items() if name in cone]
    registers = [register for name, register in system.registers.items() if name in cone]
    if sum(value.size() for value in inputs) > _MOST_INPUT_BITS:
        raise UnsupportedError("The handshakes depend on data, so their states cannot be listed.")

    values = [register.value for register in registers]
    run = to_python(
        [*values, *inputs], [z3.And(*assume, *claims), *(register.next for register in registers)]
    )
    choices = list(product(*(range(2 ** value.size()) for value in inputs)))
    pending = [tuple(register.initial for register in registers)]
    states = set(pending)
    while pending:
        state = pending.pop()
        results = {run(*state, *choice) for choice in choices}
        fresh = {result[1:] for result in results if result[0]} - states
        states |= fresh
        pending += fresh
        if len(states) > _MOST_STATES:
            raise UnsupportedError(f"The control logic has over {_MOST_STATES:,} states.")
    return _one_of(values, frozenset(states), {})


def _one_of(
    values: Sequence[Term],
    states: frozenset[tuple[int, ...]],
    known: dict[frozenset[tuple[int, ...]], Term],
) -> Term:
    """The states as a decision diagram, which a solver takes far faster than a list."""
    if not values:
        return z3.BoolVal(True)
    if states not in known:
        tails: dict[int, set[tuple[int, ...]]] = {}
        for state in sorted(states):
            tails.setdefault(state[0], set()).add(state[1:])
        known[states] = z3.Or(
            [
                z3.And(values[0] == head, _one_of(values[1:], frozenset(rest), known))
                for head, rest in tails.items()
            ]
        )
    return known[states]
