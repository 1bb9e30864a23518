"""What a host does, as bus transfers that either master can play."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from speckbox_model import reference
from speckbox_model.setup import Setup

#: Batches before the timed ones, which hold the set-up, and after them, where queues drain.
LEAD, TAIL = 2, 1


@dataclass(frozen=True)
class Transfer:
    """One word. What a `read` gives goes into the host's log; a `poll` waits for an odd word."""

    kind: Literal["write", "read", "poll"]
    address: int
    value: int = field(default=0, repr=False)
    #: A word of the log to XOR with `value`.
    earlier: int | None = None


@dataclass(frozen=True)
class Message:
    setup: Setup
    data: bytes = field(repr=False)
    #: Where in the log's bytes its output will lie.
    output: list[slice] = field(default_factory=list)


class Run(NamedTuple):
    log: bytes
    #: From the end of the last batch of the lead to the end of the last timed one.
    cycles: int


class Program:
    """Transfers in batches, each of which ends by reading `batch_bytes` of output."""

    def __init__(self, messages: list[Message], batch_bytes: int) -> None:
        self.messages = messages
        self.batch_bytes = batch_bytes
        self.batches: list[list[Transfer]] = []
        #: The words in the log at the end of each batch.
        self.ends: list[int] = []
        self._open: list[Transfer] = []
        self._logged = 0

    def write(self, address: int, data: bytes, earlier: int | None = None, step: int = 4) -> None:
        """Write `data`, filled to a word, XORed with the log from word `earlier` on."""
        for n, at in enumerate(range(0, len(data), 4)):
            value = int.from_bytes(data[at : at + 4].ljust(4, b"\0"))
            word = None if earlier is None else earlier + n
            self._open.append(Transfer("write", address + step * n, value, word))

    def poll(self, address: int) -> None:
        self._open.append(Transfer("poll", address))

    def read(self, address: int, size: int, message: Message | None = None, step: int = 4) -> int:
        """Read `size` bytes, as output of `message` if given. Returns their word in the log."""
        first, words = self._logged, -(-size // 4)
        self._open += [Transfer("read", address + step * n) for n in range(words)]
        self._logged += words
        if message:
            message.output.append(slice(4 * first, 4 * first + size))
        return first

    def end_batch(self) -> None:
        self.batches.append(self._open)
        self.ends.append(self._logged)
        self._open = []

    @property
    def timed_bytes(self) -> int:
        return (len(self.batches) - LEAD - TAIL) * self.batch_bytes

    def is_right(self, log: bytes) -> bool:
        """Whether `log` holds, for every message, all that the reference model gives."""
        return all(
            b"".join(log[part] for part in message.output)
            == reference.run(message.setup, message.data).data
            for message in self.messages
        )
