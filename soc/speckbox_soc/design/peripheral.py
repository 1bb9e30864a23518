"""The cipher peripheral: CSRs for control, stream ports for data."""

from migen import If, Signal

from speckbox_soc import registers
from speckbox_soc.design.ciphers import Ciphers
from speckbox_soc.design.config import SocConfig
from speckbox_soc.design.crc import Crc32
from speckbox_soc.design.csrs import CsrBank
from speckbox_soc.design.ports import StreamPorts
from speckbox_soc.design.wipe import wiped_by


class CipherPeripheral(CsrBank):
    """The chosen cores, and the checksum of the traffic that drives them.

    Ports:
        bus: the stream ports.
        taken, sent, line_byte: each byte that the bridge takes or sends, for the checksum.
        spoil: makes the checksum wrong until a wipe; never with `taken` or `sent`.
        start_packets: a pulse for `control.packets`.
        abandon: wipes, as `control.wipe` does.
        occupied: the throughput counter is running.
        clearing: high from the cycle after a wipe until its memories are zero; the bridge waits.
    """

    def __init__(self, config: SocConfig) -> None:
        super().__init__(registers.CIPHER)
        self.ports = ports = StreamPorts()
        self.bus = ports.bus
        self.taken = Signal()
        self.sent = Signal()
        self.line_byte = Signal(8)
        self.spoil = Signal()
        self.start_packets = Signal()
        self.abandon = Signal()
        self.occupied = Signal()
        self.clearing = Signal()

        # # #

        control, settings, checksum = self["control"], self["config"], self["checksum"]
        self.ciphers = ciphers = Ciphers(config, settings.fields)
        self.crc = crc = Crc32(seed=config.build_id)
        wipe = Signal()
        wiped_by(wipe, ciphers, ports, crc)

        # A CRC that took in its own value would forget most of what came before.
        own_reply = Signal()
        self.sync += If(checksum.we, own_reply.eq(1)).Elif(self.taken, own_reply.eq(0))
        self.comb += [
            wipe.eq((control.re & control.fields.wipe) | self.abandon),
            self.start_packets.eq(control.re & control.fields.packets),
            self.clearing.eq(ciphers.clearing | ports.clearing),
            ciphers.start.eq(settings.re),
            ciphers.blocks.eq(self["blocks"].fields.count),
            self["cycles"].status.eq(ciphers.cycles),
            self.occupied.eq(ciphers.counting),
            ports.source.connect(ciphers.sink),
            ciphers.source.connect(ports.sink),
            crc.enable.eq(self.spoil | self.taken | (self.sent & ~own_reply)),
            crc.data.eq(self.line_byte),
            checksum.status.eq(crc.value),
        ]
