"""Reading BTOR2, the word-level format that Yosys writes, into z3 terms."""

import operator
from collections.abc import Callable, Mapping

import z3

from speckbox_proofs.engine.system import Register, System, Term, bit, high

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
                system.wires[rest[3].replace("_payload", "")] = nodes[number]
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
