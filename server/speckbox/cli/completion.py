"""What the shell offers for an option's value. A flag means the same in every command."""

from collections.abc import Callable, Iterable
from typing import get_args

from speckbox.cli.transfer import FileEncoding
from speckbox.messages.padding import Padding
from speckbox.messages.plan import fold
from speckbox_model.modes import MODES, CounterOrder
from speckbox_model.specs import BYTE_ORDERS


def _ciphers() -> Iterable[str]:
    from speckbox_model.catalog import CATALOG

    return CATALOG


def _architectures() -> Iterable[str]:
    from speckbox_model.catalog import CATALOG

    return dict.fromkeys(name for spec in CATALOG.values() for name in spec.architectures)


def _sealers() -> Iterable[str]:
    from speckbox.envelope.header import envelope_ciphers

    return envelope_ciphers()


def _boards() -> Iterable[str]:
    from speckbox_soc.boards import board_names

    return board_names()


def _presets() -> Iterable[str]:
    from speckbox.messages.presets import PRESETS

    return [preset.id for preset in PRESETS]


def _devices() -> Iterable[str]:
    from serial.tools.list_ports import comports

    return ["sim", "auto", *(port.device for port in comports())]


CHOICES: dict[str, Callable[[], Iterable[str]]] = {
    "--architecture": _architectures,
    "--board": _boards,
    "--byte-order": lambda: BYTE_ORDERS,
    "--cipher": _ciphers,
    "--ciphers": _ciphers,
    "--counter": lambda: get_args(CounterOrder),
    "--device": _devices,
    "--input-encoding": lambda: get_args(FileEncoding),
    "--mode": lambda: MODES,
    "--output-encoding": lambda: get_args(FileEncoding),
    "--padding": lambda: get_args(Padding),
    "--preset": _presets,
}
#: Where a command takes other values than the rest.
_OWN_CHOICES = {
    ("speckbox seal", "--cipher"): _sealers,
    ("speckbox export", "--mode"): lambda: (*MODES, "none"),
}


def complete(flag: str, typed: str, command: str = "speckbox") -> list[str]:
    """The values of `flag` that begin as `typed` does. A list is completed at its last item."""
    head, comma, last = typed.rpartition(",") if flag == "--ciphers" else ("", "", typed)
    offer: Callable[[], Iterable[str]] = _OWN_CHOICES.get((command, flag), CHOICES[flag])
    return [head + comma + choice for choice in offer() if fold(choice).startswith(fold(last))]
