"""Streams hold steady while stalled, and neither drop nor repeat."""

from itertools import product

import z3

from speckbox_gateware.interfaces import BlockCore
from speckbox_gateware.modes.ofb import Ofb
from speckbox_proofs.properties.ports import (
    blocks_inside,
    holds,
    key_rule,
    lasts_at_most,
    moves,
    ready,
    stalls,
    valid,
)
from speckbox_proofs.prover.reachable import reachable
from speckbox_proofs.prover.system import Property, System, Term, bit, high


def _patience(core: BlockCore) -> int:
    """Cycles that any wait may last: a key's preparation and a block's rounds, with slack."""
    return 3 * core.spec.rounds


def block_streams(system: System, core: BlockCore) -> Property:
    """Of any block core. The claims speak of its ports alone."""
    s = system.copy()
    inside = blocks_inside(s, core.capacity)
    owing = z3.And(inside != 0, z3.Not(valid(s, "source")))
    refusing = z3.And(inside == 0, z3.Not(ready(s, "sink")), z3.Not(moves(s, "key")))
    assume = [key_rule(s, inside)]
    control = {
        "no block is given that was not taken": z3.Implies(valid(s, "source"), inside != 0),
        "no more blocks are taken than fit": z3.ULE(inside, core.capacity),
        "every block taken is offered": lasts_at_most(s, "owing", owing, _patience(core)),
        "an empty core gets ready": lasts_at_most(s, "refusing", refusing, _patience(core)),
    }
    cases = []
    if core.capacity > core.spec.rounds:
        invariant = _unrolled_invariant(s, core, inside)
        # Each case fixes which stages shift, so that counting the full ones is mere algebra.
        steering = ("spare_free", "source_valid", "source_ready")
        cases = [high(s["rst"])] + [
            z3.And(s["rst"] == 0, *(s[name] == v for name, v in zip(steering, values, strict=True)))
            for values in product((0, 1), repeat=len(steering))
        ]
    else:
        invariant = [reachable(s, list(control.values()), assume)]
    return Property(
        s,
        {**control, "a stalled block holds steady": holds(s, "source", "data")},
        assume,
        covers={
            "a key is taken": moves(s, "key"),
            "a block is stalled": stalls(s, "source"),
            "a block is given": moves(s, "source"),
            "the core is full": inside == core.capacity,
        },
        invariant=invariant,
        cases=cases,
        witness=lambda cycle: {
            "key_valid": cycle == 0,
            "key_decrypt": 0,
            "sink_valid": cycle > 0,
            "source_ready": cycle > _patience(core),
        },
        looks_back=True,
    )


def _unrolled_invariant(s: System, core: BlockCore, inside: Term) -> list[Term]:
    """Written out, as any pattern of stages may be full: too many states to list."""
    stages = [f"stage{n}_full" for n in range(core.spec.rounds)]
    full = [high(s[name]) for name in (*stages, "first_full", "source_valid")]
    spare, dealing, owing = z3.Not(high(s["spare_free"])), high(s["dealing"]), s["watch.owing"]
    unready = z3.And(dealing, z3.Not(moves(s, "key")))
    return [
        reachable(s, [lasts_at_most(s, "unready", unready, _patience(core))], []),
        z3.ULE(s["watch.refusing"], s["watch.unready"]),
        inside == z3.Sum([z3.ZeroExt(inside.size() - 1, bit(held)) for held in [*full, spare]]),
        z3.Implies(spare, full[-1]),
        z3.Implies(dealing, z3.Not(z3.Or(full))),
        # The foremost block has moved on in every cycle of the wait.
        z3.Or(owing == 0, *(z3.And(held, z3.ULE(owing, n)) for n, held in enumerate(full))),
    ]


def ofb_streams(system: System, ofb: Ofb) -> Property:
    """Of OFB around a block core: each beat meets the next block of keystream, once."""
    s, core = system.copy(), ofb.core
    opens, beat, last = moves(s, "setup"), moves(s, "source"), high(s["sink_last"])
    fed_back = z3.And(beat, z3.Not(last))
    is_open = high(s.watch("open", 1, lambda was: z3.If(beat, bit(z3.Not(last)), was | bit(opens))))
    keyed = high(s.watch("keyed", 1, lambda was: (was | bit(moves(s, "core_key"))) & ~bit(opens)))
    inside = blocks_inside(s, core.capacity, "core_")
    unserved = z3.And(is_open, z3.Not(valid(s, "core_source")))
    unheard = z3.And(z3.Not(is_open), stalls(s, "setup"))

    control = {
        "a beat is given exactly when one is taken": beat == moves(s, "sink"),
        "beats pass only within a message": z3.Implies(valid(s, "source"), is_open),
        "no set-up is taken within a message": z3.Implies(opens, z3.Not(is_open)),
        "each beat uses up one block of keystream": beat == moves(s, "core_source"),
        "the core takes a block for each set-up, and each beat but the last": (
            moves(s, "core_sink") == z3.Or(opens, fed_back)
        ),
        "each set-up keys the core": z3.Implies(opens, keyed),
        "the core is keyed only while empty": key_rule(s, inside, "core_"),
        "every set-up is taken": lasts_at_most(s, "unheard", unheard, _patience(core)),
        "every beat is offered": z3.And(
            lasts_at_most(s, "unserved", unserved, _patience(core)),
            valid(s, "source") == z3.And(valid(s, "sink"), valid(s, "core_source")),
        ),
    }
    invariant = reachable(s, list(control.values()), [holds(s, "setup"), holds(s, "sink")])

    count, keystream = s["sink_count"], s["core_source_data"]
    lanes = reversed(range(core.spec.block_bytes))
    mask = z3.Concat([z3.If(z3.UGT(count, lane), z3.BitVecVal(255, 8), 0) for lane in lanes])
    data = {
        "a stalled beat holds steady": holds(s, "source", "data", "count", "last"),
        "the core's key is the set-up's": z3.Implies(
            valid(s, "core_key"), z3.And(valid(s, "setup"), s["core_key_data"] == s["setup_key"])
        ),
        "the core encrypts the IV, then its own output": z3.Implies(
            moves(s, "core_sink"), s["core_sink_data"] == z3.If(opens, s["setup_iv"], keystream)
        ),
        "a beat is its input XOR the keystream, and nothing else shows": z3.If(
            valid(s, "source"),
            z3.And(
                s["source_data"] == (s["sink_data"] ^ keystream) & mask,
                s["source_count"] == count,
                s["source_last"] == s["sink_last"],
            ),
            s["source_data"] == 0,
        ),
    }
    return Property(
        s,
        control | data,
        assume=[holds(s, "setup", "key", "iv"), holds(s, "sink", "data", "count", "last")],
        covers={
            "a beat is stalled": stalls(s, "source"),
            "keystream is fed back": fed_back,
            "a message ends": z3.And(beat, last),
        },
        invariant=[invariant],
        looks_back=True,
    )
