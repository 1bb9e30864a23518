"""Time and peak memory of reading 4 MB in each form, and of near misses. See docs/input.md."""

import base64
import random
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from speckbox.encodings import parse
from speckbox.envelope.text import TextReader
from speckbox.errors import InputError

SIZE = 4_000_000
DATA = random.Random(0).randbytes(SIZE)


def repeated(unit: str, before: str = "", after: str = "") -> str:
    return before + unit * (SIZE // len(unit)) + after


def xxd_row(at: int) -> str:
    row = DATA[at : at + 16]
    text = "".join(chr(byte) if 0x20 <= byte < 0x7F else "." for byte in row)
    return f"{at:08x}: {row.hex(' ', 2)}  {text}\n"


def envelope(size: int) -> str:
    return f"speckbox-v1:{base64.b64encode(bytes([6]) + b'aes128' + DATA[: size - 7]).decode()}."


def measure(name: str, read: Callable[[], object]) -> None:
    began = time.process_time()
    with suppress(InputError):
        read()
    seconds = time.process_time() - began
    tracemalloc.start()  # In a second run, as it slows the first.
    with suppress(InputError):
        read()
    print(f"{name:32} {seconds:5.2f} s {tracemalloc.get_traced_memory()[1] / 1e6:4.0f} MB")
    tracemalloc.stop()


def main() -> None:
    for name, text in {
        "plain hex": DATA[: SIZE // 2].hex(),
        "ab:ab:": repeated("ab:"),
        "ab:ab: with a last stray letter": repeated("ab:", after="g"),
        "comments between bytes": repeated("ab/**/"),
        "C array": repeated("0xab, ", "{", "}"),
        "C array with a last typo": repeated("0xab, ", "{", "0xg}"),
        "C array of single digits": repeated("0,", "{0x1,", "}"),
        "\\x escapes": repeated("\\xab"),
        "Python bytes": repr(DATA[: SIZE // 3]),
        "Verilog": repeated("8'hab,"),
        "VHDL": repeated('x"ab"&'),
        "xxd dump": "".join(map(xxd_row, range(0, SIZE // 68 * 16, 16))),
        "dump of one byte a row": "".join(f"{at:06x}: ab\n" for at in range(SIZE // 11)),
    }.items():
        measure(name, partial(parse, text, "hex"))
    measure("base64", partial(parse, base64.encodebytes(DATA[: SIZE // 4 * 3]).decode(), "base64"))
    for name, text in {
        "envelope": envelope(SIZE // 4 * 3),
        "envelope, quoted over and over": repeated(envelope(99)),
        "envelope, then only markers": repeated("speckbox-v1:", envelope(99)),
        "envelope, after only =20": repeated("=20", after=envelope(99)),
    }.items():
        measure(name, partial(lambda raw: TextReader().feed(raw, last=True), text.encode()))


if __name__ == "__main__":
    main()
