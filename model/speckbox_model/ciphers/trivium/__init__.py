"""Trivium (De Cannière and Preneel, eSTREAM)."""

from speckbox_model.specs import Architecture, StreamSpec

#: The bits that each architecture makes in a clock.
WIDTHS = {f"{width}-bit": width for width in (8, 1, 2, 4, 16, 32, 64)}
_ARCHITECTURES = {name: Architecture(f"{n} of its bits a clock") for name, n in WIDTHS.items()}
#: `rounds` are those that run before any output.
SPEC = StreamSpec(
    "trivium",
    "Trivium",
    "trivium",
    64,
    80,
    rounds=4 * 288,
    nonce_bytes=10,
    architectures=_ARCHITECTURES,
)
SPECS = (SPEC,)
