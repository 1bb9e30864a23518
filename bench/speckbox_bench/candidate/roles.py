"""Which of a candidate's ports does what."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from speckbox_bench.candidate.source import CandidateError
from speckbox_gateware.export.module import ModulePort, VerilogModule
from speckbox_model.specs import CipherSpec, StreamSpec

_CONTROLS = ("clock", "reset", "load", "start", "ready", "done")
_OUTPUTS = ("ready", "done", "result")
#: Beside its own, the names that give a port a role unasked.
_USUAL = {"clock": ("clk",), "reset": ("rst", "!rst_n", "!reset_n")}


class Pin(NamedTuple):
    port: ModulePort
    #: Whether it is active low.
    inverted: bool


@dataclass(frozen=True)
class Roles:
    pins: dict[str, Pin]
    #: Inputs that are held at a constant, by name.
    tied: dict[str, int]
    #: For a core with no `done`: the cycles after which its result is read.
    latency: int | None


def text_role(spec: CipherSpec) -> str:
    """The input beside the key."""
    return "iv" if isinstance(spec, StreamSpec) else "block"


def assign_roles(
    spec: CipherSpec, module: VerilogModule, given: Sequence[str], latency: int | None
) -> Roles:
    """Each of `given` is `ROLE=PORT`, `ROLE=!PORT` or `PORT=NUMBER`."""
    ports = {port.name: port for port in module.ports}
    roles = (*_CONTROLS, "key", text_role(spec), "result")
    named: dict[str, str] = {}
    tied: dict[str, int] = {}
    for item in given:
        left, _, right = item.partition("=")
        if left in (*named, *tied):
            raise CandidateError(f"{left} is given twice. Give it once.")
        if right[:1].isdigit():
            tied[left] = _constant(_port(ports, left, output=False), right)
        elif left in roles and right:
            named[left] = right
        else:
            fix = f"Write ROLE=PORT, with one of {', '.join(roles)}; or INPUT=NUMBER."
            raise CandidateError(f"{item} gives no role. {fix}")
    for role in roles:
        free = ports.keys() - {name.lstrip("!") for name in named.values()} - tied.keys()
        for name in (role, *_USUAL.get(role, ())):
            if (bare := name.lstrip("!")) in free and ports[bare].output == (role in _OUTPUTS):
                named.setdefault(role, name)
    pins = {
        role: Pin(_port(ports, name.lstrip("!"), output=role in _OUTPUTS), name[0] == "!")
        for role, name in named.items()
    }
    assigned = Roles(pins, tied, latency if "clock" in pins else latency or 1)
    _check_whole(spec, module, assigned)
    _check_widths(spec, pins)
    return assigned


def _port(ports: dict[str, ModulePort], name: str, *, output: bool) -> ModulePort:
    fitting = [port.name for port in ports.values() if port.output == output]
    if name not in fitting:
        kind = "output" if output else "input"
        raise CandidateError(f"The core has no {kind} {name}. It has {', '.join(fitting)}.")
    return ports[name]


def _constant(port: ModulePort, text: str) -> int:
    try:
        if (value := int(text, 0)) < 2**port.bits:
            return value
    except ValueError:
        pass
    raise CandidateError(f"{port.name} takes a number of {port.bits} bits, such as 0 or 0x1.")


def _check_whole(spec: CipherSpec, module: VerilogModule, roles: Roles) -> None:
    used = [*(pin.port.name for pin in roles.pins.values() if not pin.port.output), *roles.tied]
    listed = ", ".join(f"{port.name}[{port.bits}]" for port in module.ports)
    needed = ["key", text_role(spec), "result", *["done"] * (roles.latency is None)]
    if missing := [role for role in needed if role not in roles.pins]:
        flags = ",".join(f"{role}=PORT" for role in missing)
        fixed = " For a core with no done, give --latency." * ("done" in missing)
        raise CandidateError(f"Say which port is which: --ports {flags}. It has {listed}.{fixed}")
    if twice := [name for name in used if used.count(name) > 1]:
        raise CandidateError(f"{twice[0]} has two roles. Give it one.")
    if loose := [port.name for port in module.inputs if port.name not in used]:
        raise CandidateError(
            f"Nothing drives {', '.join(loose)}. Give each a role, as in --ports start={loose[0]}, "
            f"or a constant, as in --ports {loose[0]}=0."
        )


def _check_widths(spec: CipherSpec, pins: dict[str, Pin]) -> None:
    widths: dict[str, Sequence[int]] = {"key": [8 * size for size in spec.key_sizes]}
    if isinstance(spec, StreamSpec):
        widths |= {"iv": [8 * spec.nonce_bytes], "result": [2**n for n in range(10)]}
    else:
        widths |= {"block": [spec.block_bits], "result": [spec.block_bits]}
    for role, (port, inverted) in pins.items():
        if inverted and role not in _CONTROLS:
            raise CandidateError(f"The {role} cannot be active low. Leave out its `!`.")
        if port.bits not in (allowed := widths.get(role, [1])):
            raise CandidateError(
                f"{port.name} has {port.bits} bits, and the {role} of {spec.id} has "
                f"{' or '.join(map(str, allowed))}. Check --cipher and --ports; a core that loads "
                "in pieces needs a wrapper with whole ports."
            )
