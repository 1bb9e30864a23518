"""The SoC, as anyone would write it in LiteX."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from litex.soc.cores.uart import RS232PHY, UART
from litex.soc.integration.soc_core import SoCCore

from speckbox_gateware.peripheral import WishboneCipher
from speckbox_soc.boards.spec import Wiring

BAUD = 115_200
#: What firmware/link.ld and firmware/board.h count on.
RAM_BYTES, CIPHER_BASE = 0x4000, 0x8000_0000


class ExampleSoC(SoCCore):
    """`cfu` is the file of `speckbox export --ports cfu`, and `firmware` the words of the ROM."""

    csr_map: Any = {"uart": 0}  # noqa: RUF012
    interrupt_map: Any = {"cipher": 0}  # noqa: RUF012

    def __init__(
        self,
        wiring: Wiring,
        clock_hz: int,
        cipher: WishboneCipher,
        cfu: Path,
        firmware: Sequence[int],
        baud: int = BAUD,
    ) -> None:
        super().__init__(
            wiring.platform,
            clock_hz,
            cpu_type="vexriscv",
            cpu_variant="full+cfu",
            cpu_cfu=str(cfu),
            integrated_rom_size=4 << len(firmware).bit_length(),
            integrated_rom_init=list(firmware),
            integrated_sram_size=RAM_BYTES,
            with_ctrl=False,
            with_timer=False,
            with_uart=False,
        )
        self.crg = wiring.crg
        self.uart_phy = RS232PHY(wiring.serial, clock_hz, baud)
        self.uart = UART(self.uart_phy)
        self.comb += wiring.leds(1, cipher.irq)

        cipher.add_to(self, origin=CIPHER_BASE)
