"""AES's key step at each index, however long a core takes over it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import z3

from speckbox_model.specs import CipherSpec
from speckbox_proofs.families.aes.specification import Aes, joined, sub_bytes
from speckbox_proofs.properties.logic import equal
from speckbox_proofs.prover.system import Lemma, Property, System, Term


class Stepped(NamedTuple):
    """What a core makes of a schedule, and the SubWord on the way."""

    schedule: Term
    to_sboxes: Term
    #: Whole, or a byte at a time.
    from_sboxes: Sequence[Term]


def key_steps(
    system: System, spec: CipherSpec, step: Callable[[dict[str, Term]], Stepped], *, inverse: bool
) -> Property:
    """`step` is given values for the registers `schedule`, `index` and `inverse`."""
    statement, schedule = Aes(spec.block_bits, spec.key_bits), system["schedule"]
    lemmas, got, wanted = [], [], []
    for i in range(statement.rounds):
        later, given = statement.expanded(schedule, i)
        start, end = (later, schedule) if inverse else (schedule, later)
        core = step({"schedule": start, "index": i + inverse, "inverse": int(inverse)})
        stated = [] if given is None else sub_bytes(given)
        if stated:
            lemmas.append(Lemma(core.to_sboxes, given, stated))
            pieces = stated if len(core.from_sboxes) > 1 else [joined(stated)]
            # AES-192's word may be a sum of three, which the S-boxes need not know.
            sums = [given] if z3.is_app_of(given, z3.Z3_OP_BXOR) else []
            lemmas += (Lemma(*pair, sums) for pair in zip(core.from_sboxes, pieces, strict=True))
        lemmas.append(Lemma(core.schedule, end, stated))
        got.append(core.schedule)
        wanted.append(end)
    claim = (
        "the inverse key step undoes the key step"
        if inverse
        else "the key step is the specification's"
    )
    return equal(system, claim, joined(got), joined(wanted), lemmas=lemmas)
