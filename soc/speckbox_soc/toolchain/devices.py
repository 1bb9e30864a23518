"""From LiteX's name for an FPGA to what the open tools need to know of it."""

import re
from dataclasses import replace

from speckbox_soc.toolchain.ecp5 import ECP5, ECP5_12F
from speckbox_soc.toolchain.family import Chip
from speckbox_soc.toolchain.gowin import GW1NR_9
from speckbox_soc.toolchain.ice40 import ICE40

_ICE40 = re.compile(r"ice40-((?:lp|hx|up|u)\w+)-([\w:]+)")
_ECP5 = re.compile(r"LFE5(U|UM|UM5G)-(\d+)F-([678])(BG|MG|TG|CABGA)(\d+)[CI]?")
_SERIES = {"U": "", "UM": "um-", "UM5G": "um5g-"}
_PACKAGES = {"BG": "CABGA", "MG": "CSFBGA", "TG": "TQFP"}


def chip_of(device: str) -> Chip | None:
    """None if only its vendor's tools build for it."""
    if found := _ICE40.fullmatch(device):
        part, package = found.groups()
        return Chip("ice40", f"iCE40{part.upper()}", ICE40, (f"--{part}", "--package", package))
    if found := _ECP5.fullmatch(device.upper()):
        series, size, speed, kind, pins = found.groups()
        arguments = (f"--{_SERIES[series]}{size}k", "--package", _PACKAGES.get(kind, kind) + pins)
        chip = Chip("ecp5", f"ECP5 {size}F", ECP5, (*arguments, "--speed", speed))
        return replace(chip, limits=ECP5_12F.limits) if size == "12" else chip
    return GW1NR_9 if device in GW1NR_9.arguments else None
