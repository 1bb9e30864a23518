"""Lattice iCE40."""

from speckbox_soc.toolchain.family import Chip, Family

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
    # Yosys 0.71 reorders a block RAM's contents with XORs, so an undefined bit, as in a column that
    # is not in use, destroys a defined one. Map them here, and zero such bits first.
    before_memories=(
        "memory_libmap -lib +/ice40/brams.txt\nsetundef -zero -params t:$__ICE40_RAM4K_"
    ),
)
UP5K = Chip("ice40", "iCE40UP5K", ICE40, ("--up5k", "--package", "sg48"))
