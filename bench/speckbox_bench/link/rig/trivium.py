"""The catalog's Trivium, opened so that a host can carry its state."""

from typing import Any

from migen import Cat, If, Signal
from migen.fhdl.tools import list_targets

from speckbox_gateware.ciphers.trivium.core import Trivium
from speckbox_model.ciphers.trivium import SPEC

STATE_BYTES = 288 // 8


class OpenTrivium(Trivium):
    """A block a clock, with a way in and out for the state.

    Ports:
        resume, state: a pulse between messages opens one at `state`, with no warming up.
        saved: the state after the latest beat, from two cycles after that moved.
    """

    def __init__(self) -> None:
        super().__init__(SPEC.block_bits)
        self.resume = Signal()
        self.state = Signal(8 * STATE_BYTES)
        self.saved = Signal(8 * STATE_BYTES)

        # # #

        # The core offers no handle on its registers, so they are found by their names in Verilog.
        statements: Any = self._fragment.sync["sys"]
        named = {signal.backtrace[-1][0]: signal for signal in list_targets(statements)}
        state = Cat(named[f"register_{letter}"] for letter in "abc")
        moved = Signal()
        # These follow the core's own statements, and so override them.
        self.sync += [
            If(self.resume, state.eq(self.state), named["running"].eq(1), named["available"].eq(1)),
            moved.eq(self.source.valid & self.source.ready),
            If(moved, self.saved.eq(state)),
        ]
