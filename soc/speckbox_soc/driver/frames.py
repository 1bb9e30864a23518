"""A message as frames: runs of commands that each end in a read of the checksum."""

import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from speckbox_gateware.engine.steps import THROUGHPUT_MODE
from speckbox_model.setup import Setup, tag_size
from speckbox_soc.driver import commands
from speckbox_soc.driver.commands import READ_CHECKSUM, WIPE, Command
from speckbox_soc.registers import CIPHER, DATA_PORT, END_PORTS, FRAME_BYTES


@dataclass(frozen=True)
class Frame:
    commands: Sequence[Command] = field(default=(), repr=False)
    #: A wipe goes first, and so the checksum starts afresh.
    wipes: bool = False
    #: Bytes of the reply that are output; the rest fills a word.
    output_bytes: int = 0
    #: How long the board may work before it replies, beyond the usual.
    extra_seconds: float = 0.0

    @property
    def request(self) -> bytes:
        sent = (command for command, _ in self.commands)
        return b"".join((WIPE if self.wipes else b"", *sent, READ_CHECKSUM))

    @property
    def reply_bytes(self) -> int:
        return sum(size for _, size in self.commands) + 4

    def answered_by(self, reply: bytes, start: int) -> bool:
        """Whether a board whose checksum was `start` took this request and sent this reply."""
        crc, at = start, 0
        for command, size in self.commands:
            crc = zlib.crc32(reply[at : at + size], zlib.crc32(command, crc))
            at += size
        return reply[at:] == zlib.crc32(READ_CHECKSUM, crc).to_bytes(4)

    def parts(self, most: int) -> Iterator["Frame"]:
        """The same commands, with no wipe, in requests of at most `most` bytes.

        The last command alone may have a reply.
        """
        run: list[Command] = []
        for command in self.commands:
            if len(Frame([*run, command]).request) > most:
                yield Frame(run)
                run = []
            run.append(command)
        yield Frame(run, output_bytes=self.output_bytes)


WIPE_FRAME = Frame(wipes=True)


def _feed(data: bytes, *, end: bool) -> list[Command]:
    whole = len(data) & ~3
    feed = [commands.write_port(DATA_PORT, data[:whole])] if whole else []
    if end:
        feed.append(commands.write_port(END_PORTS[len(data) & 3], data[whole:].ljust(4, b"\0")))
    return feed


def _pieces(section: bytes, size: int, start: int = 0) -> Iterator[tuple[bytes, bool]]:
    """The section in pieces, at least one, and whether each is the last."""
    for at in range(start, max(len(section), start + 1), size):
        yield section[at : at + size], at + size >= len(section)


def fixed_bytes(setup: Setup) -> tuple[int, int]:
    """How many bytes of a counter block do not count: beyond its lowest, and beyond its highest."""
    if not setup.mode:
        return 0, 0
    counted = setup.mode.counted(setup.parameters)
    before, after = counted.start, setup.cipher.block_bytes - counted.stop
    return (
        (before, after) if setup.mode.has_counter and setup.counter == "little" else (after, before)
    )


def _setup_runs(setup: Setup, core: int, length: int, size: int) -> Iterator[list[Command]]:
    """The commands before `length` bytes of data: one run, unless a section is over `size`."""
    low, high = fixed_bytes(setup)
    config = CIPHER["config"].pack(
        core=core,
        mode=setup.mode.code if setup.mode else 0,
        decrypt=setup.decrypt,
        big_endian=setup.big_endian_blocks,
        little_counter=setup.counter == "little",
        fixed_low=low,
        fixed_high=high,
    )
    run = [commands.write(CIPHER.address("config"), config)]
    for section in setup.sections(length):
        for piece, last in _pieces(section, size):
            run += _feed(piece, end=last)
            if not last:
                yield run
                run = []
    yield run


def setup_commands(setup: Setup, core: int, length: int) -> list[Command]:
    """All that goes between a wipe and `length` bytes of data."""
    return [command for run in _setup_runs(setup, core, length, FRAME_BYTES) for command in run]


def message_frames(setup: Setup, core: int, data: bytes, start: int, size: int) -> Iterator[Frame]:
    """Wipe, set up, and put `data` through from offset `start`, `size` bytes to a frame."""
    unit = math.lcm(4, setup.cipher.block_bytes)
    size = max(unit, size - size % unit)
    # The set-up rides in the first frame of data, unless it is long enough to need its own.
    *early, pending = _setup_runs(setup, core, len(data), size)
    for number, run in enumerate(early):
        yield Frame(run, wipes=not number)
    wipes = not early
    for piece, last in _pieces(data, size, start):
        given = len(piece) + tag_size(setup.cipher, setup.mode) * last
        pending += _feed(piece, end=last) + commands.read(DATA_PORT, given, port=True)
        yield Frame(pending, wipes, len(piece) + setup.tag_bytes * last)
        pending, wipes = [], False


def throughput_frame(key: bytes, block: bytes, core: int, blocks: int, seconds: float) -> Frame:
    """Run the throughput counter. The output is its last block, in words, then its cycle count."""
    reads = [
        *commands.read(DATA_PORT, len(block), port=True),
        *commands.read(CIPHER.address("cycles")),
    ]
    config = CIPHER["config"].pack(core=core, mode=THROUGHPUT_MODE)
    writes = [
        commands.write(CIPHER.address("blocks"), blocks),
        commands.write(CIPHER.address("config"), config),
        *_feed(key, end=True),
        *_feed(block, end=True),
    ]
    return Frame([*writes, *reads], True, sum(size for _, size in reads), seconds)
