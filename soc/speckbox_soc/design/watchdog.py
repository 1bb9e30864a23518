"""An end to every bus transfer, as LiteX's host tools wait for a reply for ever."""

from typing import Any

from litex.gen import LiteXModule
from litex.soc.interconnect import wishbone
from migen import If, Mux, Signal

from speckbox_soc.registers import STALL_CYCLES

#: Enough for any register, or the manifest.
_SHORT_CYCLES = 16


class Watchdog(LiteXModule):
    """Passes `master` on as `bus`, and acknowledges a transfer that nothing else will.

    Once one has stalled, so will those queued behind it: until a reset they get little time.

    Ports:
        excused: a slave is at work, however long that takes.
        expired: a pulse for each transfer that was ended here.
    """

    def __init__(self, master: Any) -> None:
        bus: Any = wishbone.Interface(data_width=32, address_width=32, addressing="word")
        self.bus = bus
        self.excused = Signal()
        self.expired = expired = Signal()

        # # #

        waited, stalled = Signal(max=STALL_CYCLES + 1), Signal()
        late = Mux(stalled, waited[_SHORT_CYCLES.bit_length() - 1], waited[-1])
        self.comb += [*master.connect(bus, omit={"ack"}), master.ack.eq(bus.ack | expired)]
        self.sync += [
            waited.eq(waited + 1),
            expired.eq(late & master.cyc & ~master.ack),
            If(~master.cyc | self.excused, waited.eq(0)),
            If(expired, stalled.eq(1)),
        ]
