"""From Verilog to z3 terms, by way of BTOR2, the word-level format that Yosys writes."""

import operator
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import z3

from speckbox_proofs.prover.system import Register, System, Term, bit, high
from speckbox_soc.cache import cached
from speckbox_soc.tools import tool_version, yosys

# Nothing is optimised, and every register is kept. BTOR2 has one implicit clock, so the
# assertions refuse any register that is not on the rising edge of `clk`.
_SCRIPT = """
design -reset
read_verilog {name}.v
hierarchy -auto-top
proc -norom -noopt
flatten -noscopeinfo
memory_collect
memory_map
setattr -set keep 1 t:$dff
opt_clean
check -assert
select -assert-none t:$*dff* t:$*latch* %u t:$dff r:CLK_POLARITY=1'1 %i %d
select -assert-none t:$dff w:clk %a %co1:+[CLK] %d
write_btor {name}.btor
"""

_OPERATORS: Mapping[str, Callable[..., Term]] = {
    "not": operator.invert,
    "neg": operator.neg,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "xnor": lambda a, b: ~(a ^ b),
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "sll": operator.lshift,
    "srl": z3.LShR,
    "concat": z3.Concat,
    "redor": lambda a: bit(a != 0),
    "redand": lambda a: bit(~a == 0),
    "eq": lambda a, b: bit(a == b),
    "neq": lambda a, b: bit(a != b),
    "ult": lambda a, b: bit(z3.ULT(a, b)),
    "ulte": lambda a, b: bit(z3.ULE(a, b)),
    "ugt": lambda a, b: bit(z3.UGT(a, b)),
    "ugte": lambda a, b: bit(z3.UGE(a, b)),
    "ite": lambda a, b, c: z3.If(high(a), b, c),
}
_ARITY = {"not": 1, "neg": 1, "redor": 1, "redand": 1, "ite": 3}


class UnsupportedError(ValueError):
    """The design holds something that the prover has no meaning for."""


def to_btor(label: str, sources: Sequence[str]) -> list[Path]:
    """A cached BTOR2 file for each Verilog module, from one run of Yosys."""
    names = [f"design{at}" for at in range(len(sources))]
    script = "".join(_SCRIPT.format(name=name) for name in names)

    def convert(folder: Path) -> None:
        for name, source in zip(names, sources, strict=True):
            (folder / f"{name}.v").write_text(source)
        yosys(script, folder)

    folder = cached(f"proofs-{label}", (script, tool_version("yosys"), *sources), convert)
    return [folder / f"{name}.btor" for name in names]


def read_btor(text: str) -> System:
    """The system in `text`. A value that Verilog leaves undefined becomes a free input."""
    lines = [words for line in text.splitlines() if (words := line.partition(";")[0].split())]
    # A register that is also a port, or has several names, is named on a later line.
    aliases = {w[3]: w[5] for w in lines if w[1] == "uext" and w[4] == "0" and len(w) > 5}
    system = System()
    widths: dict[str, int] = {}
    nodes: dict[str, Term] = {}
    states: dict[str, str] = {}
    initial: dict[str, int] = {}
    following: dict[str, Term] = {}

    for number, kind, *rest in lines:
        if kind == "sort" and rest[0] == "bitvec":
            widths[number] = int(rest[1])
        elif kind in ("input", "state"):
            name = rest[1] if len(rest) > 1 else aliases.get(number, f"{kind}{number}")
            nodes[number] = z3.BitVec(name, widths[rest[0]])
            if kind == "state":
                states[number] = name
            elif name != "clk":
                system.inputs[name] = nodes[number]
        elif kind == "init":
            initial[rest[1]] = z3.simplify(nodes[rest[2]]).as_long()
        elif kind == "next":
            following[rest[1]] = nodes[rest[2]]
        elif kind == "output":
            system.outputs[rest[1]] = nodes[rest[0]]
        elif kind == "const":
            nodes[number] = z3.BitVecVal(int(rest[1], 2), widths[rest[0]])
        elif kind == "slice":
            nodes[number] = z3.Extract(int(rest[2]), int(rest[3]), nodes[rest[1]])
        elif kind in ("uext", "sext"):
            extend, extra = z3.ZeroExt if kind == "uext" else z3.SignExt, int(rest[2])
            nodes[number] = extend(extra, nodes[rest[1]]) if extra else nodes[rest[1]]
            if len(rest) > 3:
                system.wires[rest[3]] = nodes[number]
        elif kind in _OPERATORS:
            operands = rest[1 : 1 + _ARITY.get(kind, 2)]
            nodes[number] = _OPERATORS[kind](*(nodes[operand] for operand in operands))
        else:
            raise UnsupportedError(f"The prover does not know BTOR2's `{kind} {rest[0]}`.")

    for number, name in states.items():
        if number not in initial or number not in following:
            raise UnsupportedError(f"Register {name} has no power-on value, or no driver.")
        system.registers[name] = Register(nodes[number], initial[number], following[number])
    return system
