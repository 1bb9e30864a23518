"""The commands. Only the one that runs is loaded, and given its examples and completions."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperGroup

from speckbox.cli.completion import CHOICES, complete
from speckbox.cli.examples import EXAMPLES

#: Each command's module and function, in the order of `--help`.
_COMMANDS = {
    "serve": "serve.serve",
    "encrypt": "messages.encrypt",
    "decrypt": "messages.decrypt",
    "seal": "envelopes.seal",
    "open": "envelopes.open_envelope",
    "mismatch": "mismatch.mismatch",
    "ciphers": "ciphers.ciphers",
    "presets": "mismatch.presets",
    "verify": "verify.verify",
    "simulate": "simulate.simulate",
    "kiosk": "kiosk.kiosk",
    "export": "export.export",
    "build": "hardware.build",
    "flash": "flash.flash",
    "doctor": "doctor.doctor",
    "prove": "prove.prove",
    "bench": "bench.app",
}
#: Typer would quote stray arguments back, and they are often the rest of an unquoted key.
_CHECK_THEIR_OWN_ARGUMENTS = ("encrypt", "decrypt", "seal", "open", "mismatch")


class RootGroup(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        _guide(self, "speckbox")
        self.commands = _Commands()  # type: ignore[assignment]

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # Typer loads pydantic, which is slow, to check any value but True or False.
        # Its own switches, such as --help, default to None.
        for command in filter(None, (self, *map(self.commands.get, args[:1]))):
            for option in command.get_params(ctx):
                if option.default is None and getattr(option, "is_flag", False):
                    option.default = False
        return super().parse_args(ctx, args)


class _Commands(Mapping[str, Any]):
    def __getitem__(self, name: str) -> Any:
        return _load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_COMMANDS)

    def __len__(self) -> int:
        return len(_COMMANDS)


@cache
def _load(name: str) -> Any:
    module, function = _COMMANDS[name].split(".")
    target, parent = getattr(import_module(f"speckbox.cli.{module}"), function), typer.Typer()
    if isinstance(target, typer.Typer):
        parent.add_typer(target, name=name)
    else:
        settings = {"allow_extra_args": name in _CHECK_THEIR_OWN_ARGUMENTS}
        parent.command(name, context_settings=settings)(target)
    command = typer.main.get_group(parent).commands[name]
    _guide(command, f"speckbox {name}")
    return command


def _guide(command: Any, path: str) -> None:
    if examples := EXAMPLES.get(path):
        command.epilog = f"Examples:\n{examples.strip()}\n\n{command.epilog or ''}".strip()
    for option in command.params:
        for flag in CHOICES.keys() & option.opts:
            # Typer's own `autocompletion` can be given only where an option is declared.
            option._custom_shell_complete = partial(_complete, path, flag)
    for name, each in getattr(command, "commands", {}).items():
        _guide(each, f"{path} {name}")


def _complete(path: str, flag: str, _context: object, _option: object, typed: str) -> list[str]:
    return complete(flag, typed, path)
