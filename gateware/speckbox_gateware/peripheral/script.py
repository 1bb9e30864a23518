"""What a peripheral's test bench does, as lines of Verilog that call its tasks."""

from collections.abc import Iterator, Sequence

from speckbox_gateware.export.beats import message_beats
from speckbox_gateware.export.channels import Beat
from speckbox_gateware.export.testbench import Message
from speckbox_gateware.peripheral.design import PeripheralDesign
from speckbox_gateware.peripheral.registers import identity, parts, words


def script(design: PeripheralDesign, messages: Sequence[Message]) -> Iterator[str]:
    yield f"check(ID, 32'h{identity(design.core):08x});"
    yield from _misuse_while_idle(design)
    for message in messages:
        yield from ("", f"// {message[0]}", *_message(design, message))
    longest = max(messages, key=lambda each: len(each[2] + each[1].aad))
    yield from ("", "// Misuse in an open message changes nothing")
    yield from _message(design, longest, misuse=True)
    yield from ("", "// Keys cannot be read")
    yield from (f"check({word}, 0);" for word in _words_of(design, "key"))
    yield from ("", "// A wipe ends a message, and forgets its key", "write(COMMAND, START);")
    yield from ("write(INPUT, 1);", "write(COMMAND, WIPE);", "check(STATUS, IDLE);")


def _misuse_while_idle(design: PeripheralDesign) -> Iterator[str]:
    yield from ("", "// Out of turn")
    attempts = ["write(COMMAND, START);", "write(INPUT, 1);", "write(LAST, 0);", "write(ID, 1);"]
    attempts += ["write(7'h7c, 1);", *_early_reads(design)]
    attempts += ["exchange(1, 0);" if design.bus == "cfu" else "write_byte(KEY);"]
    yield from (f"{attempt} refused;" for attempt in attempts)
    yield "check(STATUS, IDLE);"
    if design.bus != "cfu":
        yield from ("", "// The interrupt", "check_irq(0);", "write(INTERRUPTS, IDLE);")
        yield from ("check_irq(1);", "write(INTERRUPTS, ERROR);", "check_irq(0);")


def _early_reads(design: PeripheralDesign) -> list[str]:
    return [f"check({name.upper()}, 0);" for name in ("output", "tag") if name in design.registers]


def _message(design: PeripheralDesign, message: Message, *, misuse: bool = False) -> Iterator[str]:
    _, setup, data, output = message
    size = design.core.beat_bytes
    beats = message_beats(setup, data, output, size)
    for name, value in beats["setup"][0].items():
        if name in design.registers:
            yield from _calls("write", _words_of(design, name), value)
    yield f"write(COMMAND, START{' | DECRYPT' * setup.decrypt});"
    if misuse:
        attempts = ["write(KEY, 1);", "write(COMMAND, START);", f"write(LAST, {size + 1});"]
        yield from (f"{attempt} refused;" for attempt in attempts + _early_reads(design))
    for part in parts(design.core):
        results = beats["source"] if part == "sink" else []
        yield from _part(beats[part], results, words(size), design.bus == "cfu" and not misuse)
    if design.core.authenticated:
        yield "poll(TAG_READY);"
        yield from _calls("check", _words_of(design, "tag"), beats["tag"][0]["data"])
    yield "check(STATUS, IDLE | HAS_KEY);"


def _part(beats: list[Beat], results: list[Beat], size: int, exchange: bool) -> Iterator[str]:
    """With `exchange`, each result makes way for the next beat, unless that is the last."""
    exchanged = range(1, len(results) - 1) if exchange else range(0)
    for number, beat in enumerate(beats):
        if number in exchanged:
            given = (_word(beat["data"], n) for n in range(size))
            yield from _calls("exchange", list(given), results[number - 1]["data"])
        else:
            yield "poll(INPUT_READY);" + f" write(LAST, {beat['count']});" * beat["last"]
            yield from _calls("write", ["INPUT"] * size, beat["data"])
        if results and number + 1 not in exchanged:
            yield "poll(OUTPUT_READY); write(INPUT, 1); refused;"
            yield from _calls("check", ["OUTPUT"] * size, results[number]["data"])


def _words_of(design: PeripheralDesign, name: str) -> list[str]:
    count = len(design.registers[name].offsets)
    return [name.upper() + f" + {4 * n}" * bool(n) for n in range(count)]


def _calls(task: str, firsts: Sequence[str], value: int) -> Iterator[str]:
    """One call for each word of `value`, a few to a line."""
    calls = [f"{task}({first}, {_word(value, n)});" for n, first in enumerate(firsts)]
    return (" ".join(calls[at : at + 2]) for at in range(0, len(calls), 2))


def _word(value: int, number: int) -> str:
    return f"32'h{value >> 32 * number & 0xFFFFFFFF:08x}"
