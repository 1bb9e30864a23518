"""Proofs about the generated Verilog. Everything here needs the `proofs` extra."""
