"""The example SoC with a firmware: run in a simulator, or built for a board."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from speckbox_gateware.peripheral import WishboneCipher, files
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_soc.boards.spec import Wiring
from speckbox_soc.design.top import Top, quietly
from speckbox_soc.device.base import Progress
from speckbox_soc.errors import BoardError
from speckbox_soc.example.firmware import SOURCES, c_bytes, compile_firmware
from speckbox_soc.example.soc import ExampleSoC
from speckbox_soc.sim.build import compile_design, simulated_config
from speckbox_soc.sim.design import simulated_wiring
from speckbox_soc.sim.lockstep import LockstepPort

CIPHER = "speck128-128"
#: Simulated, and far longer than any firmware of ours takes.
_MOST_SECONDS = 1.0


@dataclass(frozen=True)
class Example:
    """What goes into the SoC. `cfu` is Verilog, and `firmware` the words of the ROM."""

    cipher: WishboneCipher
    cfu: str
    firmware: Sequence[int]

    def elaborate(self, wiring: Wiring, clock_hz: int, baud: int) -> tuple[ExampleSoC, Top]:
        """It works only once, as Migen uses a module up."""
        with TemporaryDirectory() as folder, quietly():
            (cfu := Path(folder, "cfu.v")).write_text(self.cfu)
            soc = ExampleSoC(wiring, clock_hz, self.cipher, cfu, self.firmware, baud)
            soc.finalize()
            return soc, Top(wiring.platform, soc)

    def simulate(self, progress: Progress) -> list[str]:
        """The lines that the firmware prints, up to `main`'s end."""
        config = simulated_config([self.cipher.design.core.spec.id])
        wiring = simulated_wiring()
        always_busy = replace(wiring, leds=lambda *_: wiring.leds(1, 1))
        _, top = self.elaborate(always_busy, config.clock_hz, config.baud)
        simulator = "verilator" if shutil.which("verilator") else "cxxrtl"
        build = compile_design(config, top.digest(), top.write, simulator, progress)
        printed = b""
        with LockstepPort(build) as port:
            port.press_reset()
            while (byte := port.read(1, _MOST_SECONDS - port.now())) != b"\0":
                if not byte:
                    raise BoardError(f"The firmware hangs. It has printed {printed!r}.")
                printed += byte
        return printed.decode().splitlines()


def example() -> Example:
    """SPECK128/128 in CTR, with firmware/main.c."""
    cipher, answer = WishboneCipher(CIPHER, "ctr", byte_order="big"), KNOWN_ANSWERS[CIPHER]
    unit = replace(cipher.design, bus="cfu")
    values: dict[str, Any] = {
        "KEY": answer.key,
        "IV": answer.plaintext,
        "WANTED": answer.ciphertext,
    }
    sources = {
        "main.c": (SOURCES / "main.c").read_text(),
        "bus.h": cipher.driver(),
        "cfu.h": files.driver(unit),
        "answer.h": "".join(c_bytes(*item) for item in values.items()),
    }
    return Example(cipher, files.verilog(unit), compile_firmware(sources))
