"""A Migen module as one Verilog module, the same on every run."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from litex.gen.fhdl.verilog import _ieee_1800_2017_verilog_reserved_keywords as _KEYWORDS
from migen import ClockDomain, Module, Signal
from migen.fhdl.tools import list_signals, list_targets, lower_complex_slices

from speckbox_gateware.export.layout import lay_out, signal_owners
from speckbox_gateware.export.widths import spell_out


@dataclass(frozen=True)
class ModulePort:
    name: str
    bits: int
    output: bool


@dataclass(frozen=True)
class VerilogModule:
    """A module with one clock. `ports` are all its others, the synchronous reset first."""

    name: str
    clock: str
    ports: tuple[ModulePort, ...]
    text: str

    @property
    def inputs(self) -> list[ModulePort]:
        return [port for port in self.ports if not port.output]

    @property
    def outputs(self) -> list[ModulePort]:
        return [port for port in self.ports if port.output]

    def instance(self, inputs: str, outputs: str) -> str:
        """An instance whose ports are slices of two vectors, in order from the lowest bit."""
        wires = [f".{self.clock}(clk)"]
        for vector, ports in ((inputs, self.inputs), (outputs, self.outputs)):
            at = 0
            for port in ports:
                wires.append(f".{port.name}({vector}[{at} +: {port.bits}])")
                at += port.bits
        return f"{self.name} core ({', '.join(wires)});"


def to_verilog(
    module: Module,
    name: str,
    groups: Sequence[Mapping[str, Signal]],
    *,
    clock: str = "clk",
    reset: str = "rst",
    reset_active_low: bool = False,
) -> VerilogModule:
    """Convert `module`, which cannot be used again. Its ports come by name, in groups."""
    owners = signal_owners(module)
    fragment = spell_out(lower_complex_slices(module.get_fragment()))
    if fragment.specials:
        raise TypeError("an exported core cannot hold a memory or an instance")
    domain: Any = ClockDomain("sys")
    reset_pin = Signal() if reset_active_low else domain.rst
    if reset_active_low:
        fragment.comb.insert(0, domain.rst.eq(~reset_pin))
        owners = {domain.rst: "Reset"} | owners
    groups = [{clock: domain.clk, reset: reset_pin}, *groups]
    pins = {label: signal for group in groups for label, signal in group.items()}
    _name_signals(pins, list_signals(fragment))
    driven = list_targets(fragment)
    _, *ports = (ModulePort(label, len(pin), pin in driven) for label, pin in pins.items())
    text = lay_out(name, fragment, [list(group.values()) for group in groups], domain, owners)
    return VerilogModule(name, clock, tuple(ports), text)


def _name_signals(pins: Mapping[str, Signal], signals: set[Signal]) -> None:
    """Number those that share a name. `sink_payload_data` is `sink_data`, unless that is taken."""
    names = {signal: label for label, signal in pins.items()}
    uses = Counter([*pins, *_KEYWORDS])
    for signal in sorted(signals - names.keys(), key=lambda signal: signal.duid):
        label = signal.backtrace[-1][0] or "net"
        names[signal] = f"{label}_{uses[label]}" if uses[label] else label
        uses[label] += 1
    taken = set(names.values())
    for signal, label in names.items():
        short = label.replace("_payload_", "_")
        signal.name_override = label if short in taken else short
