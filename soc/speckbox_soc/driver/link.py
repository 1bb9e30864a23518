"""Frames over a line that may damage them: several in flight, each checked, none trusted."""

from collections import deque
from collections.abc import Iterable, Iterator

from speckbox_soc.design.config import idle_seconds
from speckbox_soc.driver.commands import Command
from speckbox_soc.driver.frames import Frame
from speckbox_soc.driver.port import Transport
from speckbox_soc.registers import FRAME_BYTES

#: A frame with its commands.
_FRAME_ON_WIRE = FRAME_BYTES + 18
#: Four frames, set-up included. Their replies fit the 4 KiB that Linux keeps for a host that is
#: not reading, so no adapter loses them.
_SAFE_WINDOW = 4 * _FRAME_ON_WIRE + 256
#: The most USB latency to keep the line full through; FTDI's default is 16 ms.
_LATENCY_SECONDS = 0.02
#: The longest to wait for a babbling line to fall silent, beyond the time for what is in flight.
_BABBLE_SECONDS = 1.0


class LineFaultError(Exception):
    """A reply came damaged, or not in time. The board's state is unknown until `fall_silent`."""


class Link:
    """One port, and what is known of its timing.

    Attributes:
        patience: seconds to wait for a reply, beyond the time that the bytes need.
        baud: the board's rate, which a socket or pseudo-terminal does not know.
        pace: bytes a second that the line is sure to carry.
        idle: seconds of silence after which the board has reset its bridge.
        latency: seconds that the last `ask` took, beyond the time that its bytes needed.
        fifo_bytes: how much the board can queue.
    """

    def __init__(self, port: Transport, patience: float) -> None:
        self.port = port
        self.patience = patience
        self.baud = port.baud
        self.pace = port.baud / 10
        self.idle = idle_seconds(port.baud)
        self.latency = 0.0
        self.fifo_bytes = 0
        self._sent_by = 0.0

    def write(self, data: bytes) -> None:
        self._sent_by = max(self._sent_by, self.port.now()) + len(data) / self.pace
        self.port.write(data)

    def read(self, count: int, patience: float) -> bytes:
        """Up to `count` bytes, for as long as some keep coming."""
        reply = b""
        while len(reply) < count:
            timeout = patience + (4 * _FRAME_ON_WIRE if self.fifo_bytes else count) / self.pace
            if not (more := self.port.read(count - len(reply), timeout)):
                break
            reply += more
        return reply

    def ask(self, command: Command, effort: int = 0) -> bytes:
        """One unchecked command and what comes of it; each step of `effort` doubles the wait."""
        request, size = command
        began = self.port.now()
        self.write(request)
        reply = self.read(size, self.patience * 2**effort)
        self._sent_by = self.port.now()
        self.latency = max(0.0, self._sent_by - began - (len(request) + size) * 10 / self.baud)
        return reply

    def fall_silent(self, effort: int = 0) -> None:
        """Discard what comes until the line has been idle for so long that the board has reset."""
        quiet = (self.idle + _LATENCY_SECONDS) * 2**effort
        self._sent_by = max(self._sent_by, self.port.now())
        give_up = self._sent_by + quiet + _BABBLE_SECONDS + self.fifo_bytes / self.pace
        until = self._sent_by + quiet
        while (now := self.port.now()) < min(until, give_up):
            if self.port.read(1 << 16, min(until - now, self.idle / 4)):
                until = max(until, self.port.now() + quiet)

    def exchange(
        self, frames: Iterable[Frame], seed: int, *, wary: bool = False
    ) -> Iterator[bytes]:
        """Send `frames`, and yield each one's output once its checksum has matched.

        A `wary` exchange starts with two frames in flight and adds one for each that arrives, as
        all that is in flight at a fault is wasted.
        """
        on_the_way = int(self.baud / 10 * min(self.latency, _LATENCY_SECONDS))
        most = min(self.fifo_bytes, max(_SAFE_WINDOW, on_the_way + 3 * _FRAME_ON_WIRE))
        window = min(most, 2 * _FRAME_ON_WIRE + 256) if wary else most
        waiting = ((frame, frame.request) for frame in frames)
        upcoming = next(waiting, None)
        flying: deque[tuple[Frame, int]] = deque()
        load, crc, heard = 0, seed, b""
        while upcoming or flying:
            burst = b""
            while upcoming and (not flying or load + len(upcoming[1]) <= window):
                frame, request = upcoming
                burst += request
                flying.append((frame, len(request)))
                load += len(request)
                upcoming = next(waiting, None)
                if load > _SAFE_WINDOW:
                    # A write blocks while the line carries it, and replies pile up meanwhile.
                    self.write(burst)
                    burst, heard = b"", heard + self.port.read(load, 0)
            if burst:
                self.write(burst)

            frame, size = flying.popleft()
            heard += self.read(frame.reply_bytes - len(heard), self.patience + frame.extra_seconds)
            reply, heard = heard[: frame.reply_bytes], heard[frame.reply_bytes :]
            if not frame.answered_by(reply, seed if frame.wipes else crc):
                raise LineFaultError
            crc = int.from_bytes(reply[-4:])
            load -= size
            window = min(most, window + _FRAME_ON_WIRE)
            self._sent_by = self.port.now() + load / self.pace
            yield reply[: frame.output_bytes]
