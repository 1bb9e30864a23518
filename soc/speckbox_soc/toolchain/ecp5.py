"""Lattice ECP5."""

from speckbox_soc.toolchain.family import Chip, Family

ECP5 = Family(
    synthesis="synth_ecp5",
    nextpnr="nextpnr-ecp5",
    resources={"TRELLIS_COMB": "LUTs", "TRELLIS_FF": "flip-flops", "DP16KD": "block RAMs"},
    pin_file="top.lpf",
    pin_format='LOCATE COMP "{name}" SITE "{pin}";\nIOBUF PORT "{name}" {settings};\n',
    nextpnr_arguments=("--lpf", "top.lpf", "--textcfg", "top.config"),
    packer="ecppack",
    packer_arguments=("--compress", "top.config", "top.bit"),
    bitstream="top.bit",
    compact="-nowidelut",
    # ABC saves area only on paths that have time to spare: give each 20 ns.
    before_compact="scratchpad -set abc9.D 20000",
)
ECP5_12F = Chip(
    "ecp5",
    "ECP5 12F",
    ECP5,
    ("--12k", "--package", "CABGA381", "--speed", "6"),
    # The 12F shares its die with the 25F, and nextpnr offers all of it.
    limits=(("TRELLIS_COMB", 12_096), ("TRELLIS_FF", 12_096), ("DP16KD", 32)),
)
ECP5_25F, ECP5_45F, ECP5_85F = (
    Chip("ecp5", f"ECP5 {size}F", ECP5, (f"--{size}k", *ECP5_12F.arguments[1:]))
    for size in (25, 45, 85)
)
