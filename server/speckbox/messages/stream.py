"""One message, fed in pieces. Each piece is a transaction, so the board keeps nothing between."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

from speckbox.encodings import utf8_bytes
from speckbox.errors import InputError, Notice
from speckbox.messages import padding
from speckbox.messages.cautions import cautions
from speckbox.messages.plan import Plan
from speckbox_model.modes import CounterOrder, ModeName, Output
from speckbox_model.setup import Setup
from speckbox_model.specs import ByteOrder

#: Bytes, or text that stands for its UTF-8.
Data = bytes | bytearray | memoryview | str
#: One transaction on a board.
Run = Callable[[Setup, bytes], Output]

#: A message that cannot resume, as under one tag, is held in memory and has the board to itself.
MAX_TAGGED_BYTES = 4 * 1024 * 1024


@dataclass(frozen=True)
class Result:
    """The output, and all but the key and associated data that it takes to undo it.

    What the cipher or mode has no use for is None.
    """

    data: bytes = field(repr=False)
    iv: bytes | None
    tag: bytes | None
    cipher: str
    mode: ModeName | None
    byte_order: ByteOrder | None
    counter: CounterOrder | None
    padding: padding.Padding
    salt: bytes | None = None
    warnings: tuple[Notice, ...] = ()
    tag_bytes: int | None = None
    counter_bytes: int | None = None
    counter_offset: int | None = None


class Stream:
    """A message in progress: `update` any number of times, then `finish` or `reset`.

    OFB, CTR, CFB, CFB8 and Salsa20 return each piece's bytes at once; ECB and CBC, whole blocks;
    the rest return nothing before `finish`. Decryption that removes padding holds back the last
    block. A call that fails with a `BoardError` changes nothing, and may be made again.
    """

    def __init__(self, run: Run, plan: Plan) -> None:
        self._run = run
        self._plan: Plan | None = plan
        self._iv = plan.setup.iv if plan.setup.takes_iv else None
        self._salt = plan.salt
        # The set-up at the last block boundary, the input since then, and how many bytes of
        # output the caller already has for that input.
        self._resume: Setup | None = plan.setup
        self._held = bytearray()
        self._returned = 0
        self._length = 0

    @property
    def iv(self) -> bytes | None:
        """The message's IV, given or drawn. None in ECB."""
        return self._iv

    @property
    def salt(self) -> bytes | None:
        """The passphrase's salt, given or drawn. None under a key."""
        return self._salt

    def update(self, data: Data) -> bytes:
        """Feed a piece, and get all the output that can be released so far."""
        plan, setup = self._state()
        piece = data_bytes(data)
        size, pending = setup.cipher.block_bytes, len(self._held) + len(piece)
        _check_limits(plan, self._length + len(piece))
        if not setup.resumable:
            ready = 0
        elif setup.decrypt and plan.padding in padding.REMOVED:
            ready = max(pending - 1, 0) // size * size
        else:
            ready = pending - pending % size if setup.whole_blocks else pending
        fresh, whole = b"", 0
        if ready > self._returned:
            given = (bytes(self._held) + piece)[:ready]
            got = self._run(setup, given).data
            whole = ready - ready % size
            self._resume = setup.after(given[:whole], got[:whole])
            fresh, self._returned = got[self._returned :], ready - whole
        self._held += piece
        del self._held[:whole]
        self._length += len(piece)
        return fresh

    def finish(self, data: Data = b"") -> Result:
        """End the message, with a last piece if there is one. `.data` is the rest of the output."""
        plan, setup = self._state()
        piece = data_bytes(data)
        size, length = setup.cipher.block_bytes, self._length + len(piece)
        check_length(plan, length)
        given = bytes(self._held) + piece
        if not setup.decrypt:
            given += padding.filler(plan.padding, length, size)
        # Even an empty message goes to the board, so that no result comes from a missing one.
        if len(given) > self._returned or not length or setup.tag_bytes:
            got, tag = self._run(setup, given)
        else:
            got, tag = b"", b""
        rest = got[self._returned :]
        self.reset()
        if setup.decrypt:
            _check_tag(plan, tag)
            rest = padding.strip(plan.padding, rest, size)
        counted = setup.parameters.counted if setup.mode and setup.mode.has_counter else None
        return Result(
            data=rest,
            iv=self._iv,
            tag=tag if setup.tag_bytes else None,
            cipher=setup.cipher.id,
            mode=setup.mode.name if setup.mode else None,
            byte_order=setup.byte_order if setup.cipher.byte_orders else None,
            counter=setup.counter if counted else None,
            padding=plan.padding,
            salt=self._salt,
            warnings=cautions(setup, length),
            tag_bytes=setup.tag_bytes or None,
            counter_bytes=len(counted) if counted else None,
            counter_offset=counted.start if counted else None,
        )

    def reset(self) -> None:
        """Abandon the message and forget its key. The next message takes a new stream."""
        self._plan = self._resume = None
        self._held = bytearray()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.reset()

    def _state(self) -> tuple[Plan, Setup]:
        if self._plan is None or self._resume is None:
            raise ValueError("This stream has ended. Open another, with a new IV.")
        return self._plan, self._resume


def _check_limits(plan: Plan, length: int) -> None:
    """Refuse more data than the mode allows, or than is held for a message that cannot resume."""
    setup, most = plan.setup, plan.setup.longest
    fill = b"" if setup.decrypt else padding.filler(plan.padding, length, setup.cipher.block_bytes)
    if setup.mode and most is not None and length + len(fill) > most:
        why = f"With a nonce of {len(setup.iv)} bytes", "Give a shorter nonce"
        if setup.mode.has_counter:
            why = "Before its counter would repeat", "Raise counter_bytes"
        detail = f"{why[0]}, {setup.mode.label} takes {most:,} bytes at most. {why[1]}"
        raise InputError("wrong_length", "data", f"{detail}, or send the data in several messages.")
    if not setup.resumable and length > MAX_TAGGED_BYTES:
        what = "Data under a single tag" if setup.tag_bytes else f"A message in {setup.cipher.id}"
        raise InputError(
            "too_large",
            "data",
            f"{what} may be {MAX_TAGGED_BYTES // 2**20} MiB at most. "
            "Seal it in an envelope, which streams: `speckbox seal`.",
        )


def check_length(plan: Plan, length: int) -> None:
    """Refuse a message that is too long, or is not whole blocks where it must be."""
    _check_limits(plan, length)
    setup = plan.setup
    size = setup.cipher.block_bytes
    if setup.decrypt:
        whole = setup.whole_blocks or plan.padding in padding.REMOVED
        fix = "Check that the ciphertext is complete, and that the settings are the sender's."
    else:
        whole = setup.whole_blocks and plan.padding == "none"
        fix = "Set padding to pkcs7, or use a mode that takes any length, such as ofb."
    if whole and length % size:
        raise InputError(
            "partial_block",
            "data",
            f"Mode {setup.mode} with padding {plan.padding} needs whole blocks of {size} bytes, "
            f"got {length} bytes. {fix}",
        )


def _check_tag(plan: Plan, computed: bytes) -> None:
    if plan.setup.tag_bytes and not hmac.compare_digest(computed, plan.expected_tag):
        raise InputError(
            "bad_tag",
            "tag",
            "The tag does not match, so nothing is released. Check the key, IV and associated "
            "data; if they are right, the message was altered.",
        )


def data_bytes(data: Data) -> bytes:
    """The bytes of a message, or the UTF-8 of its text."""
    return utf8_bytes(data) if isinstance(data, str) else bytes(memoryview(data))
