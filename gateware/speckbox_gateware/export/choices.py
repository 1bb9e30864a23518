"""Which choices make a core, and what to choose instead of those that do not."""

from typing import TYPE_CHECKING, Literal

from speckbox_model.specs import CipherSpec, Mode

if TYPE_CHECKING:
    from speckbox_gateware.export.design import CoreDesign

#: With `none`, the cipher's core stands alone.
ExportMode = Mode | Literal["none"]

#: Modes in which no block waits for the one before.
PIPELINED_MODES: tuple[Mode, ...] = ("ecb", "ctr")


class ExportError(ValueError):
    """There is no such core; the message lists what there is."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        #: The choice at fault.
        self.field = field


def default_mode(spec: CipherSpec) -> ExportMode:
    return spec.modes[0] if spec.modes else "none"


def check(design: "CoreDesign") -> None:
    """Refuse a design that cannot be built."""
    _check_architecture(design)
    _check_mode(design)
    _check_stages(design)
    if design.byte_order not in ("little", *design.spec.byte_orders):
        raise ExportError(
            "byte_order", f"{design.spec.id} has no byte order {design.byte_order}. Leave it out."
        )
    if design.counter != "big":
        check_counter(design.mode)
    if design.bare:
        _check_bare(design)


def check_counter(mode: ExportMode) -> None:
    """Refuse a choice of counter in a mode that has none."""
    if mode == "none":
        raise ExportError("counter", "A core with no mode has no counter to choose. Leave it out.")
    if mode != "ctr":
        raise ExportError(
            "counter", f"{mode} has no counter to choose. Leave it out, or choose the mode ctr."
        )


def _check_architecture(design: "CoreDesign") -> None:
    cipher, known = design.spec.id, design.entry.architectures
    if design.architecture is not None and design.architecture not in known:
        listed = ", ".join(f"{name} ({each.description})" for name, each in known.items())
        raise ExportError(
            "architecture", f"{cipher} has no such architecture. Choose from {listed}."
        )
    if design.inverse and not known[design.architecture_name].inverse:
        able = " or ".join(name for name, each in known.items() if each.inverse)
        other = f"the architecture {able}, or " if able else ""
        raise ExportError(
            "decrypt",
            f"The {design.architecture_name} core of {cipher} has no inverse cipher. Choose "
            f"{other}a mode that decrypts without it, such as ctr.",
        )


def _check_mode(design: "CoreDesign") -> None:
    spec, mode = design.spec, design.mode
    if mode == "none" or mode in spec.modes:
        return
    if not spec.modes:
        raise ExportError("mode", f"{spec.id} is a stream cipher, and has no mode. Leave it out.")
    raise ExportError(
        "mode",
        f"{spec.id} has no mode {mode}. Choose from {', '.join(spec.modes)}"
        f"{', or a cipher of 128-bit blocks' if mode == 'eax' else ''}.",
    )


def _check_stages(design: "CoreDesign") -> None:
    stages, most = design.stages, design.max_stages
    if stages > 1 and most > 1 and design.mode not in (*PIPELINED_MODES, "none"):
        raise ExportError(
            "stages",
            f"In {design.mode} each block waits for the one before, so more stages would stand "
            f"idle. Leave it out, or choose the mode {' or '.join(PIPELINED_MODES)}.",
        )
    if not 1 <= stages <= most:
        mend = f"Choose 1 to {most}." if most > 1 else "Leave it out."
        raise ExportError("stages", f"{design.spec.id} has no core of {stages} stages. {mend}")


def _check_bare(design: "CoreDesign") -> None:
    if design.byte_order != "little":
        raise ExportError(
            "byte_order", "A bare core takes integers, not bytes. Leave it out, or choose a mode."
        )
    if design.ports != "stream":
        raise ExportError(
            "ports", "A bare core has only its own ports. Leave it out, or choose a mode."
        )
