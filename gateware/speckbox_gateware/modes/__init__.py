"""Each mode of operation in gateware, in a module of the mode's name."""

from importlib import import_module
from typing import Protocol, cast

from speckbox_gateware.engine.steps import Program
from speckbox_gateware.interfaces import BlockCore, MacCore, MessageCore
from speckbox_model.modes import CounterOrder, Mode
from speckbox_model.modes.mode import Parameters


class ModeGateware(Protocol):
    #: For the header of an exported core; it may name the `{counter}` order.
    USAGE: str

    def build(self, core: BlockCore, given: Parameters) -> MessageCore | MacCore:
        """The block-wide mode, for the counter and tag that are `given`.

        With `given.decrypt` it goes both ways. IV and associated data come at its ports instead.
        """

    def program(self, *, decrypt: bool, counter: CounterOrder) -> Program:
        """The steps of a board's engine, from the IV to the last byte of output."""


def gateware_of(mode: Mode) -> ModeGateware:
    return cast(ModeGateware, import_module(f"{__name__}.{mode.name}"))
