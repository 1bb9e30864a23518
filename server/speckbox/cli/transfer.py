"""Moves one message from a file, through a stream on the board, to a file."""

import codecs
import json
import time
from io import BufferedReader
from typing import BinaryIO, Literal

from speckbox.board import Board
from speckbox.cli import progress
from speckbox.encodings import Encoding, file_text, parse, render
from speckbox.errors import InputError
from speckbox.messages.pieces import End, PieceSizer, Piecewise
from speckbox.messages.stream import Stream

FileEncoding = Literal["raw", Encoding]

#: The first piece. A file that fits in it is answered whole or not at all, even on stdout.
CHUNK_BYTES = 32 * 1024
#: Long enough that a transaction's round trip is a small part of it; short enough for a live bar.
PIECE_SECONDS = 1.0


def decode(raw: bytes, encoding: FileEncoding) -> bytes:
    """The message that a whole file holds."""
    if encoding in ("hex", "base64"):
        return parse(file_text(raw), encoding)
    if encoding == "utf8":
        try:
            raw.decode()
        except UnicodeDecodeError as error:
            raise InputError(
                "invalid_text",
                "data",
                f"The input is not UTF-8 at byte {error.start + 1}. Save it as UTF-8, "
                "or take its bytes as they are with --input-encoding raw.",
            ) from None
    return raw


class _Writer:
    """Encodes output as it comes. Hex and base64 end with a newline; raw and text gain nothing."""

    def __init__(self, sink: BinaryIO, encoding: FileEncoding) -> None:
        self._sink = sink
        self._encoding = encoding
        self._held = b""  # The start of a character, or of a base64 group.

    def write(self, data: bytes, *, last: bool = False) -> None:
        data = self._held + data
        whole = len(data) if last else self._whole(data)
        data, self._held = data[:whole], data[whole:]
        if self._encoding != "raw":
            data = render(data, self._encoding).text.encode()
        if last and self._encoding in ("hex", "base64"):
            data += b"\n"
        self._sink.write(data)
        self._sink.flush()

    def _whole(self, data: bytes) -> int:
        if self._encoding == "base64":
            return len(data) - len(data) % 3
        if self._encoding == "utf8":
            return codecs.utf_8_decode(data, "ignore", False)[1]
        return len(data)


def pump(
    stream: Piecewise[End], source: BufferedReader, sink: BinaryIO, encoding: FileEncoding
) -> End:
    """Pass all of `source` through in flat memory, with a progress bar on a terminal."""
    writer, sizer = _Writer(sink, encoding), PieceSizer(PIECE_SECONDS, CHUNK_BYTES)
    total, done = progress.remaining(source), 0
    # A bar would tangle with a message that is typed or shown on the same screen.
    shown = not (source.isatty() or sink.isatty()) and (total is None or total > CHUNK_BYTES)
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
        result = stream.finish(piece)
    writer.write(result.data, last=True)
    return result


def send(stream: Piecewise[End], data: bytes, sink: BinaryIO, encoding: FileEncoding) -> End:
    """End the message with `data`. If that fails, nothing is written."""
    with progress.bar(None, shown=len(data) > CHUNK_BYTES):
        result = stream.finish(data)
    _Writer(sink, encoding).write(result.data, last=True)
    return result


def send_json(
    board: Board, stream: Stream, data: bytes, sink: BinaryIO, encoding: Encoding | None
) -> None:
    """End the message with `data`, and write the reply that the REST API would give."""
    from speckbox.api.schemas import CipherReply, Timing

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
