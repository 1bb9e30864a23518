"""Each mode of operation in gateware, in a module of the mode's name."""

from importlib import import_module
from typing import Protocol, cast

from speckbox_gateware.engine.steps import Program
from speckbox_gateware.interfaces import BlockCore, MessageCore
from speckbox_model.modes import CounterOrder, Mode


class ModeGateware(Protocol):
    #: For the header of an exported core; it may name the `{counter}` order.
    USAGE: str

    def build(self, core: BlockCore, *, decrypt: bool, counter: CounterOrder) -> MessageCore:
        """The block-wide mode, which runs at the block core's own rate."""

    def program(self, *, decrypt: bool, counter: CounterOrder) -> Program:
        """The steps of a board's engine, from the IV to the last byte of output."""


def gateware_of(mode: Mode) -> ModeGateware:
    return cast(ModeGateware, import_module(f"{__name__}.{mode.name}"))
