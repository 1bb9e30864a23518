"""Secrets neither steer a design's timing nor outlast its reset. Both hold for any inputs."""

import z3

from speckbox_gateware.export.timing import Core
from speckbox_gateware.interfaces import StreamCore
from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_proofs.properties.ports import moves
from speckbox_proofs.prover.system import Property, Register, System, high, substitute

#: Every other port is taken to be secret.
_PUBLIC = ("rst", "_valid", "_ready", "_decrypt", "_last", "_count", "_short_key")
#: Cycles enough for a stream cipher's set-up; Trivium's takes 1,152 at a bit a clock.
_STREAM_SPAN = 3000


def _span(core: Core) -> int:
    """Cycles enough for a core to give its first data, however narrow it is."""
    if isinstance(core, NarrowCore):
        return 2 * core.spec.rounds * len(core.result_chunks)
    return _STREAM_SPAN if isinstance(core, StreamCore) else 4 * core.spec.rounds


def _one_key(cycle: int) -> dict[str, int]:
    return {"key_valid": cycle == 0}


def timing(system: System, core: Core) -> Property:
    """Two copies, given the same handshakes and different secrets, make the same handshakes."""
    secrets = [name for name in system.inputs if not name.endswith(_PUBLIC)]
    twins = {
        name: z3.BitVec(f"twin.{name}", system[name].size())
        for name in [*secrets, *system.registers]
    }
    renaming = [(system[name], twin) for name, twin in twins.items()]
    nexts = substitute([register.next for register in system.registers.values()], renaming)
    outputs = substitute(list(system.outputs.values()), renaming)

    pair = system.copy()
    pair.inputs |= {f"twin.{name}": twins[name] for name in secrets}
    pair.outputs |= {f"twin.{name}": out for name, out in zip(system.outputs, outputs, strict=True)}
    for (name, register), after in zip(system.registers.items(), nexts, strict=True):
        pair.registers[f"twin.{name}"] = Register(twins[name], register.initial, after)

    public = [name for name in system.outputs if name.endswith(_PUBLIC)]
    control = system.cone(system[name] for name in public)
    differ = z3.And(moves(pair, "source"), pair["source_data"] != pair["twin.source_data"])
    return Property(
        pair,
        {
            f"{name} is the same for all secrets": pair[name] == pair[f"twin.{name}"]
            for name in public
        },
        covers={"the copies give different data": differ},
        invariant=[system[name] == twins[name] for name in system.registers if name in control],
        span=_span(core),
        witness=_one_key,
    )


def reset(system: System, core: Core) -> Property:
    """One cycle of `rst` puts every register back to its power-on value."""
    s = system.copy()
    was_reset = z3.BitVec("watch.was_reset", 1)
    s.registers["watch.was_reset"] = Register(was_reset, 0, s["rst"])
    return Property(
        s,
        {
            f"reset clears {name}": z3.Implies(high(was_reset), register.value == register.initial)
            for name, register in system.registers.items()
        },
        covers={"the core is used": moves(s, "source")},
        looks_back=True,
        span=_span(core),
        witness=_one_key,
    )
