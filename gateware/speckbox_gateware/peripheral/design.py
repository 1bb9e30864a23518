"""The one description of a peripheral."""

from dataclasses import dataclass

from speckbox_gateware.export import CoreDesign, ExportError
from speckbox_gateware.export.header import command
from speckbox_gateware.export.module import VerilogModule, to_verilog
from speckbox_gateware.peripheral.buses import BUSES, Bus, BusName
from speckbox_gateware.peripheral.registers import Register, registers


@dataclass(frozen=True)
class PeripheralDesign:
    """A core with plain stream ports, and the way that a CPU reaches it."""

    core: CoreDesign
    bus: BusName = "wishbone"

    def __post_init__(self) -> None:
        if self.core.bare:
            fix = "A bare core has only its own ports. For single blocks, choose the mode ecb."
            raise ExportError("ports", fix)

    @property
    def name(self) -> str:
        """Such as `speck128_128_ctr_wb`. No two designs share one."""
        return f"{self.core.name}_{BUSES[self.bus].suffix}"

    @property
    def module_name(self) -> str:
        """A CPU has one custom function unit, which LiteX knows by this name."""
        return "Cfu" if self.bus == "cfu" else self.name

    @property
    def command(self) -> str:
        return f"{command(self.core)} --ports {self.bus}"

    @property
    def registers(self) -> dict[str, Register]:
        return registers(self.core)

    def build(self) -> Bus:
        """A new instance: Migen can convert or simulate a module only once."""
        return BUSES[self.bus](self.core)

    def verilog(self, module: Bus | None = None) -> VerilogModule:
        """A `module` with the same ports may stand in for `build()`'s."""
        module = module or self.build()
        return to_verilog(
            module,
            self.module_name,
            module.pins,
            clock=module.clock,
            reset=module.reset,
            reset_active_low=module.reset_active_low,
        )
