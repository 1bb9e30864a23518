"""The compact core, over the five clocks of a round or the two of a key step, with no stall."""

from functools import partial

import z3

from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_proofs.families.aes.schedule import Stepped, key_steps
from speckbox_proofs.families.aes.specification import (
    Aes,
    bytes_of,
    joined,
    mix_columns,
    round_key,
    shift_rows,
    sub_bytes,
)
from speckbox_proofs.families.words import words
from speckbox_proofs.properties.logic import equal, when
from speckbox_proofs.prover.system import Lemma, Property, System, Term

#: The registers in one cycle, and `_WIRES`, by name.
Cycle = dict[str, Term]

_DATA = ("state", "schedule", "boxed", "index")
_WIRES = ("source_data", "address")


def round_function(system: System, core: NarrowCore) -> Property:
    """Between rounds, `state` has the round key added and its rows shifted."""
    statement, i = Aes(core.spec.block_bits, core.spec.key_bits), system["index"]
    keyed = z3.BitVec("keyed_block", 128)
    start = {"stepping": 1, "state": joined(shift_rows(bytes_of(keyed)))}
    _, *writing, after = _cycles(system, start, 5)
    key, stated = writing[0]["schedule"], sub_bytes(keyed)
    result = statement.diffused(stated, i) ^ round_key(key)
    last = i == statement.rounds - 1
    got = z3.If(last, _output(writing), after["state"])
    wanted = z3.If(last, result, joined(shift_rows(bytes_of(result))))
    columns = [joined(shift_rows(stated)[at : at + 4]) for at in range(0, 16, 4)]
    lemmas = [
        *(Lemma(cycle["boxed"], column) for cycle, column in zip(writing, columns, strict=True)),
        Lemma(got, wanted, [*stated, key, last]),
    ]
    claim = "the round is the specification's"
    return equal(system, claim, got, wanted, extra=[keyed], lemmas=lemmas)


def inverse_round(system: System, core: NarrowCore) -> Property:
    """From one round's SubBytes back to that of the round before; at index 1, to the plaintext."""
    key = _cycles(system, {"stepping": 1, "inverse": 1}, 1)[-1]["schedule"]
    earlier, first = z3.BitVec("earlier", 128), system["index"] == 1
    mixed = joined(mix_columns(shift_rows(bytes_of(earlier))))
    keyed = z3.If(first, earlier, mixed) ^ round_key(key)
    stated = sub_bytes(keyed)
    start = {"stepping": 1, "inverse": 1, "state": joined(stated)}
    _, *writing, after = _cycles(system, start, 5)
    got, columns = z3.If(first, _output(writing), after["state"]), words(keyed, 32)[::-1]
    lemmas = [
        *(Lemma(c["boxed"], column, [keyed]) for c, column in zip(writing, columns, strict=True)),
        Lemma(got, earlier, [*stated, key, first]),
    ]
    claim = "the inverse round undoes the round"
    return equal(system, claim, got, earlier, extra=[earlier], lemmas=lemmas)


def key_step(system: System, core: NarrowCore) -> Property:
    return key_steps(system, core.spec, partial(_stepped, system), inverse=False)


def inverse_key_step(system: System, core: NarrowCore) -> Property:
    return key_steps(system, core.spec, partial(_stepped, system), inverse=True)


def _stepped(system: System, values: Cycle) -> Stepped:
    """From `priming`, or else from the last column of a round."""
    priming = system["priming"]
    start = {"priming": priming, "writing": ~priming, "column": z3.RepeatBitVec(2, ~priming)}
    first, stepping, after = _cycles(system, start | values, 2)
    return Stepped(after["schedule"], first["address"], [stepping["boxed"]])


def _output(writing: list[Cycle]) -> Term:
    return joined([cycle["source_data"] for cycle in writing])


def _cycles(system: System, start: Cycle, clocks: int) -> list[Cycle]:
    """A cycle in which control registers are zero, but for those of `start`; and those after it."""
    names, inputs = list(system.registers), {"rst": 0, "source_ready": 1}
    terms = [*(system[wire] for wire in _WIRES), *(r.next for r in system.registers.values())]
    now = {name: start.get(name, system[name] if name in _DATA else 0) for name in names}
    cycles = []
    for _ in range(clocks + 1):
        values = dict(zip([*_WIRES, *names], when(system, now | inputs, terms), strict=True))
        cycles.append(now | {wire: values.pop(wire) for wire in _WIRES})
        now = {name: v if name in _DATA else z3.simplify(v) for name, v in values.items()}
    return cycles
