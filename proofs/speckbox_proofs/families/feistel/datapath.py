"""The rounds and key steps of Simon and Simeck: what the registers hold one step later.

A step is one clock in a parallel core, and a clock for each bit of a word in a serial one. The
core's `step` counts m steps of loading first, so it is m + i in round i.
"""

from collections.abc import Mapping

import z3

from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_proofs.families.feistel.specification import Simeck, Simon
from speckbox_proofs.properties.logic import equal, variable_like, when
from speckbox_proofs.prover.system import Property, System, Term


def round_function(system: System, core: NarrowCore) -> Property:
    i = system["step"] - core.spec.key_words
    wanted = _stated(core).round(system["state"], system["schedule"], i)
    got = _after_step(system, core, {"winding": 0})["state"]
    return equal(system, "the round is the specification's", got, wanted)


def key_step(system: System, core: NarrowCore) -> Property:
    statement, i = _stated(core), system["step"] - core.spec.key_words
    got, wanted = _after_step(system, core, {})["schedule"], statement.step(system["schedule"], i)
    claim = "the key step is the specification's"
    return equal(system, claim, got, wanted, assume=[_makes_a_round_key(system, core)])


def inverse_round(system: System, core: NarrowCore) -> Property:
    """Going backwards, the round key is the schedule's highest word."""
    bits, schedule = core.spec.word_bits, system["schedule"]
    others = z3.BitVec("other_words", schedule.size() - bits)
    later = {
        "state": _after_step(system, core, {"winding": 0})["state"],
        "schedule": z3.Concat(z3.Extract(bits - 1, 0, schedule), others),
        "step": (step := variable_like(system["step"], "later_step")),
    }
    undone = _after_step(system, core, {**later, "winding": 0, "undoing": 1})["state"]
    claim = "the inverse round undoes the round"
    return equal(system, claim, undone, system["state"], extra=[others, step])


def inverse_key_step(system: System, core: NarrowCore) -> Property:
    """The last key step is at `step` T - 1, and is undone at T; and so on outwards."""
    later = {
        "schedule": _after_step(system, core, {})["schedule"],
        "step": 2 * core.spec.rounds - 1 - system["step"],
    }
    undone = _after_step(system, core, {**later, "winding": 0, "undoing": 1})["schedule"]
    claim = "the inverse key step undoes the key step"
    return equal(
        system, claim, undone, system["schedule"], assume=[_makes_a_round_key(system, core)]
    )


def _stated(core: NarrowCore) -> Simon | Simeck:
    spec = core.spec
    return (Simon if spec.family == "simon" else Simeck)(spec.block_bits, spec.key_bits)


def _makes_a_round_key(system: System, core: NarrowCore) -> Term:
    """The last m rounds step the schedule too, but to words that no round uses."""
    step = system["step"]
    return z3.And(z3.UGE(step, core.spec.key_words), z3.ULT(step, _stated(core).rounds))


def _after_step(system: System, core: NarrowCore, start: Mapping[str, Term]) -> dict[str, Term]:
    """Every register after one step between loading and unloading, by default a forward one."""
    working = {"busy": 1, "unloading": 0, "last_word": 0, "undoing": 0, "position": 0, **start}
    now = {name: value for name, value in working.items() if name in system.registers}
    nexts = when(system, {"rst": 0}, [register.next for register in system.registers.values()])
    for _ in range(core.spec.word_bits // len(core.sink.block)):
        now = dict(zip(system.registers, when(system, now, nexts), strict=True))
    return now
