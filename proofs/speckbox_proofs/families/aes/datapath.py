"""AES's round and key step. Lemmas take the S-boxes one at a time, and the XORs apart from them."""

import z3

from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_proofs.families.aes.specification import Aes, bytes_of
from speckbox_proofs.properties.logic import equal, variable_like, when
from speckbox_proofs.prover.system import Lemma, Property, System, Term

_STATEMENT = Aes(128, 128)
_BOXES = [f"boxed{n}" for n in range(16)]
_STEP_BOXES = [f"step_boxed{n}" for n in range(4)]


def round_function(system: System, core: NarrowCore) -> Property:
    """The output too, as the last round key is added there.

    A core that only encrypts holds its block with the round key already added.
    """
    wires = "next_state", "next_schedule", "source_data", *_BOXES
    after, next_key, output, *boxes = _forwards(system, core, *wires)
    block, key = system["state"], system["schedule"]
    if not core.decrypts:
        block, after = block ^ key, after ^ next_key
    got = z3.Concat(after, output)
    wanted = z3.Concat(_STATEMENT.round(block, key, system["index"]), _STATEMENT.output(block, key))
    stated = _STATEMENT.sub_bytes(block, key)
    lemmas = [*map(Lemma, boxes, stated), Lemma(got, wanted, [*stated, next_key])]
    return equal(system, "the round is the specification's", got, wanted, lemmas=lemmas)


def key_step(system: System, core: NarrowCore) -> Property:
    got, *boxes = _forwards(system, core, "next_schedule", *_STEP_BOXES)
    wanted = _STATEMENT.step(system["schedule"], system["index"])
    stated = _STATEMENT.sub_word(system["schedule"])
    lemmas = [*map(Lemma, boxes, stated), Lemma(got, wanted, stated)]
    claim = "the key step is the specification's"
    return equal(system, claim, got, wanted, assume=[_in_a_round(system)], lemmas=lemmas)


def inverse_round(system: System, core: NarrowCore) -> Property:
    """From a round's result with the next key added, back to its block with its own key added."""
    after, *boxes = _forwards(system, core, "next_state", *_BOXES)
    key = variable_like(system["schedule"], "next_key")
    later = {"state": after ^ key, "schedule": key}
    undone, *unmixed = _backwards(system, later, "next_state", *(f"back{n}" for n in range(16)))
    wanted = system["state"] ^ system["schedule"]
    lemmas = [
        # ShiftRows brings byte 5n to place n.
        *(Lemma(byte, boxes[5 * n % 16], boxes) for n, byte in enumerate(unmixed)),
        *map(Lemma, bytes_of(undone), bytes_of(wanted)),
    ]
    got = z3.Concat(bytes_of(undone)[::-1])
    claim = "the inverse round undoes the round"
    return equal(system, claim, got, wanted, extra=[key], lemmas=lemmas)


def inverse_key_step(system: System, core: NarrowCore) -> Property:
    after, *boxes = _forwards(system, core, "next_schedule", *_STEP_BOXES)
    undone, *again = _backwards(system, {"schedule": after}, "next_schedule", *_STEP_BOXES)
    wanted = system["schedule"]
    lemmas = [*map(Lemma, again, boxes), Lemma(undone, wanted, boxes)]
    claim = "the inverse key step undoes the key step"
    return equal(system, claim, undone, wanted, assume=[_in_a_round(system)], lemmas=lemmas)


def _in_a_round(system: System) -> Term:
    return z3.ULT(system["index"], _STATEMENT.rounds)


def _forwards(system: System, core: NarrowCore, *wires: str) -> list[Term]:
    return when(system, {"inverse": 0} if core.decrypts else {}, [system[name] for name in wires])


def _backwards(system: System, values: dict[str, Term], *wires: str) -> list[Term]:
    """The wires while undoing the round that `index` is at."""
    values = {**values, "inverse": 1, "index": system["index"] + 1}
    return when(system, values, [system[name] for name in wires])
