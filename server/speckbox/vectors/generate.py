"""Known answers made by the board: one message, then others with its settings."""

import secrets
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import NamedTuple

from speckbox.errors import InputError
from speckbox.messages.plan import Plan
from speckbox.messages.stream import Run, Stream, check_length
from speckbox.replies import Settings

DEFAULT_COUNT = 8
MAX_COUNT = 64
MAX_MESSAGE_BYTES = 4096


class Message(NamedTuple):
    plan: Plan
    data: bytes


@dataclass(frozen=True, repr=False)
class Vector:
    """`settings` are the REST fields that apply; `fields` are the bytes, by their names."""

    settings: dict[str, str | int]
    fields: dict[str, bytes]


def like(plan: Plan, data: bytes, count: int | None) -> list[Message]:
    """This message, then drawn ones whose lengths lie on and around the block boundaries."""
    count = DEFAULT_COUNT if count is None else count
    if not 1 <= count <= MAX_COUNT:
        raise InputError("invalid_value", "count", f"Set count to a number from 1 to {MAX_COUNT}.")
    if len(data) > MAX_MESSAGE_BYTES:
        fix = f"A test vector holds up to {MAX_MESSAGE_BYTES} bytes, not {len(data)}. Shorten it."
        raise InputError("wrong_length", "data", fix)
    check_length(plan, len(data))
    setup = plan.setup
    size = setup.cipher.block_bytes if setup.cipher.modes else 16
    lengths = [size, 1, size - 1, size + 1, 2 * size, 0, 3 * size + size // 2, 4 * size]
    if setup.whole_blocks and plan.padding == "none":
        lengths = [length for length in lengths if length and not length % size]
    messages = [Message(plan, data)]
    for length in islice(cycle(lengths), count - 1):
        # Of the same sizes, as these are known to fit; only a nonce may be long, and it is cut.
        key, iv, aad = (
            secrets.token_bytes(min(len(each), MAX_MESSAGE_BYTES // 16))
            for each in (setup.key, setup.iv, setup.aad)
        )
        drawn = replace(setup, key=key, iv=iv, aad=aad, decrypt=False)
        messages.append(Message(Plan(drawn, plan.padding), secrets.token_bytes(length)))
    return messages


def make(run: Run, messages: list[Message]) -> list[Vector]:
    """Put each message through the board."""
    return [_vector(run, *message) for message in messages]


def _vector(run: Run, plan: Plan, data: bytes) -> Vector:
    setup, result = plan.setup, Stream(run, plan).finish(data)
    plaintext, ciphertext = (result.data, data) if setup.decrypt else (data, result.data)
    settings = Settings.used(result) | ({} if setup.cipher.modes else {"padding": None})
    if plan.padding == "zero" and setup.decrypt and len(data) % setup.cipher.block_bytes:
        settings["padding"] = "none"  # Encryption would have filled that short last block.
    fields = {
        "key": setup.key,
        "iv": result.iv,
        "aad": setup.aad if setup.tag_bytes else None,
        "plaintext": plaintext,
        "ciphertext": ciphertext,
        "tag": result.tag,
    }
    return Vector(
        {name: value for name, value in settings.items() if value is not None},
        {name: value for name, value in fields.items() if value is not None},
    )
