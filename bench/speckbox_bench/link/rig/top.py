"""The rig as a whole."""

from typing import Any

from litex.build.generic_platform import GenericPlatform, Pins
from litex.gen import LiteXModule
from litex.soc.interconnect import csr_bus, wishbone
from litex.soc.interconnect.csr import CSR, CSRStatus, CSRStorage
from migen import ClockDomain, Record

from speckbox_bench.link.rig.master import Master
from speckbox_bench.link.rig.peripheral import Peripheral
from speckbox_bench.link.rig.registers import register_map
from speckbox_bench.link.rig.stopwatch import Stopwatch
from speckbox_bench.link.rig.subject import message_core
from speckbox_model.specs import CipherSpec
from speckbox_soc.design.bridge import Bridge
from speckbox_soc.design.config import SocConfig
from speckbox_soc.design.top import Top
from speckbox_soc.registers import DATA_PORT

_PINS = ("clk", "rst", "rx", "tx", "busy", "working")
_CSRS = {"storage": CSRStorage, "status": CSRStatus, "port": CSR}


class Rig(LiteXModule):
    """The board's bridge and an ideal master, on one bus with the CSRs and the stream port.

    The interconnect and the CSR bridge are LiteX's, set as its SoC sets them for the board.
    """

    def __init__(self, pins: dict[str, Any], spec: CipherSpec, config: SocConfig) -> None:
        domain: Any = ClockDomain("sys")
        self.cd_sys = domain
        serial: Any = Record([("rx", 1), ("tx", 1)])
        csrs: dict[str, Any] = {
            name: _CSRS[register.kind](32 * register.words, name=name)
            for name, register in register_map(spec).items()
        }

        self.bridge = bridge = Bridge(serial, config)
        self.master = master = Master(csrs["program"], csrs["run"], csrs["log"])
        self.peripheral = peripheral = Peripheral(message_core(spec), csrs)
        for name, event in (("core", peripheral.moved), ("bus", master.logged)):
            watch = Stopwatch(event, csrs[f"{name}_span"].storage, csrs[f"{name}_cycles"].status)
            setattr(self, f"{name}_watch", watch)

        self.bank = bank = csr_bus.CSRBank(list(csrs.values()), bus=csr_bus.Interface(32))
        csr_slave = wishbone.Interface(data_width=32, address_width=32, addressing="word")
        self.csr_bridge = wishbone.Wishbone2CSR(csr_slave, bank.bus, register=False)
        slaves = [
            (lambda word: word != DATA_PORT >> 2, csr_slave),
            (lambda word: word == DATA_PORT >> 2, peripheral.bus),
        ]
        self.interconnect = wishbone.InterconnectShared(
            [bridge.bus, master.bus], slaves, register=True, timeout_cycles=None
        )
        self.comb += [
            domain.clk.eq(pins["clk"]),
            domain.rst.eq(pins["rst"]),
            serial.rx.eq(pins["rx"]),
            pins["tx"].eq(serial.tx),
            pins["working"].eq(bridge.working | master.bus.cyc),
            # No run waits as long as the idle timer, so the harness need not count that out.
            pins["busy"].eq(0),
        ]


def rig_top(spec: CipherSpec, config: SocConfig) -> Top:
    platform = GenericPlatform("rig", [(name, 0, Pins(1)) for name in _PINS], name="top")
    return Top(platform, Rig({name: platform.request(name) for name in _PINS}, spec, config))
