"""A core that takes its blocks from CSRs or from a stream port."""

from collections.abc import Mapping
from typing import Any

from litex.gen import LiteXModule
from migen import If, Mux, Signal

from speckbox_bench.link.rig.registers import HOLD, SINGLE, STREAM
from speckbox_bench.link.rig.stream_port import StreamPort
from speckbox_bench.link.rig.trivium import OpenTrivium
from speckbox_gateware.interfaces import MessageCore
from speckbox_gateware.parts.words import swap_bytes


class Peripheral(LiteXModule):
    """Writing the last word of a register acts on it, which spares a host a write to start.

    `iv` opens a message under `key`, and `state` resumes one. `block` goes to the core, and
    `done` is 0 from then until `result` holds what came of it.

    Ports:
        bus: the stream port.
        moved: a block leaves the core.
    """

    def __init__(self, core: MessageCore, csrs: Mapping[str, Any]) -> None:
        self.core = core
        self.port = port = StreamPort(len(core.sink.data))
        self.bus = port.bus
        self.moved = Signal()

        # # #

        streaming, held, single = (
            (csrs["control"].storage & bit) != 0 for bit in (STREAM, HOLD, SINGLE)
        )
        setup, sink, source = core.setup, core.sink, core.source
        opening, offering = Signal(), Signal()
        block, result = Signal(len(sink.data)), Signal(len(csrs["result"].status))
        self.comb += [
            setup.valid.eq(csrs["iv"].re | opening),
            setup.key.eq(swap_bytes(csrs["key"].storage)),
            setup.iv.eq(swap_bytes(csrs["iv"].storage)),
            block.eq(swap_bytes(csrs["block"].storage)),
            sink.valid.eq(Mux(streaming, port.source.valid & ~held, csrs["block"].re | offering)),
            sink.data.eq(Mux(streaming, port.source.data, block)),
            sink.count.eq(core.beat_bytes),
            sink.last.eq(single),
            port.source.ready.eq(streaming & ~held & sink.ready),
            port.sink.valid.eq(streaming & source.valid),
            port.sink.data.eq(source.data),
            source.ready.eq(~streaming | port.sink.ready),
            self.moved.eq(source.valid & source.ready),
            csrs["result"].status.eq(swap_bytes(result)),
        ]
        done = csrs["done"].status
        self.sync += [
            opening.eq(setup.valid & ~setup.ready),
            offering.eq(sink.valid & ~sink.ready),
            If(self.moved, result.eq(source.data), done.eq(1)).Elif(csrs["block"].re, done.eq(0)),
        ]
        if isinstance(core, OpenTrivium):
            self.comb += [
                core.resume.eq(csrs["state"].re),
                core.state.eq(csrs["state"].storage),
                csrs["saved"].status.eq(core.saved),
            ]
