"""A folded core computes the whole cipher, by induction over its rounds.

The solver never sees the rounds unrolled. It gets the specification as two functions, with their
defining equations at the rounds in hand:

    schedule(key, 0) = key
    schedule(key, i + 1) = step(schedule(key, i), i)
    text(key, plain, 0) = plain
    text(key, plain, i + 1) = round(text(key, plain, i), schedule(key, i))
"""

import z3

from speckbox_gateware.interfaces import BlockCore
from speckbox_model.specs import CipherSpec
from speckbox_proofs.families.speck.datapath import mirrored
from speckbox_proofs.families.speck.specification import Speck
from speckbox_proofs.families.statement import encrypted
from speckbox_proofs.properties.ports import blocks_inside, key_rule, moves, valid
from speckbox_proofs.prover.btor import UnsupportedError
from speckbox_proofs.prover.solver import satisfy
from speckbox_proofs.prover.system import Property, System, Term, high


class _Cipher:
    """The specification as uninterpreted functions, and the equations that give them meaning."""

    def __init__(self, spec: CipherSpec, index: Term) -> None:
        self.statement = Speck(spec.block_bits, spec.key_bits)
        key, block = z3.BitVecSort(spec.key_bits), z3.BitVecSort(spec.block_bits)
        self.schedule = z3.Function("schedule_at", key, index.sort(), key)
        self.text = z3.Function("text_at", key, block, index.sort(), block)
        self.plaintext = z3.Function("plaintext_of", key, block, block)

        # Every block has a plaintext only if the round is one-to-one.
        one, other, schedule = z3.Const("one", block), z3.Const("other", block), z3.Const("k", key)
        collide = self.statement.round(one, schedule, index) == self.statement.round(
            other, schedule, index
        )
        if satisfy([one != other, collide]) is not None:
            raise UnsupportedError("The specification's round is not one-to-one.")

    def step_at(self, key: Term, i: Term) -> Term:
        stepped = self.schedule(key, i + 1) == self.statement.step(self.schedule(key, i), i)
        return z3.Implies(z3.ULT(i, self.statement.rounds), stepped)

    def round_at(self, key: Term, plain: Term, i: Term) -> Term:
        after = self.statement.round(self.text(key, plain, i), self.schedule(key, i), i)
        return z3.Implies(z3.ULT(i, self.statement.rounds), self.text(key, plain, i + 1) == after)

    def ends(self, key: Term, block: Term) -> list[Term]:
        """The chains that start at `block`, and that end at it."""
        plain = self.plaintext(key, block)
        return [
            self.text(key, block, 0) == block,
            self.text(key, plain, 0) == plain,
            self.text(key, plain, self.statement.rounds) == block,
        ]


def _whole_schedule(s: System, spec: CipherSpec) -> tuple[Term, list[Term]]:
    """The schedule before the last round, and what else holds of the registers that make it up.

    An l word that the core has yet to read is in `master_key`, not in its place in `schedule`.
    """
    bits = spec.word_bits
    held, given = (
        [z3.Extract(at + bits - 1, at, s[name]) for at in range(0, spec.key_bits, bits)]
        for name in ("schedule", "master_key")
    )
    count, index, boundary = len(held), s["index"], high(s["boundary"])
    words = list(held)
    for place in range(2, count):
        for i in range(count - place):
            words[place] = z3.If(index == i, given[place + i], words[place])
    facts = []
    first, second = (z3.And(z3.Not(boundary), index == i) for i in (0, 1))
    if count == 3:
        facts = [high(s["first_round"]) == first]
    if count == 4:
        facts = [
            high(s["several_left"]) == z3.Or(boundary, first),
            high(s["odd_left"]) == z3.Or(boundary, second),
            z3.Implies(z3.Or(first, second), held[2] == 0),
        ]
    return z3.Concat(*reversed(words)), facts


