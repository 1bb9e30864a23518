"""Lattice iCE40."""

from speckbox_soc.toolchain.family import Chip, Family

#: Yosys 0.71 reorders a block RAM's contents with XORs, so an undefined bit, as in a column that is
#: not in use, destroys a defined one. Map them here, and zero such bits first.
_DEFINED_RAMS = "memory_libmap -lib +/ice40/brams.txt\nsetundef -zero -params t:$__ICE40_RAM4K_"
#: LiteX's UART resets its phase to a constant. Its ones and zeros would get two reset wires, and a
#: tile has one, so at most baud rates the carry chain would be cut at every other bit.
_ONE_CARRY_CHAIN = "dffunmap -srst-only w:*tx_phase %ci1"

ICE40 = Family(
    synthesis="synth_ice40",
    nextpnr="nextpnr-ice40",
    resources={"ICESTORM_LC": "logic cells", "ICESTORM_RAM": "block RAMs"},
    pin_file="top.pcf",
    pin_format="set_io {name} {pin}\n",
    nextpnr_arguments=("--pcf", "top.pcf", "--asc", "top.asc"),
    packer="icepack",
    packer_arguments=("top.asc", "top.bin"),
    bitstream="top.bin",
    before=(("map_ram", _DEFINED_RAMS), ("map_ffs", _ONE_CARRY_CHAIN)),
)
UP5K = Chip("ice40", "iCE40UP5K", ICE40, ("--up5k", "--package", "sg48"))
