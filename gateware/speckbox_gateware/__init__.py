"""Migen cipher cores, their modes, and their export as Verilog."""
