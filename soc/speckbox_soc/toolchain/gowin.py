"""Gowin LittleBee."""

from speckbox_soc.toolchain.family import Chip, Family

GOWIN = Family(
    synthesis="synth_gowin",
    nextpnr="nextpnr-himbaechel-gowin",
    resources={"LUT4": "LUTs", "ALU": "carry cells", "DFF": "flip-flops", "BSRAM": "block RAMs"},
    pin_file="top.cst",
    pin_format='IO_LOC "{name}" {pin};\nIO_PORT "{name}" {settings};\n',
    nextpnr_arguments=("--vopt", "cst=top.cst", "--write", "routed.json"),
    packer="gowin_pack",
    packer_arguments=("-d", "GW1N-9C", "-o", "top.fs", "routed.json"),
    bitstream="top.fs",
    compact="-nowidelut",
    # A ROM would become a single-port block RAM, on whose addresses nextpnr 0.11 finds hold
    # violations. Ours are small, so they go into LUTs.
    before=(("map_ram", 'setattr -set ram_style "logic" t:$mem_v2 r:WR_PORTS=0 %i'),),
)
GW1NR_9 = Chip(
    "gowin", "GW1NR-9", GOWIN, ("--device", "GW1NR-LV9QN88PC6/I5", "--vopt", "family=GW1N-9C")
)
