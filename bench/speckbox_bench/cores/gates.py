"""A core's area as an ASIC, in gate equivalents."""

from collections.abc import Mapping
from pathlib import Path

from speckbox_bench.cores.area import synthesised
from speckbox_gateware.export.module import VerilogModule

#: The cell model: Yosys's count of transistors in static CMOS. A gate equivalent is one NAND.
TRANSISTORS: Mapping[str, int] = {
    "$_NOT_": 2,
    "$_NAND_": 4,
    "$_NOR_": 4,
    "$_AOI3_": 6,
    "$_OAI3_": 6,
    "$_AOI4_": 8,
    "$_OAI4_": 8,
    "$_NMUX_": 10,
    "$_MUX_": 12,
    "$_XOR_": 12,
    "$_XNOR_": 12,
    "$_DFF_P_": 16,
}

#: Yosys's own carry logic is a tree, which buys speed with area.
RIPPLE_CARRY = """\
(* techmap_celltype = "$lcu" *)
module _80_ripple_carry (P, G, CI, CO);
    parameter WIDTH = 2;
    input [WIDTH-1:0] P, G;
    input CI;
    output [WIDTH-1:0] CO;
    wire [WIDTH:0] carry = {G | (P & carry[WIDTH-1:0]), CI};
    assign CO = carry[WIDTH:1];
endmodule
"""

#: Enables and resets become gates, and ABC maps for area alone.
GATES_SCRIPT = """\
synth -flatten -top {top} -run :fine
memory_map
opt -full
techmap -map ripple.v -map +/techmap.v
opt -fast
dfflegalize -cell $_DFF_P_ 01
abc -g cmos -script +strash;dc2;dch;amap,-m,-F,20
opt_clean -purge
stat -tech cmos"""


def gate_netlist(module: VerilogModule) -> Path:
    return synthesised("gates", module, GATES_SCRIPT, {"ripple.v": RIPPLE_CARRY})


def gate_equivalents(cells: Mapping[str, int]) -> int:
    transistors = sum(TRANSISTORS[cell] * count for cell, count in cells.items())
    return round(transistors / TRANSISTORS["$_NAND_"])
