"""Moves one message from a file, through a stream on the board, to a file."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import Annotated, BinaryIO, Protocol, TypeVar, get_args

import typer

from speckbox.board import Board
from speckbox.cli import files, progress
from speckbox.cli.flags import Flags, flag
from speckbox.devices import token_file
from speckbox.encodings import Encoding
from speckbox.encodings.files import EncodedWriter, FileEncoding, file_message
from speckbox.errors import InputError
from speckbox.messages.options import Option
from speckbox.messages.pieces import PieceSizer
from speckbox.messages.stream import Result, Stream

#: The first piece. A file that fits in it is answered whole or not at all, even on stdout.
CHUNK_BYTES = 32 * 1024
#: Long enough that a transaction's round trip is a small part of it; short enough for a live bar.
PIECE_SECONDS = 1.0
FILE_ENCODINGS: tuple[FileEncoding, ...] = get_args(FileEncoding)

FileArgument = Annotated[
    Path | None, typer.Argument(metavar="FILE", help="The input. Default: stdin.")
]
OutputOption = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        parser=files.output_path,
        help="Written whole or not at all. Default: stdout.",
    ),
]
DataOption = Annotated[
    str | None, typer.Option(metavar="TEXT", help="The input itself, in place of a file.")
]
_ENCODING = Option("ENCODING", "Default: raw.", FILE_ENCODINGS, variable=True)
InputEncodingOption = Annotated[str | None, flag("input_encoding", _ENCODING)]
OutputEncodingOption = Annotated[str | None, flag("output_encoding", _ENCODING)]

_End = TypeVar("_End", bound=Result | bytes, covariant=True)


class _Piecewise(Protocol[_End]):
    """A stream, or an envelope being sealed or opened."""

    def update(self, data: bytes, /) -> bytes: ...

    def finish(self, data: bytes, /) -> _End: ...


def check_input(context: typer.Context, file: Path | None, data: str | None) -> None:
    """Refuse more than one input."""
    if context.args:
        fix = "Name one input file, and put quotes around a value that has spaces."
        raise InputError("invalid_value", None, f"Too many arguments. {fix}")
    if data is not None and file is not None:
        raise InputError("unused_field", "data", "Give a file or --data, not both.")


@contextmanager
def open_files(
    file: Path | None,
    data: str | None,
    output: Path | None,
    flags: Flags,
    *,
    private: bool,
) -> Iterator[tuple[BufferedReader, BinaryIO]]:
    """A message's source, which is empty beside `data`, and its sink. Plaintext is `private`."""
    secret_files = [flags["key_file"], flags.get("passphrase_file"), token_file()]
    with (
        files.writing(output, private=private, secret_files=secret_files) as sink,
        files.reading(file if data is None else Path(os.devnull)) as source,
    ):
        files.refuse_feedback(source, sink)
        yield source, sink


def whole_message(source: BufferedReader, data: str | None, encoding: FileEncoding) -> bytes:
    return file_message(source.read() if data is None else os.fsencode(data), encoding)


def message(
    source: BufferedReader, data: str | None, encoding: FileEncoding
) -> BufferedReader | bytes:
    """The source itself if it is raw, as that can be streamed; else all of the message."""
    return source if data is None and encoding == "raw" else whole_message(source, data, encoding)


def pump(
    stream: _Piecewise[_End], source: BufferedReader | bytes, sink: BinaryIO, encoding: FileEncoding
) -> _End:
    """Pass all of `source` through, with a progress bar on a terminal."""
    writer = EncodedWriter(sink, encoding)
    if isinstance(source, bytes):
        with progress.bar(None, shown=len(source) > CHUNK_BYTES):
            end = stream.finish(source)
    else:
        end = _in_pieces(stream, source, writer, quiet=source.isatty() or sink.isatty())
    writer.write(end.data if isinstance(end, Result) else end, last=True)
    return end


def _in_pieces(
    stream: _Piecewise[_End], source: BufferedReader, writer: EncodedWriter, *, quiet: bool
) -> _End:
    """In flat memory. It is `quiet` where a bar would tangle with a message on the same screen."""
    sizer, total, done = PieceSizer(PIECE_SECONDS, CHUNK_BYTES), progress.remaining(source), 0
    shown = not quiet and (total is None or total > CHUNK_BYTES)
    with progress.bar(total, shown=shown) as advance:
        # A file's last piece goes with `finish`, so a small one that fails writes nothing.
        # A pipe cannot be looked into without waiting, and each piece is answered as it comes.
        while piece := source.read(sizer.size) if total else source.read1(sizer.size):
            if total and not source.peek(1):
                break
            output = sizer.update(stream.update, piece)
            done += len(piece)
            if output:  # Under a single tag, the board has seen nothing yet.
                writer.write(output)
                advance(done)
        return stream.finish(piece)


def send_json(
    board: Board, stream: Stream, data: bytes, sink: BinaryIO, encoding: Encoding | None
) -> None:
    """End the message with `data`, and write the reply that the REST API would give."""
    from speckbox.replies import CipherReply, Timing

    began = time.perf_counter()
    result = stream.finish(data)
    took = time.perf_counter() - began
    reply = CipherReply.of(
        result, encoding, board.info(), Timing.of(queue=0, board=took, total=took)
    )
    # On a terminal, ASCII escapes keep a decrypted control character from acting.
    text = json.dumps(
        reply.model_dump(mode="json"), ensure_ascii=sink.isatty(), separators=(",", ":")
    )
    sink.write(text.encode() + b"\n")
