"""An invariant found by listing every state that the control logic can reach."""

from collections.abc import Sequence
from itertools import product

import z3

from speckbox_proofs.prover.btor import UnsupportedError
from speckbox_proofs.prover.evaluate import evaluator
from speckbox_proofs.prover.system import System, Term, bit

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
    sorts, widths = [value.sort() for value in inputs], [1, *(value.size() for value in values)]
    step = z3.Concat(bit(z3.And(*assume, *claims)), *(register.next for register in registers))
    # One term for each thing that the inputs can do, so that a state needs one evaluation.
    choices = product(*(range(2 ** value.size()) for value in inputs))
    pairs = (zip(inputs, map(z3.BitVecVal, choice, sorts), strict=True) for choice in choices)
    steps = (z3.simplify(z3.substitute(step, *each)) for each in pairs)
    run = evaluator(values, list({each.get_id(): each for each in steps}.values()))
    pending = [tuple(register.initial for register in registers)]
    states = set(pending)
    while pending:
        results = (_split(result, widths) for result in set(run(*pending.pop())))
        fresh = {result[1:] for result in results if result[0]} - states
        states |= fresh
        pending += fresh
        if len(states) > _MOST_STATES:
            raise UnsupportedError(f"The control logic has over {_MOST_STATES:,} states.")
    return _one_of(values, frozenset(states), {})


def _split(number: int, widths: Sequence[int]) -> tuple[int, ...]:
    """Into fields of these widths, highest first."""
    fields = []
    for width in reversed(widths):
        number, field = divmod(number, 1 << width)
        fields.append(field)
    return tuple(reversed(fields))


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
