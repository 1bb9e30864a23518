"""A synthesised netlist, simulated on many messages at once.

Each net is one integer, with a bit for each message, and a cycle is one generated function. Cells
have no delay, so a net changes at most once a cycle.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from graphlib import TopologicalSorter
from operator import xor
from pathlib import Path
from typing import Any

from speckbox_soc.errors import BuildError

#: Each output as a formula of the cell's pins; `one` is high in every message.
_GATES: Mapping[str, Mapping[str, str]] = {
    "$_NOT_": {"Y": "one ^ {A}"},
    "$_NAND_": {"Y": "one ^ ({A} & {B})"},
    "$_NOR_": {"Y": "one ^ ({A} | {B})"},
    "$_XOR_": {"Y": "{A} ^ {B}"},
    "$_XNOR_": {"Y": "one ^ {A} ^ {B}"},
    "$_AOI3_": {"Y": "one ^ ({A} & {B} | {C})"},
    "$_OAI3_": {"Y": "one ^ (({A} | {B}) & {C})"},
    "$_AOI4_": {"Y": "one ^ ({A} & {B} | {C} & {D})"},
    "$_OAI4_": {"Y": "one ^ (({A} | {B}) & ({C} | {D}))"},
    "$_MUX_": {"Y": "{B} & {S} | {A} & ~{S}"},
    "$_NMUX_": {"Y": "one ^ ({B} & {S} | {A} & ~{S})"},
    "INV": {"O": "one ^ {I}"},
    "MUXF7": {"O": "{I1} & {S} | {I0} & ~{S}"},
    "MUXF8": {"O": "{I1} & {S} | {I0} & ~{S}"},
}
#: What `Q` takes on a clock edge.
_FLIP_FLOPS: Mapping[str, str] = {
    "$_DFF_P_": "{D}",
    "FDRE": "({D} & {CE} | {Q} & ~{CE}) & ~{R}",
    "FDSE": "{D} & {CE} | {Q} & ~{CE} | {S}",
}

#: A net's number, or one of Yosys's constants "0", "1" and "x".
Bit = int | str
#: A net, its formula, and the nets that the formula reads.
Driver = tuple[Bit, str, Sequence[Bit]]


class NetlistSimulator:
    """Starts with every flip-flop and input low. `toggles` counts changes at cells' outputs."""

    def __init__(self, file: Path, module: str, messages: int) -> None:
        design = json.loads(file.read_text())["modules"][module]
        ports: dict[str, Any] = design["ports"]
        logic: list[Driver] = []
        edges: dict[Bit, str] = {}
        for cell in design["cells"].values():
            if formula := _FLIP_FLOPS.get(cell["type"]):
                edges[cell["connections"]["Q"][0]] = formula.format(**_pins(cell))
            elif cell["type"] != "$scopeinfo":
                logic += _drivers(cell)
        formulas = {net: formula for net, formula, _ in logic}
        order = TopologicalSorter({net: reads for net, _, reads in logic}).static_order()

        def listed(bits: Any) -> str:
            return f"[{', '.join(map(_name, bits))}]"

        inputs = {n: port["bits"] for n, port in ports.items() if port["direction"] == "input"}
        outputs = (f"{n!r}: {listed(port['bits'])}" for n, port in ports.items() if n not in inputs)
        lines = [
            "def step(inputs, state):",
            *(f"{listed(bits)} = inputs[{name!r}]" for name, bits in inputs.items()),
            f"{listed(edges)} = state",
            *(f"{_name(net)} = {formulas[net]}" for net in order if net in formulas),
            f"nets = {listed([*edges, *formulas])}",
            f"return {{{', '.join(outputs)}}}, nets, [{', '.join(edges.values())}]",
        ]
        self._messages, self._one = messages, (1 << messages) - 1
        scope: dict[str, Any] = {"one": self._one}
        exec("\n ".join(lines), scope)
        self._step = scope["step"]
        self._inputs = {name: [0] * len(bits) for name, bits in inputs.items()}
        self._outputs: dict[str, list[int]] = {}
        self._state = [0] * len(edges)
        self._nets = [0] * (len(edges) + len(formulas))
        self.flip_flops = len(edges)
        self.toggles = 0

    def set(self, port: str, values: Sequence[int]) -> None:
        """Hold an input at a value for each message, from the next cycle on."""
        self._inputs[port] = _transposed(values, len(self._inputs[port]))

    def set_flag(self, port: str, high: bool) -> None:
        self._inputs[port] = [self._one if high else 0]

    def offers(self, port: str) -> bool:
        """Whether an input flag is high."""
        return any(self._inputs[port])

    def cycle(self) -> None:
        """Let the logic settle, note the outputs, then give a clock edge."""
        self._outputs, nets, self._state = self._step(self._inputs, self._state)
        self.toggles += sum(map(int.bit_count, map(xor, nets, self._nets)))
        self._nets = nets

    def get(self, port: str) -> list[int]:
        """An output's value in each message, just before the last edge."""
        return _transposed(self._outputs[port], self._messages)

    def flag(self, port: str) -> bool:
        """A one-bit output that must be the same in every message."""
        (messages,) = self._outputs[port]
        if messages not in (0, self._one):
            raise BuildError(f"The netlist's {port} depends on key or data. Fix the core.")
        return bool(messages)


def _transposed(values: Sequence[int], bits: int) -> list[int]:
    return [sum((v >> bit & 1) << at for at, v in enumerate(values)) for bit in range(bits)]


def _name(bit: Bit) -> str:
    return f"n{bit}" if isinstance(bit, int) else "one" if bit == "1" else "0"


def _pins(cell: Any) -> dict[str, str]:
    return {pin: _name(bits[0]) for pin, bits in cell["connections"].items() if bits}


def _drivers(cell: Any) -> Iterator[Driver]:
    kind, wires = cell["type"], cell["connections"]
    if kind in _GATES:
        for pin, formula in _GATES[kind].items():
            reads = [bits[0] for other, bits in wires.items() if other != pin]
            yield wires[pin][0], formula.format(**_pins(cell)), reads
    elif kind.startswith("LUT"):
        reads = [wires[f"I{at}"][0] for at in range(int(kind[3:]))]
        table = cell["parameters"]["INIT"][::-1][: 1 << len(reads)]
        yield wires["O"][0], _lookup(table, list(map(_name, reads))), reads
    elif kind == "CARRY4":
        reads = [*wires["CI"], *wires["CYINIT"]]
        carry = f"({' | '.join(map(_name, reads))})"
        for select, data, total, out in zip(
            *(wires[p] for p in ("S", "DI", "O", "CO")), strict=True
        ):
            s, d = _name(select), _name(data)
            yield total, f"{s} ^ {carry}", [select, *reads]
            yield out, f"{carry} & {s} | {d} & ~{s}", [select, data, *reads]
            carry, reads = _name(out), [out]
    else:
        raise BuildError(f"Toggles cannot be counted in a {kind} cell. Add it to {__name__}.")


def _lookup(table: str, inputs: Sequence[str]) -> str:
    """A truth table, lowest entry first, as a tree of multiplexers."""
    if len(set(table)) == 1:
        return "one" if table[0] == "1" else "0"
    *rest, select = inputs
    low, high = table[: len(table) // 2], table[len(table) // 2 :]
    if low == high:
        return _lookup(low, rest)
    if all(a != b for a, b in zip(low, high, strict=True)):
        return f"({_lookup(low, rest)} ^ {select})"
    return f"({_lookup(high, rest)} & {select} | {_lookup(low, rest)} & ~{select})"
