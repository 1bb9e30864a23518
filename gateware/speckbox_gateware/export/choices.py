"""Which choices make a core, and what to choose instead of those that do not."""

from typing import TYPE_CHECKING

from speckbox_model.modes import Mode, names
from speckbox_model.specs import CipherSpec

if TYPE_CHECKING:
    from speckbox_gateware.export.design import CoreDesign


class ExportError(ValueError):
    """There is no such core; the message lists what there is."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        #: The choice at fault.
        self.field = field


def default_mode(spec: CipherSpec) -> Mode | None:
    return spec.modes[0] if spec.modes else None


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


def check_counter(mode: Mode | None) -> None:
    """Refuse a choice of counter in a mode that has none."""
    if mode is None:
        raise ExportError("counter", "A core with no mode has no counter to choose. Leave it out.")
    if not mode.has_counter:
        fix = f"Leave it out, or choose the mode {names(lambda other: other.has_counter)}."
        raise ExportError("counter", f"{mode} has no counter to choose. {fix}")


def _check_architecture(design: "CoreDesign") -> None:
    cipher, known = design.spec.id, design.spec.architectures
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
    if mode is None or mode in spec.modes:
        return
    if not spec.modes:
        raise ExportError("mode", f"{spec.id} is a stream cipher, and has no mode. Leave it out.")
    raise ExportError(
        "mode",
        f"{spec.id} has no mode {mode}. Choose from {', '.join(map(str, spec.modes))}, "
        f"or a cipher of {' or '.join(str(8 * size) for size in mode.block_sizes)}-bit blocks.",
    )


def _check_stages(design: "CoreDesign") -> None:
    stages, most = design.stages, design.max_stages
    if stages > 1 and most > 1 and design.mode and not design.mode.parallel:
        raise ExportError(
            "stages",
            f"In {design.mode} each block waits for the one before, so more stages would stand "
            f"idle. Leave it out, or choose the mode {names(lambda other: other.parallel)}.",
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
