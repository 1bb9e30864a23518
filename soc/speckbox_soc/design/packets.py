"""Packets: a way for a message to outlive a fault on the line."""

from litex.gen import LiteXModule
from litex.soc.interconnect import stream
from migen import FSM, Cat, If, NextState, NextValue, Signal

from speckbox_gateware.parts.memory import ScrubbedMemory
from speckbox_soc.design.crc import Crc32
from speckbox_soc.design.wipe import wiped_by
from speckbox_soc.registers import PACKET_BYTES, PACKET_MARK

#: The CRC-32 of any bytes that end in their own.
_RESIDUE = 0x2144DF1C


class Packets(LiteXModule):
    """Keeps damaged commands from the bridge, and can send its last reply again.

    Bytes pass straight through until `start`, and again after a reset. In between, commands come
    in packets, one at a time, as docs/link.md lays out. Each waits in the RX FIFO for its CRC.

    Ports:
        received, queued: bytes from the line, which cannot wait, and into the RX FIFO.
        replies, outgoing: bytes from the bridge, and into the TX FIFO.
        empty: the RX FIFO is.
        holding: the bridge must take nothing from the RX FIFO.
        dropping: the RX FIFO must be emptied.
    """

    def __init__(self) -> None:
        self.received = received = stream.Endpoint([("data", 8)])
        self.queued = queued = stream.Endpoint([("data", 8)])
        self.replies = stream.Endpoint([("data", 8)])
        self.outgoing = stream.Endpoint([("data", 8)])
        self.start = Signal()
        self.empty = Signal()
        self.holding = Signal()
        self.dropping = Signal()

        # # #

        self.crc = crc = Crc32(seed=0)
        on, between, fresh, repeated = Signal(), Signal(), Signal(), Signal()
        number, expected, left = Signal(), Signal(), Signal(max=PACKET_BYTES)
        wiped_by(between, crc)
        self.comb += [crc.data.eq(received.data), queued.data.eq(received.data)]
        self._add_replay(on, fresh, repeated)

        # Registers, as these two lead the bridge's longest path.
        drop = [NextValue(self.holding, 1), NextValue(self.dropping, 1), NextState("DRAIN")]
        self.fsm = fsm = FSM()
        fsm.act("OFF", queued.valid.eq(received.valid), If(self.start, NextValue(on, 1), *drop))
        fsm.act(
            "DRAIN",
            between.eq(1),
            If(
                self.empty,
                NextValue(self.holding, 1),
                NextValue(self.dropping, 0),
                NextState("MARK"),
            ),
        )
        fsm.act(
            "MARK",
            If(
                received.valid & (received.data[1:] == PACKET_MARK >> 1),
                crc.enable.eq(1),
                NextValue(number, received.data[0]),
                NextState("LENGTH"),
            ),
        )
        fsm.act(
            "LENGTH",
            crc.enable.eq(received.valid),
            If(received.valid, NextValue(left, Cat(0, received.data)), NextState("BODY")),
        )
        fsm.act(
            "BODY",
            crc.enable.eq(received.valid),
            queued.valid.eq(received.valid & (left > 4)),
            If(received.valid, NextValue(left, left - 1)),
            If(left == 0, If(crc.value == _RESIDUE, NextState("SOUND")).Else(*drop)),
        )
        fsm.act(
            "SOUND",
            If(
                number == expected,
                fresh.eq(1),
                NextValue(expected, ~expected),
                NextValue(self.holding, 0),
                NextState("DRAIN"),
            ).Else(repeated.eq(1), *drop),
        )

    def _add_replay(self, on: Signal, fresh: Signal, repeated: Signal) -> None:
        """While `on`, replies go through a RAM: `fresh` empties it, and `repeated` rewinds it."""
        self.ram = ram = ScrubbedMemory(PACKET_BYTES, "last_reply")
        replies, outgoing = self.replies, self.outgoing
        recorded, played, valid = Signal(max=PACKET_BYTES), Signal(max=PACKET_BYTES), Signal()
        self.comb += [
            ram.write.eq(on & replies.valid),
            ram.write_address.eq(recorded),
            ram.write_data.eq(replies.data),
            ram.read_address.eq(played),
            If(
                on, replies.ready.eq(1), outgoing.valid.eq(valid), outgoing.data.eq(ram.read_data)
            ).Else(*replies.connect(outgoing)),
        ]
        self.sync += [
            If(ram.write, recorded.eq(recorded + 1)),
            valid.eq(played != recorded),
            If(valid & outgoing.ready, played.eq(played + 1), valid.eq(0)),
            If(fresh | repeated, played.eq(0), valid.eq(0)),
            If(fresh, recorded.eq(0)),
        ]
