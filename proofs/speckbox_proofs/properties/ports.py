"""Terms about the streams of a design."""

import z3

from speckbox_proofs.prover.system import System, Term, bit, high


def valid(system: System, stream: str) -> Term:
    return high(system[f"{stream}_valid"])


def ready(system: System, stream: str) -> Term:
    return high(system[f"{stream}_ready"])


def moves(system: System, stream: str) -> Term:
    return z3.And(valid(system, stream), ready(system, stream))


def stalls(system: System, stream: str) -> Term:
    return z3.And(valid(system, stream), z3.Not(ready(system, stream)))


def holds(system: System, stream: str, *fields: str) -> Term:
    """If the stream stalled a cycle ago, it is still valid and these fields have not changed."""
    names = [f"{stream}_{field}" for field in fields]
    same = [system[name] == system.previous(name, system[name]) for name in names]
    stalled = system.previous(f"{stream}_stalled", stalls(system, stream))
    return z3.Implies(stalled, z3.And(valid(system, stream), *same))


def blocks_inside(system: System, capacity: int, prefix: str = "") -> Term:
    """Blocks that a block core has taken and not yet given."""
    bits = (capacity + 1).bit_length()
    taken, given = (
        z3.ZeroExt(bits - 1, bit(moves(system, prefix + stream))) for stream in ("sink", "source")
    )
    return system.watch("inside", bits, lambda count: count + taken - given)


def key_rule(system: System, inside: Term, prefix: str = "") -> Term:
    """A key is offered to a block core only while no block is on offer or inside."""
    idle = z3.And(inside == 0, z3.Not(valid(system, f"{prefix}sink")))
    return z3.Implies(valid(system, f"{prefix}key"), idle)


def lasts_at_most(system: System, name: str, condition: Term, cycles: int) -> Term:
    """`condition` is never true for more than so many cycles on end."""
    count = system.watch(name, (cycles + 1).bit_length(), lambda n: z3.If(condition, n + 1, 0))
    return z3.ULE(count, cycles)
