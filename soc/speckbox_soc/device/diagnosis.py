"""Why a board does not work, and the fix."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from typing import Literal

from speckbox_soc import errors, flash
from speckbox_soc.device import open_device
from speckbox_soc.device.base import Device, Progress
from speckbox_soc.device.finder import Finder, Target
from speckbox_soc.device.rates import RARE_RATES, USUAL_RATES, has_rate, listen, rates_for
from speckbox_soc.device.usb import usb_ports
from speckbox_soc.driver import SerialPort
from speckbox_soc.driver.identity import is_speckbox
from speckbox_soc.sim.build import compiler, default_simulator

_SUBJECTS: dict[type[errors.BoardError], str] = {
    errors.NoPortError: "no port",
    errors.NoPermissionError: "no permission",
    errors.PortBusyError: "port busy",
    errors.WrongChannelError: "wrong channel",
    errors.BaudError: "wrong baud",
    errors.OtherBitstreamError: "another bitstream",
    errors.LinkError: "noisy line",
    errors.SelfTestError: "failed self-test",
    errors.BuildError: "simulator",
}


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "note", "FAIL"]
    subject: str
    text: str


def examine(device: str, baud: int | None, progress: Progress | None = None) -> Iterator[Finding]:
    """The tools, the USB ports, and then the board on each port that `device` could mean."""
    yield from _tools()
    ports = usb_ports()
    yield from (Finding("note", "USB", str(port)) for port in ports)
    if not ports:
        yield Finding("note", "USB", "No serial ports.")
    if device == "sim":
        yield from examine_board(open_device(device, progress=progress))
        yield Finding("note", "board", "To examine a real one, give `--device auto` or its port.")
        return
    try:
        targets = Finder(device).targets()
    except errors.BoardError as error:
        yield _failure(error)
        return
    for target in targets:
        yield from examine_board(
            open_device(target.name, baud=baud), partial(_unanswered, target, baud)
        )


def _tools() -> Iterator[Finding]:
    """A missing tool is only a note, as the board in question may need none."""
    try:
        simulator = default_simulator()
        if simulator != "verilator":
            yield Finding("ok", "simulator", simulator)
        elif path := shutil.which(simulator):
            yield Finding("ok", "simulator", path)
        else:
            yield Finding("note", "simulator", "Install Verilator to build new simulated boards.")
        command = compiler()
        if shutil.which(command[0]):
            yield Finding("ok", "compiler", " ".join(command))
        else:
            yield Finding("note", "compiler", f"{command[0]} is not installed. Fix or unset CXX.")
    except errors.BuildError as error:
        yield Finding("note", "tools", str(error))
    try:
        yield Finding("ok", "loader", flash.find_loader())
    except errors.FlashError as error:
        yield Finding("note", "loader", str(error))


def _failure(error: errors.BoardError) -> Finding:
    subject = next((s for kind, s in _SUBJECTS.items() if isinstance(error, kind)), "board")
    return Finding("FAIL", subject, str(error))


def examine_board(
    device: Device, unanswered: Callable[[errors.BoardAwayError], Finding] = _failure
) -> Iterator[Finding]:
    """Connect to `device`, and close it. `unanswered` finds out why no Speckbox answers."""
    try:
        with closing(device):
            device.check()
            info = device.info()
    except (errors.NoAnswerError, errors.OtherBitstreamError) as error:
        yield unanswered(error)
        return
    except errors.BoardError as error:
        yield _failure(error)
        return
    where = f"{info.board} on {device.name} at {info.baud} baud, build {info.build_id}"
    yield Finding("ok", "board", f"{where}; its self-test passed.")
    yield Finding("ok", "ciphers", ", ".join(info.ciphers))
    if lacks := ", ".join(sorted({mode for _, mode in info.missing_modes})):
        yield Finding("note", "modes", f"For {lacks}, load a new bitstream with `speckbox flash`.")
    if info.retries:
        text = f"{info.retries} on the line. Try a shorter cable or another USB port."
        yield Finding("note", "retries", text)


def _unanswered(target: Target, baud: int | None, error: errors.BoardAwayError) -> Finding:
    """Tell a wrong rate, a wrong channel, another bitstream and none at all apart."""
    name, usb = target.name, target.usb
    tried = rates_for(target, baud)
    heard: dict[int, bytes] = {}
    if has_rate(name):
        with suppress(errors.BoardAwayError), closing(SerialPort(name, tried[0])) as port:
            heard = listen(port, list(dict.fromkeys((*tried, *USUAL_RATES, *RARE_RATES))))
    for rate, reply in heard.items():
        if is_speckbox(reply) and rate not in tried:
            return Finding("FAIL", "wrong baud", f"{name} answers at {rate}. Use `--baud {rate}`.")
    if isinstance(error, errors.OtherBitstreamError):
        return _failure(error)

    board = usb and usb.adapter.board
    load = f"`speckbox flash --board {board.id if board else 'BOARD'}`"
    if any(heard.values()):
        text = f"Something answers on {name}, but not as Speckbox does. Load that with {load}."
        return Finding("FAIL", "another bitstream", text)
    if usb and not board:
        for other in usb_ports():
            if other.adapter == usb.adapter and other.interface > usb.interface:
                text = f"{name} is silent, and most boards have their UART on this adapter's next "
                text += f"channel. Use `--device {other.name}`."
                return Finding("FAIL", "wrong channel", text)
    return Finding(
        "FAIL",
        "no answer",
        f"{name} is silent at every rate tried, so the board is probably unflashed: SRAM is lost "
        f"at power-off. Load it with {load}, or give `--baud` if it was built for an odd rate.",
    )
