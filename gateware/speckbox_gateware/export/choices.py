"""Which choices make a core, and what to choose instead of those that do not."""

from speckbox_model.modes import Mode, names
from speckbox_model.specs import ByteOrder, CipherSpec


class ExportError(ValueError):
    """There is no such core; the message lists what there is."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        #: The choice at fault.
        self.field = field


def default_mode(spec: CipherSpec) -> Mode | None:
    return spec.modes[0] if spec.modes else None


def check_byte_order(spec: CipherSpec, order: ByteOrder) -> None:
    if order not in ("little", *spec.byte_orders):
        raise ExportError("byte_order", f"{spec.id} has no byte order {order}. Leave it out.")


def check_counter(mode: Mode | None) -> None:
    """Refuse a choice of counter in a mode that has none."""
    if mode is None:
        raise ExportError("counter", "A core with no mode has no counter to choose. Leave it out.")
    if not mode.has_counter:
        fix = f"Leave it out, or choose the mode {names(lambda other: other.has_counter)}."
        raise ExportError("counter", f"{mode} has no counter to choose. {fix}")


def check_architecture(spec: CipherSpec, chosen: str | None, *, inverse: bool) -> None:
    cipher, known = spec.id, spec.architectures
    if chosen is not None and chosen not in known:
        listed = ", ".join(f"{name} ({each.description})" for name, each in known.items())
        raise ExportError(
            "architecture", f"{cipher} has no such architecture. Choose from {listed}."
        )
    if inverse and not spec.architecture(chosen).inverse:
        able = " or ".join(name for name, each in known.items() if each.inverse)
        other = f"the architecture {able}, or " if able else ""
        raise ExportError(
            "decrypt",
            f"The {chosen or spec.default_architecture} core of {cipher} has no inverse cipher. "
            f"Choose {other}a mode that decrypts without it, such as ctr.",
        )


def check_mode(spec: CipherSpec, mode: Mode | None) -> None:
    if mode is None or mode in spec.modes:
        return
    if not spec.modes:
        raise ExportError("mode", f"{spec.id} is a stream cipher, and has no mode. Leave it out.")
    raise ExportError(
        "mode",
        f"{spec.id} has no mode {mode}. Choose from {', '.join(map(str, spec.modes))}, "
        f"or a cipher of {' or '.join(str(8 * size) for size in mode.block_sizes)}-bit blocks.",
    )


def check_stages(spec: CipherSpec, mode: Mode | None, stages: int, most: int) -> None:
    if stages > 1 and most > 1 and mode and not mode.parallel:
        raise ExportError(
            "stages",
            f"In {mode} each block waits for the one before, so more stages would stand "
            f"idle. Leave it out, or choose the mode {names(lambda other: other.parallel)}.",
        )
    if not 1 <= stages <= most:
        fix = f"Choose 1 to {most}." if most > 1 else "Leave it out."
        raise ExportError("stages", f"{spec.id} has no core of {stages} stages. {fix}")


def check_bare(byte_order: ByteOrder, ports: str) -> None:
    if byte_order != "little":
        raise ExportError(
            "byte_order", "A bare core takes integers, not bytes. Leave it out, or choose a mode."
        )
    if ports != "stream":
        raise ExportError(
            "ports", "A bare core has only its own ports. Leave it out, or choose a mode."
        )
