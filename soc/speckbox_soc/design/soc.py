"""The SoC: a UART bridge, the cipher peripheral, and no CPU."""

import logging

from litex.build.generic_platform import GenericPlatform
from litex.soc.integration.soc import SoCRegion
from litex.soc.integration.soc_core import SoCMini
from litex.soc.interconnect import wishbone
from migen import Memory, Module, Record, Signal

from speckbox_soc import registers
from speckbox_soc.design.bridge import Bridge
from speckbox_soc.design.config import SocConfig
from speckbox_soc.design.csrs import Info
from speckbox_soc.design.peripheral import CipherPeripheral
from speckbox_soc.design.watchdog import Watchdog
from speckbox_soc.design.wipe import wiped_by

for _name in ("SoC", "SoCBusHandler", "SoCCSRHandler", "SoCIRQHandler", "SoCRegion"):
    logging.getLogger(_name).setLevel(logging.ERROR)


class SpeckboxSoC(SoCMini):
    """The same design for every board and for the simulator.

    `crg` drives the `sys` clock domain, and `serial` has the pins `rx` and `tx`.

    Ports:
        ready: out of reset, with every memory cleared.
        busy: a host has spoken lately; it stays on long enough to see, until the idle wipe.
        working: the SoC needs clock cycles to finish what it was asked.
    """

    def __init__(
        self, platform: GenericPlatform, crg: Module, serial: Record, config: SocConfig
    ) -> None:
        # The class's map is shared, and any SoC with a CPU moves the CSRs in it.
        self.mem_map = {"csr": 0}
        self.csr_map = {bank.name: bank.page for bank in registers.BANKS}
        self.csr_map["identifier_mem"] = registers.IDENTIFIER_PAGE
        super().__init__(
            platform,
            clk_freq=config.clock_hz,
            ident=f"Speckbox {config.board} {config.build_id:08x}",
            ident_version=False,
            with_ctrl=False,
            csr_paging=registers.CSR_PAGE,
            bus_timeout=None,  # LiteX's would cut the throughput counter short.
        )
        self.crg = crg
        self.ready = Signal()
        self.busy = Signal()
        self.working = Signal()

        # # #

        self.info = Info(config)
        self.cipher = cipher = CipherPeripheral(config)
        self.bridge = bridge = Bridge(serial, config)
        self.watchdog = watchdog = Watchdog(bridge.bus)
        wiped_by(bridge.pause, watchdog)
        self.bus.add_master("uartbone", watchdog.bus)
        # Outside the CSRs, as tools that list those read each one, which would take data out.
        self.bus.add_slave("ports", cipher.bus, SoCRegion(registers.PORTS_BASE, 0x20))
        self._add_manifest(config.manifest)

        self.comb += [
            cipher.taken.eq(bridge.taken),
            cipher.sent.eq(bridge.sent),
            cipher.line_byte.eq(bridge.line_byte),
            cipher.abandon.eq(bridge.abandoned),
            cipher.spoil.eq(watchdog.expired),
            watchdog.excused.eq(cipher.occupied),
            bridge.start_packets.eq(cipher.start_packets),
            bridge.occupied.eq(cipher.occupied),
            bridge.pause.eq(cipher.clearing),
            self.ready.eq(~bridge.rx_fifo.clearing),
            self.busy.eq(bridge.awake),
            self.working.eq(bridge.working),
        ]

    def _add_manifest(self, manifest: bytes) -> None:
        words = [
            int.from_bytes(manifest[at : at + 4].ljust(4)) for at in range(0, len(manifest), 4)
        ]
        rom = Memory(32, len(words), init=words, name="manifest")
        self.manifest = wishbone.SRAM(rom, read_only=True)
        region = SoCRegion(registers.MANIFEST_BASE, 4 * len(words), mode="r")
        self.bus.add_slave("manifest", self.manifest.bus, region)
