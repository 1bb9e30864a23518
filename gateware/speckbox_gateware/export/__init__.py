"""Cores to take away, as standalone Verilog."""

from speckbox_gateware.export.choices import ExportError, default_mode
from speckbox_gateware.export.design import CoreDesign
from speckbox_gateware.export.header import header

__all__ = ["CoreDesign", "ExportError", "default_mode", "export"]


def export(design: CoreDesign) -> str:
    """The whole file: a header, then one module. The same design always gives the same text."""
    module = design.verilog()
    return f"{header(design, module)}\n{module.text}"
