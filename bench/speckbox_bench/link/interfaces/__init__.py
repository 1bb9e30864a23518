"""Schaumont and Verbauwhede's point, measured: the interface decides a system's speed."""

from speckbox_bench.link.interfaces.ladder import BAUD, CIPHERS, LATENCY, measure_interfaces

__all__ = ["BAUD", "CIPHERS", "LATENCY", "measure_interfaces"]