def sequencing(system: System, core: BlockCore) -> Property:
    """Every block given is the encryption of the block taken, or has it as its encryption."""
    s = system.copy()

    def last_taken(stream: str, field: str) -> Term:
        port = s[f"{stream}_{field}"]
        return s.watch(f"{stream}_{field}", port.size(), lambda v: z3.If(moves(s, stream), port, v))

    no = z3.BoolVal(False)
    key, block = last_taken("key", "data"), last_taken("sink", "data")
    decrypt = high(last_taken("key", "decrypt")) if core.decrypts else no
    deriving, inverse = (high(s[name]) if core.decrypts else no for name in ("deriving", "inverse"))
    inside = blocks_inside(s, core.capacity)
    boundary, done = high(s["boundary"]), high(s["done"])
    busy = z3.Or(z3.Not(boundary), done)

    i = z3.If(done, core.spec.rounds - 1, z3.ZeroExt(1, s["index"]))
    cipher = _Cipher(core.spec, i)
    rounds = cipher.statement.rounds
    # The round being undone; once the key is prepared, `master_key` holds the last schedule.
    j, plain = rounds - 1 - i, cipher.plaintext(key, block)
    forward, backward = z3.And(busy, z3.Not(inverse)), z3.And(busy, inverse)
    schedule, facts = _whole_schedule(s, core.spec)

    def schedule_is(wanted: Term) -> Term:
        """A last round, which may stall, keeps only its round key. A dry run never stalls."""
        top = core.spec.word_bits - 1
        same_key = z3.Extract(top, 0, s["schedule"]) == z3.Extract(top, 0, wanted)
        return z3.If(done, z3.If(deriving, s["schedule"] == wanted, same_key), schedule == wanted)

    invariant = [
        *facts,
        z3.Implies(done, boundary),
        z3.Implies(busy, z3.And(z3.ULT(i, rounds), done == (i == rounds - 1))),
        decrypt == z3.Or(deriving, inverse),
        z3.Not(z3.And(deriving, inverse)),
        inside == z3.If(z3.And(busy, z3.Not(deriving)), z3.BitVecVal(1, inside.size()), 0),
        z3.Implies(z3.Not(inverse), s["master_key"] == key),
        z3.Implies(forward, schedule_is(cipher.schedule(key, i))),
        z3.Implies(z3.And(forward, z3.Not(deriving)), s["state"] == cipher.text(key, block, i)),
    ]
    definitions = [
        cipher.schedule(key, 0) == key,
        cipher.step_at(key, i),
        cipher.round_at(key, block, i),
        *cipher.ends(key, block),
        *cipher.ends(key, s["sink_data"]),
    ]
    out, given = s["source_data"], moves(s, "source")
    claims = {
        "a block is offered only for one taken": z3.Implies(valid(s, "source"), inside == 1),
        "encryption follows the specification": z3.Implies(
            z3.And(valid(s, "source"), z3.Not(decrypt)), out == cipher.text(key, block, rounds)
        ),
    }
    covers = {"a block is encrypted under a key": z3.And(given, z3.Not(decrypt), key != 0)}
    tasks = [z3.And(z3.Not(deriving), z3.Not(inverse))]
    if core.decrypts:
        tasks += [z3.And(deriving, z3.Not(inverse)), z3.And(z3.Not(deriving), inverse)]
        invariant += [
            z3.Implies(inverse, s["master_key"] == mirrored(s, cipher.schedule(key, rounds - 1))),
            z3.Implies(backward, schedule_is(mirrored(s, cipher.schedule(key, j)))),
            z3.Implies(backward, s["state"] == cipher.text(key, plain, j + 1)),
            z3.Implies(
                z3.And(backward, z3.Not(done)), s["countdown"] == z3.Extract(i.size() - 2, 0, j - 1)
            ),
        ]
        definitions += [cipher.step_at(key, j - 1), cipher.round_at(key, plain, j)]
        claims["decryption undoes the specification"] = z3.Implies(
            z3.And(valid(s, "source"), decrypt), cipher.text(key, out, rounds) == block
        )
        covers["a block is decrypted"] = z3.And(given, decrypt)

    # Each case settles the multiplexers, which leaves the solver one round to compare.
    phases = [
        z3.And(s["boundary"] == at_boundary, s["done"] == is_done, task)
        for at_boundary, is_done in ((1, 0), (0, 0), (1, 1))
        for task in tasks
    ]
    events = [z3.And(s["rst"] == 0, s["key_valid"] == offered) for offered in (0, 1)]
    cases = [high(s["rst"]), *(z3.And(phase, event) for phase in phases for event in events)]
    arguments = z3.Var(0, key.sort()), z3.Var(1, block.sort())
    return Property(
        s,
        claims,
        assume=[key_rule(s, inside)],
        covers=covers,
        invariant=invariant,
        cases=cases,
        witness=lambda cycle: {
            "key_valid": cycle in (0, 2 * rounds),
            "key_decrypt": cycle > 0,
            "sink_valid": cycle == 1 or cycle > 2 * rounds,
        },
        definitions=definitions,
        # Claims call it only for the last round.
        functions=[(cipher.text, encrypted(cipher.statement, *arguments))],
    )
