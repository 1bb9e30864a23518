"""Three ways to put a message through the same board: ours, and two baselines."""

import struct
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from litex.tools.remote.comm_uart import CommUART

from speckbox_model.setup import Setup
from speckbox_soc.driver import Driver, Transport, commands
from speckbox_soc.driver.commands import READ_CHECKSUM, WIPE
from speckbox_soc.driver.frames import setup_commands
from speckbox_soc.errors import NoAnswerError
from speckbox_soc.registers import DATA_PORT, FRAME_BYTES

_TIMEOUT_SECONDS = 5.0
#: The most words that CommUART writes to a fixed address correctly.
_STOCK_WRITE_WORDS = 8


@dataclass(frozen=True)
class Transfer:
    """How a host moves a message over the line."""

    id: str
    label: str
    #: Gives the output for data that is whole blocks and whole words.
    run: Callable[[Driver, Setup, bytes], bytes]
    #: Bytes to send at a baud rate: enough that starting and ending weigh little.
    size: Callable[[int], int]


def _read(port: Transport, count: int) -> bytes:
    data = port.read(count, _TIMEOUT_SECONDS)
    if len(data) < count:
        raise NoAnswerError("A baseline lost bytes, and has no way to recover. Run it again.")
    return data


def _begin(driver: Driver, setup: Setup) -> None:
    sent = (command for command, _ in setup_commands(setup, driver.core_for(setup), 0))
    driver.port.write(WIPE + b"".join(sent))


def _frames(driver: Driver, setup: Setup, data: bytes) -> bytes:
    return driver.run(setup, data).data


def _each_block(driver: Driver, setup: Setup, data: bytes) -> bytes:
    """As a peripheral with a data CSR is driven: write a block, poll a status CSR, read it back."""
    _begin(driver, setup)
    port = driver.port
    size, out = setup.cipher.block_bytes, b""
    [(read, _)] = commands.read(DATA_PORT, size, port=True)
    for at in range(0, len(data), size):
        port.write(commands.write_port(DATA_PORT, data[at : at + size])[0] + READ_CHECKSUM)
        _read(port, 4)
        port.write(read)
        out += _read(port, size)
    port.write(WIPE)
    return out


class _AsSerial:
    """As much of pyserial's interface as CommUART uses."""

    def __init__(self, port: Transport) -> None:
        self._port = port

    def inWaiting(self) -> int:
        return 0

    def read(self, count: int) -> bytes:
        return _read(self._port, count)

    def write(self, data: Iterable[int]) -> int:
        self._port.write(sent := bytes(data))
        return len(sent)


def _stock_bursts(driver: Driver, setup: Setup, data: bytes) -> bytes:
    """LiteX's own host class: write a frame's worth, then read it back in one burst."""
    _begin(driver, setup)
    port = driver.port
    comm = CommUART("loop://")
    comm.port.close()
    comm.port = _AsSerial(port)  # type: ignore[assignment]
    out = b""
    for at in range(0, len(data), FRAME_BYTES):
        words = [word for (word,) in struct.iter_unpack(">I", data[at : at + FRAME_BYTES])]
        for first in range(0, len(words), _STOCK_WRITE_WORDS):
            comm.write(DATA_PORT, words[first : first + _STOCK_WRITE_WORDS], burst="fixed")
        out += struct.pack(f">{len(words)}I", *comm.read(DATA_PORT, len(words), burst="fixed"))
    port.write(WIPE)
    return out


def _two_seconds(baud: int) -> int:
    return FRAME_BYTES * max(64, 2 * baud // 10 // FRAME_BYTES)


SPECKBOX = Transfer("speckbox", "Speckbox", _frames, _two_seconds)
TRANSFERS = (
    Transfer("each_block", "CSR round trips", _each_block, lambda _: 384),
    Transfer("stock_bursts", "CommUART bursts", _stock_bursts, lambda _: 4 * FRAME_BYTES),
    SPECKBOX,
)
