"""From a form's fields to what is done with its file. All that can be refused at once, is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, cast

from speckbox.encodings import file_text
from speckbox.encodings.secrets import read_key_file, read_passphrase_file
from speckbox.envelope import SEALED_BYTES, SEGMENT_BYTES, Opener, Sealer, SealOptions
from speckbox.errors import InputError, Notice
from speckbox.messages import padding
from speckbox.messages.cautions import cautions
from speckbox.messages.options import Option, Options, SecretOptions, declared, field_encoding
from speckbox.messages.plan import make_plan
from speckbox.messages.stream import Run, Stream, check_length

Operation = Literal["encrypt", "decrypt", "seal", "open"]

#: EAX takes a nonce of any length, but it goes back in a header, and proxies bound those.
MAX_NONCE_BYTES = 1024

FIELDS: Mapping[Operation, Mapping[str, Option]] = {
    "encrypt": declared(Options, without=["tag"]),
    "decrypt": declared(Options),
    "seal": declared(SealOptions, without=["cost"]),
    "open": declared(SecretOptions),
}
_ONE_LINE = Notice(
    "passphrase_line",
    "Only the line of text in the passphrase file was used. If the result is wrong, the file's "
    "other characters were part of the passphrase: give them all to `speckbox decrypt`.",
)


@dataclass(frozen=True)
class Transform:
    """A stream or an envelope, with what is known of its result beforehand."""

    update: Callable[[bytes], bytes]
    #: Takes the last piece, and gives the rest of the output and the tag, if there is one.
    finish: Callable[[bytes], tuple[bytes, bytes | None]]
    result_size: int | None = None
    iv: bytes | None = None
    salt: bytes | None = None
    warnings: tuple[Notice, ...] = ()


def make_transform(
    operation: Operation, parts: Mapping[str, bytearray], size: int, run: Run
) -> Transform:
    """What to do with a file of `size` bytes. With a passphrase, this may run scrypt."""
    fields = _read_fields(parts, sealing=operation in ("encrypt", "seal"))
    if operation == "open":
        opener = Opener(run, **fields)
        return Transform(opener.update, lambda piece: (opener.finish(piece), None))
    if operation == "seal":
        sealer = Sealer(run, **fields)
        segments = max(-(-size // SEGMENT_BYTES), 1)
        sealed = sealer.header.size + size + segments * (SEALED_BYTES - SEGMENT_BYTES)
        return Transform(sealer.update, lambda piece: (sealer.finish(piece), None), sealed)
    return _stream_transform(cast(Options, fields), size, run, decrypt=operation == "decrypt")


def _stream_transform(options: Options, size: int, run: Run, *, decrypt: bool) -> Transform:
    plan = make_plan(options, decrypt=decrypt)
    check_length(plan, size)
    fits = len(plan.setup.iv) <= MAX_NONCE_BYTES
    if not fits and not decrypt:
        limit = f"A file's nonce may have up to {MAX_NONCE_BYTES} bytes, got {len(plan.setup.iv)}."
        raise InputError("wrong_length", "iv", f"{limit} Give a shorter one: 16 are enough.")
    stream = Stream(run, plan)

    def finish(piece: bytes) -> tuple[bytes, bytes | None]:
        result = stream.finish(piece)
        return result.data, result.tag

    if decrypt:
        result_size = None if plan.padding in padding.REMOVED else size
    else:
        result_size = size + len(padding.filler(plan.padding, size, plan.setup.cipher.block_bytes))
    warnings = cautions(plan.setup, size)
    if decrypt and getattr(options.get("passphrase"), "whole", None):
        warnings += (_ONE_LINE,)
    return Transform(
        stream.update, finish, result_size, stream.iv if fits else None, stream.salt, warnings
    )


def _read_fields(parts: Mapping[str, bytearray], *, sealing: bool) -> dict[str, Any]:
    """The options in a form. Each part may come from a file, saved in any of the usual ways."""
    raw = {name: bytes(part) for name, part in parts.items()}
    stated = {name: file_text(raw.pop(name), name) for name in parts if name.endswith("_encoding")}
    fields: dict[str, Any] = {}
    for name, part in raw.items():
        encoding = field_encoding(stated, name)
        if name == "passphrase":
            fields[name] = read_passphrase_file(part, sealing=sealing)
        elif name == "key":
            fields[name] = read_key_file(part, encoding).data
            stated.pop("key_encoding", None)
        else:  # Text is taken to the byte, as a message is.
            fields[name] = part if encoding == "utf8" else file_text(part, name)
    return fields | stated
