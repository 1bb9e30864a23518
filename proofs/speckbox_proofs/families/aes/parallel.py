"""The parallel core. Lemmas take the S-boxes one at a time, and the XORs apart from them."""

from functools import partial

import z3

from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_proofs.families.aes.schedule import Stepped, key_steps
from speckbox_proofs.families.aes.specification import (
    Aes,
    bytes_of,
    joined,
    round_key,
    shift_rows,
    sub_bytes,
)
from speckbox_proofs.properties.logic import equal, variable_like, when
from speckbox_proofs.prover.system import Lemma, Property, System, Term

_BOXES = [f"round.sbox{n}_result" for n in range(16)]
_KEY_BOXES = [f"key_sbox{n}_result" for n in range(4)]


def round_function(system: System, core: NarrowCore) -> Property:
    """The output too, as the last round key is added there.

    A core that only encrypts holds its block with the round key already added.
    """
    statement = Aes(core.spec.block_bits, core.spec.key_bits)
    wires = "next_state", "next_schedule", "source_data", *_BOXES
    after, next_key, output, *boxes = _wires(system, core, {"inverse": 0}, *wires)
    key_boxes = _wires(system, core, {"inverse": 0}, *_KEY_BOXES)
    block, key = system["state"], system["schedule"]
    if not core.decrypts:
        block, after = block ^ round_key(key), after ^ round_key(next_key)
    got = z3.Concat(after, output)
    wanted = z3.Concat(statement.round(block, key, system["index"]), statement.output(block, key))
    stated = sub_bytes(block ^ round_key(key))
    lemmas = [*map(Lemma, boxes, stated), Lemma(got, wanted, [*stated, *key_boxes])]
    return equal(system, "the round is the specification's", got, wanted, lemmas=lemmas)


def inverse_round(system: System, core: NarrowCore) -> Property:
    """From a round's result with the next key added, back to its block with its own key added."""
    after, *boxes = _wires(system, core, {"inverse": 0}, "next_state", *_BOXES)
    key = variable_like(system["schedule"], "next_key")
    later = {"state": after ^ round_key(key), "schedule": key}
    later |= {"inverse": 1, "index": system["index"] + 1}
    undone, unmixed = _wires(system, core, later, "next_state", "round.unmixed")
    wanted = system["state"] ^ round_key(system["schedule"])
    lemmas = [
        Lemma(unmixed, joined(shift_rows(boxes)), boxes),
        *map(Lemma, bytes_of(undone), bytes_of(wanted)),
    ]
    claim = "the inverse round undoes the round"
    return equal(system, claim, joined(bytes_of(undone)), wanted, extra=[key], lemmas=lemmas)


def key_step(system: System, core: NarrowCore) -> Property:
    return key_steps(system, core.spec, partial(_stepped, system, core), inverse=False)


def inverse_key_step(system: System, core: NarrowCore) -> Property:
    return key_steps(system, core.spec, partial(_stepped, system, core), inverse=True)


def _stepped(system: System, core: NarrowCore, values: dict[str, Term]) -> Stepped:
    wires = "next_schedule", "key_schedule_to_sboxes", *_KEY_BOXES
    schedule, given, *boxes = _wires(system, core, values, *wires)
    return Stepped(schedule, given, boxes)


def _wires(system: System, core: NarrowCore, values: dict[str, Term], *wires: str) -> list[Term]:
    values = {name: value for name, value in values.items() if core.decrypts or name != "inverse"}
    return when(system, values, [system[name] for name in wires])
