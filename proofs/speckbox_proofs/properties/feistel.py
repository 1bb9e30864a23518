"""The rounds and key steps of Simon and Simeck: what the registers hold one step later.

A step is one clock in a parallel core, and a clock for each bit of a word in a serial one. The
core's `step` counts m steps of loading first, so it is m + i in round i.
"""

from collections.abc import Mapping

import z3

from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_proofs.engine.system import Property, System, Term
from speckbox_proofs.properties.logic import equal, variable_like, when
from speckbox_proofs.specifications import statement_of


def round_function(design: System, core: NarrowCore) -> Property:
    i = design["step"] - _key_words(core)
    wanted = statement_of(core.spec).round(design["state"], design["schedule"], i)
    got = _after_step(design, core, {"winding": 0})["state"]
    return equal(design, "the round is the specification's", got, wanted)


def key_step(design: System, core: NarrowCore) -> Property:
    statement, i = statement_of(core.spec), design["step"] - _key_words(core)
    got, wanted = _after_step(design, core, {})["schedule"], statement.step(design["schedule"], i)
    claim = "the key step is the specification's"
    return equal(design, claim, got, wanted, assume=[_makes_a_round_key(design, core)])


def inverse_round(design: System, core: NarrowCore) -> Property:
    """Going backwards, the round key is the schedule's highest word."""
    bits, schedule = core.spec.word_bits, design["schedule"]
    others = z3.BitVec("other_words", schedule.size() - bits)
    later = {
        "state": _after_step(design, core, {"winding": 0})["state"],
        "schedule": z3.Concat(z3.Extract(bits - 1, 0, schedule), others),
        "step": (step := variable_like(design["step"], "later_step")),
    }
    undone = _after_step(design, core, {**later, "winding": 0, "undoing": 1})["state"]
    claim = "the inverse round undoes the round"
    return equal(design, claim, undone, design["state"], extra=[others, step])


def inverse_key_step(design: System, core: NarrowCore) -> Property:
    """The last key step is at `step` T - 1, and is undone at T; and so on outwards."""
    later = {
        "schedule": _after_step(design, core, {})["schedule"],
        "step": 2 * core.spec.rounds - 1 - design["step"],
    }
    undone = _after_step(design, core, {**later, "winding": 0, "undoing": 1})["schedule"]
    claim = "the inverse key step undoes the key step"
    return equal(
        design, claim, undone, design["schedule"], assume=[_makes_a_round_key(design, core)]
    )


def _key_words(core: NarrowCore) -> int:
    return core.spec.key_bits // core.spec.word_bits


def _makes_a_round_key(design: System, core: NarrowCore) -> Term:
    """The last m rounds step the schedule too, but to words that no round uses."""
    step = design["step"]
    return z3.And(z3.UGE(step, _key_words(core)), z3.ULT(step, statement_of(core.spec).rounds))


def _after_step(design: System, core: NarrowCore, start: Mapping[str, Term]) -> dict[str, Term]:
    """Every register after one step between loading and unloading, by default a forward one."""
    working = {"busy": 1, "unloading": 0, "last_word": 0, "undoing": 0, "position": 0, **start}
    now = {name: value for name, value in working.items() if name in design.registers}
    nexts = when(design, {"rst": 0}, [register.next for register in design.registers.values()])
    for _ in range(core.spec.word_bits // len(core.sink.block)):
        now = dict(zip(design.registers, when(design, now, nexts), strict=True))
    return now
