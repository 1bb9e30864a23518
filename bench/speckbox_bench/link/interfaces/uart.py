"""A host that plays a program through the UART bridge."""

import math
import struct
from collections import deque
from collections.abc import Iterator, Sequence

from speckbox_bench.link.interfaces.program import LEAD, TAIL, Program, Run, Transfer
from speckbox_soc.design.config import SocConfig
from speckbox_soc.driver import Transport, commands
from speckbox_soc.errors import BoardError

#: Simulated seconds to wait for a reply: longer than the slowest line needs for a full FIFO.
_TIMEOUT_SECONDS = 2.0
_MOST_POLLS = 100
#: The bridge's code for a write to rising addresses, which the driver has no use for.
_WRITE_RISING = b"\x01"


def _bursts(transfers: Sequence[Transfer]) -> Iterator[list[Transfer]]:
    """The longest runs that one command can carry: one way, at one address or at rising ones."""
    burst: list[Transfer] = []
    for transfer in transfers:
        if burst:
            steps = (burst[1].address - burst[0].address,) if len(burst) > 1 else (0, 4)
            same_way = (transfer.kind == "write") == (burst[0].kind == "write")
            follows = transfer.address - burst[-1].address in steps
            if not (same_way and follows and len(burst) < commands.MAX_WORDS):
                yield burst
                burst = []
        burst.append(transfer)
    yield burst


def request(transfers: Sequence[Transfer], log: Sequence[int] = ()) -> bytes:
    """The fewest bridge commands that make these transfers."""
    sent = b""
    for burst in _bursts(transfers):
        address = burst[0].address
        fixed = burst[-1].address == address
        if burst[0].kind == "write":
            words = [t.value ^ (0 if t.earlier is None else log[t.earlier]) for t in burst]
            command, _ = commands.write_port(address, struct.pack(f">{len(words)}I", *words))
            sent += command if fixed else _WRITE_RISING + command[1:]
        else:
            [(command, _)] = commands.read(address, 4 * len(burst), port=fixed)
            sent += command
    return sent


def reply(port: Transport, transfers: Sequence[Transfer]) -> list[int]:
    """A word for each of these transfers that is no write."""
    count = sum(transfer.kind != "write" for transfer in transfers)
    data = port.read(4 * count, _TIMEOUT_SECONDS)
    if len(data) < 4 * count:
        raise BoardError("The interface rig stopped answering. Please report this as a bug.")
    return list(struct.unpack(f">{count}I", data))


def batches_in_flight(batch: Sequence[Transfer], config: SocConfig, latency: float) -> int:
    """As many as keep the line full through `latency`, if the RX FIFO can hold them."""
    size = len(request(batch))
    return min(math.ceil(latency * config.baud / 10 / size) + 2, (config.fifo_depth - 1) // size)


def _results(port: Transport, batch: Sequence[Transfer], *, alone: bool) -> list[int]:
    """What a batch's reads gave. A poll and the reads behind it go out together, and again if
    the core was not done, which is sound only if no later batch has overwritten the block."""
    reads = [transfer for transfer in batch if transfer.kind != "write"]
    words = reply(port, reads)
    if reads[0].kind != "poll":
        return words
    for _ in range(_MOST_POLLS if alone else 0):
        if words[0] & 1:
            break
        port.write(request(reads))
        words = reply(port, reads)
    if not words[0] & 1:
        raise BoardError("The core was not done in time. Try a lower --baud.")
    return words[1:]


def over_uart(port: Transport, program: Program, clock_hz: int, in_flight: int = 1) -> Run:
    """Send each batch in one piece, with up to `in_flight` of them unanswered."""
    log: list[int] = []
    unsent, arrivals = deque(program.batches), []
    for answered, batch in enumerate(program.batches):
        while unsent and len(program.batches) - len(unsent) < answered + in_flight:
            port.write(request(unsent.popleft(), log))
        log += _results(port, batch, alone=in_flight == 1)
        arrivals.append(round(port.now() * clock_hz))
    return Run(struct.pack(f">{len(log)}I", *log), arrivals[-1 - TAIL] - arrivals[LEAD - 1])
