"""From a form's fields to what is done with its file. All that can be refused at once, is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, cast

from speckbox import padding
from speckbox.cautions import cautions
from speckbox.encodings import file_text
from speckbox.envelope import SEALED_BYTES, SEGMENT_BYTES, Opener, OpenOptions, Sealer
from speckbox.errors import InputError, Notice
from speckbox.plan import Options, field_encoding, make_plan
from speckbox.stream import Run, Stream, check_length

Operation = Literal["encrypt", "decrypt", "seal", "open"]

FIELDS: Mapping[Operation, tuple[str, ...]] = {
    "encrypt": tuple(name for name in Options.__annotations__ if name != "tag"),
    "decrypt": tuple(Options.__annotations__),
    "seal": (*OpenOptions.__annotations__, "cipher"),
    "open": tuple(OpenOptions.__annotations__),
}


@dataclass(frozen=True)
class Job:
    """A stream or an envelope, with what is known of its result beforehand."""

    update: Callable[[bytes], bytes]
    #: Takes the last piece, and gives the rest of the output and the tag, if there is one.
    finish: Callable[[bytes], tuple[bytes, bytes | None]]
    result_size: int | None = None
    iv: bytes | None = None
    salt: bytes | None = None
    warnings: tuple[Notice, ...] = ()


def make_job(operation: Operation, parts: Mapping[str, bytearray], size: int, run: Run) -> Job:
    """The job for a file of `size` bytes. With a passphrase, this may run scrypt."""
    fields: dict[str, Any] = {name: _text(name, bytes(part)) for name, part in parts.items()}
    for name in ("key", "iv", "aad"):
        if name in parts and field_encoding(fields, name) == "utf8":
            fields[name] = bytes(parts[name])
    if operation == "open":
        opener = Opener(run, **fields)
        return Job(opener.update, lambda piece: (opener.finish(piece), None))
    if operation == "seal":
        sealer = Sealer(run, **fields)
        segments = max(-(-size // SEGMENT_BYTES), 1)
        sealed = sealer.header.size + size + segments * (SEALED_BYTES - SEGMENT_BYTES)
        return Job(sealer.update, lambda piece: (sealer.finish(piece), None), sealed)
    return _stream_job(cast(Options, fields), size, run, decrypt=operation == "decrypt")


def _stream_job(options: Options, size: int, run: Run, *, decrypt: bool) -> Job:
    plan = make_plan(options, decrypt=decrypt)
    check_length(plan, size)
    stream = Stream(run, plan)

    def finish(piece: bytes) -> tuple[bytes, bytes | None]:
        result = stream.finish(piece)
        return result.data, result.tag

    if decrypt:
        result_size = None if plan.padding == "pkcs7" else size
    else:
        result_size = size + len(padding.filler(plan.padding, size, plan.setup.cipher.block_bytes))
    warnings = cautions(plan.setup, size)
    return Job(stream.update, finish, result_size, stream.iv, stream.salt, warnings)


def _text(name: str, raw: bytes) -> str:
    """A field's text. It may come from a file, saved in any of the usual ways."""
    if name != "passphrase":
        return file_text(raw)
    # A guess at a code page would seal with a passphrase that nobody could type again.
    is_wide = raw.startswith((b"\xff\xfe", b"\xfe\xff"))
    try:
        return raw.decode("utf-16" if is_wide else "utf-8-sig").strip("\r\n")
    except UnicodeDecodeError:
        raise InputError("invalid_text", name, "Give the passphrase in UTF-8.") from None
