"""Turns the options that the library declares into flags."""

import inspect
from collections.abc import Callable, Collection, Mapping
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from speckbox.messages.options import Option

#: The value of each flag, by its option's name.
Flags = dict[str, Any]
_Command = Callable[..., None]


def flag_name(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def flag(name: str, option: Option, *, hidden: bool = False) -> Any:
    """What tells Typer of `option`."""
    choices = f"{', '.join(option.choices)}. " if option.choices else ""
    warning = " Others can see it in the process list." if option.secret else ""
    return typer.Option(
        flag_name(name),
        envvar=f"SPECKBOX_{name.upper()}" if option.variable else None,
        metavar=option.metavar,
        help=choices + option.help + warning,
        hidden=hidden,
    )


def with_flags(
    options: Mapping[str, Option], *, hidden: Collection[str] = ()
) -> Callable[[_Command], _Command]:
    """Gives a command a flag for each of `options`, in the place of its parameter `flags`."""
    hints: dict[str, Any] = {}
    for name, option in options.items():
        hints[name] = Annotated[option.kind | None, flag(name, option, hidden=name in hidden)]
        hints |= _OTHER_SOURCES.get(name, {})

    def decorate(command: _Command) -> _Command:
        @wraps(command)
        def expanded(**given: Any) -> None:
            command(flags={name: given.pop(name) for name in hints}, **given)

        parameters: list[inspect.Parameter] = []
        for each in inspect.signature(command).parameters.values():
            flags = (
                each.replace(name=n, annotation=hint, default=None) for n, hint in hints.items()
            )
            parameters += flags if each.name == "flags" else [each]
        expanded.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return expanded

    return decorate


def _file(name: str, help: str) -> Any:
    return Annotated[Path | None, flag(name, Option("FILE", help, variable=True))]


_ASK = typer.Option("--ask-passphrase", "-p", help="Type the passphrase, unseen, at a prompt.")
#: The other ways in which the command line takes a secret. `secret.py` reads them.
_OTHER_SOURCES = {
    "key": {"key_file": _file("key_file", "A file that holds the key.")},
    "passphrase": {
        "passphrase_file": _file("passphrase_file", "A file whose one line is the passphrase."),
        "ask_passphrase": Annotated[bool | None, _ASK],
    },
}
