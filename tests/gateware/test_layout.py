"""Laying Verilog out for a reader, or for a lint tool, must not change what it does."""

from itertools import product

import pytest
from migen import Case, Cat, If, Memory, Module, Mux, Signal

from speckbox_gateware.export.control import ControlLogic
from speckbox_gateware.export.module import to_verilog
from tests.gateware.designs import needs_icarus
from tests.gateware.simulators import Migen, icarus


class Awkward(Module):
    """Expressions whose brackets matter, and each kind of statement."""

    def __init__(self):
        a, b, c = (Signal(2) for _ in range(3))
        terms = [
            (a | b) & c,
            a & (b ^ c) & ~a,
            ~(a & b) ^ ~~c,
            a - (b - c),
            (a ^ b) + c,
            Mux(a == b, a, c) | b,
            Mux(Mux(a[0], b[0], c[0]), a, b),
            (a & b) == c,
            Cat(~a[0], b[1] ^ ~c[0]),
            a[0] + (b ^ c[1]),
            Cat(a, b) >> c,
            Mux(a < 0, b, c[0]),
        ]
        results = [Signal(2) for _ in terms]
        chosen, ending = Signal(2, name="chosen"), Signal(12, name="ending")
        self.comb += [result.eq(term) for result, term in zip(results, terms, strict=True)]
        self.comb += If(a <= b, chosen.eq(c)).Else(chosen.eq(~c))
        self.sync += [
            ending.eq(ending + 1),
            Case(a, {0: ending.eq(1234), 1: ending.eq(ending ^ chosen)}),
        ]
        seen = Signal(12)
        self.comb += seen.eq(ending)
        self.ports = {"a": a, "b": b, "c": c, "seen": seen}
        self.ports |= {f"result{number}": result for number, result in enumerate(results)}


@needs_icarus
def test_the_verilog_behaves_as_migen_simulates_the_module():
    module, twin = Awkward(), Awkward()
    verilog = to_verilog(module, "awkward", [module.ports])
    assert "assign result1 = a & (b ^ c) & ~a;" in verilog.text
    reference = Migen(twin, [twin.ports])
    with icarus(verilog) as simulator:
        for c, b, a in product(range(4), repeat=3):
            assert simulator.cycle(a=a, b=b, c=c) == reference.cycle(a=a, b=b, c=c)


def test_control_logic_alone_behaves_as_in_the_whole_module():
    module, twin = Awkward(), Awkward()
    outputs = [name for name in module.ports if name not in "abc"]
    simulator = ControlLogic(module, [module.ports[name] for name in outputs])
    reference = Migen(twin, [twin.ports])
    for c, b, a in product(range(4), repeat=3):
        simulator.set({module.ports[name]: v for name, v in zip("abc", (a, b, c), strict=True)})
        assert dict(zip(outputs, simulator.cycle(), strict=True)) == reference.cycle(a=a, b=b, c=c)


def test_what_cannot_be_written_is_refused():
    signed, with_memory = Awkward(), Awkward()
    signed.comb += Signal(3).eq(Signal((2, True)))
    with_memory.specials += Memory(8, 4)
    for module in (signed, with_memory):
        with pytest.raises(TypeError, match="cannot hold"):
            to_verilog(module, "awkward", [module.ports])
