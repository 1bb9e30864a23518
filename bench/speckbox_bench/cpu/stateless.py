"""The bench's custom function unit: the exported one, and beside it two functions with no state."""

from migen import Cat, If, Signal

from speckbox_gateware.peripheral import PeripheralDesign
from speckbox_gateware.peripheral.buses import Cfu

#: Their `funct3`, as in firmware/words.h. The count of bits is their `funct7`.
_FUNNEL, _ADD_ROTATE = 6, 7


def with_stateless_functions(design: PeripheralDesign) -> str:
    """They do in one instruction what RV32 lacks: a shift across two words, and a rotation."""
    unit = Cfu(design.core)
    funct3, count = unit.function[:3], unit.function[3:8]
    total, rotated = Signal(32, name="total"), Signal(64, name="rotated")
    unit.comb += [
        total.eq(unit.rs1 + unit.rs2),
        rotated.eq(Cat(total, total) << count),
        If(funct3 == _FUNNEL, unit.rd.eq(Cat(unit.rs2, unit.rs1) >> count)),
        If(funct3 == _ADD_ROTATE, unit.rd.eq(rotated[32:])),
    ]
    return design.verilog(unit).text
