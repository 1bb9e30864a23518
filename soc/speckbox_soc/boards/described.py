"""Any platform of litex-boards, from a few lines of TOML."""

import json
import pkgutil
import re
import tomllib
from difflib import get_close_matches
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from litex.build.generic_platform import IOStandard, Pins, Subsignal
from litex.build.io import DifferentialInput
from litex_boards import platforms
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from speckbox_soc.boards.reset import SystemClock
from speckbox_soc.boards.spec import UNKNOWN_USB, BoardSpec, Target, Wiring
from speckbox_soc.errors import BuildError
from speckbox_soc.toolchain.devices import chip_of


class UartPins(BaseModel):
    """For a platform that has no UART of its own. A pin may be a connector's, as in `PMOD0:1`."""

    model_config = ConfigDict(extra="forbid")

    rx: str
    tx: str
    standard: str = "LVCMOS33"


class Description(BaseModel):
    """The keys of a board's file."""

    model_config = ConfigDict(extra="forbid", strict=True)

    platform: str
    #: For its `Platform`.
    options: dict[str, Any] = {}
    name: str | None = None
    clock: str
    clock_mhz: float = Field(ge=1, le=1000)
    uart: str | UartPins = "serial"
    baud: int = 115_200
    loader: str = ""
    ciphers: list[str] = ["speck48-96", "speck128-128"]


def described_board(file: Path) -> Target:
    """A `BoardSpec` if the open tools know its FPGA."""
    try:
        return _board(re.sub(r"[^a-z0-9]+", "-", file.stem.lower())[:32], _read(file))
    except BuildError as error:
        raise BuildError(f"{file}: {error}") from None


def _read(file: Path) -> Description:
    try:
        raw = file.read_bytes()
        return Description.model_validate(tomllib.loads(raw.decode(json.detect_encoding(raw))))
    except OSError as error:
        raise BuildError(f"{error.strerror}.") from None
    except ValidationError as error:
        faults = "; ".join(f"{each['loc'][0]}: {each['msg']}" for each in error.errors())
        raise BuildError(f"{faults}. The keys are {', '.join(Description.model_fields)}.") from None
    except ValueError as error:
        raise BuildError(f'Not TOML: {error}. Write lines such as clock = "clk25".') from None


def _board(board_id: str, told: Description) -> Target:
    clock_hz = round(told.clock_mhz * 1e6)
    platform: Any = _wire(told, clock_hz).platform
    period = platform.default_clk_period if told.clock == platform.default_clk_name else None
    # One platform has its frequency where the period should be.
    if period and period <= 1000 and abs(period * clock_hz / 1e9 - 1) > 0.01:
        raise BuildError(f"{told.clock} runs at {1000 / period:g} MHz. Set clock_mhz to that.")
    name, ciphers = told.name or board_id, tuple(told.ciphers)
    common = (board_id, name, clock_hz, told.baud, ciphers, partial(_wire, told))
    chip = chip_of(platform.device)
    return BoardSpec(*common, chip, UNKNOWN_USB, told.loader) if chip else Target(*common)


def _wire(told: Description, clock_hz: int) -> Wiring:
    """The SoC runs straight from the oscillator, and is reset only at power-on."""
    platform = _platform(told)
    clock, serial = _request(platform, told.clock, "clock"), _uart(platform, told.uart)
    crg = SystemClock(fault=0)
    if hasattr(clock, "p"):
        crg.specials += DifferentialInput(clock.p, clock.n, crg.cd_sys.clk)
    elif len(clock) == 1:
        crg.comb += crg.cd_sys.clk.eq(clock)
    else:
        raise BuildError(f"clock: {told.clock} has {len(clock)} pins. Name an oscillator.")
    if told.clock != platform.default_clk_name:  # which the platform constrains itself
        platform.add_period_constraint(getattr(clock, "p", clock), 1e9 / clock_hz)
    return Wiring(platform, crg, serial, leds=lambda *_: [])


def _uart(platform: Any, told: str | UartPins) -> Any:
    if isinstance(told, str):
        serial = _request(platform, told, "uart")
        if not (hasattr(serial, "rx") and hasattr(serial, "tx")):
            raise BuildError(f"uart: {told} has no pins rx and tx. Name one that has.")
        return serial
    pins = (Subsignal("rx", Pins(told.rx)), Subsignal("tx", Pins(told.tx)))
    platform.add_extension([("own_uart", 0, *pins, IOStandard(told.standard))])
    serial = platform.request("own_uart")
    try:
        platform.constraint_manager.get_sig_constraints()
    except (AssertionError, LookupError, TypeError, ValueError):
        raise BuildError("uart: the platform has no such pin of a connector. Check both.") from None
    return serial


def _platform(told: Description) -> Any:
    known = [each.name for each in pkgutil.iter_modules(platforms.__path__)]
    if told.platform not in known:
        near = get_close_matches(told.platform, known, cutoff=0.4)
        near = [name for name in known if told.platform.lower() in name][:3] or near
        fix = f"Did you mean {' or '.join(near)}?" if near else "Name one of its modules."
        raise BuildError(f"platform: litex-boards has no {told.platform}. {fix}")
    try:
        return import_module(f"{platforms.__name__}.{told.platform}").Platform(**told.options)
    except Exception as error:  # Each refuses in its own way, some with a bare assertion.
        fix = "Set `options` to the arguments of its Platform, and install any tool that it names."
        raise BuildError(f"{told.platform} cannot be made ({error!r}). {fix}") from None


def _request(platform: Any, name: str, key: str) -> Any:
    names = dict.fromkeys(each[0] for each in platform.constraint_manager.available)
    if name not in names:
        raise BuildError(f"{key}: the platform has no {name}. It has {', '.join(names)}.")
    return platform.request(name)
