"""A message cut into blocks. All is read from the board's input and output, but EAX's counter."""

from dataclasses import dataclass, field

from speckbox.messages.plan import Plan
from speckbox.messages.stream import Run, Stream
from speckbox_model import reference
from speckbox_model.modes import ModeName, Output, xor
from speckbox_model.modes.mode import CipherInput
from speckbox_model.setup import Setup

MAX_BLOCKS = 256
#: What a cipher with no block of its own is shown in.
_ROW_BYTES = 16


@dataclass(frozen=True)
class Seen:
    """What went to the board and came back, padding and all."""

    given: bytes = field(repr=False)
    got: bytes = field(repr=False)
    padding_bytes: int


@dataclass(frozen=True, repr=False)
class Block:
    plaintext: str
    keystream: str | None
    ciphertext: str
    cipher_input: str | None


@dataclass(frozen=True)
class Layout:
    mode: ModeName | None
    cipher_input: CipherInput | None
    block_bytes: int
    block_count: int
    blocks: list[Block]
    padding_bytes: int
    inverse: bool


def observe(run: Run, plan: Plan, data: bytes) -> Seen:
    """Run the message as `/encrypt` or `/decrypt` would, so that a failed tag shows nothing."""
    given, got = bytearray(), bytearray()

    def watched(setup: Setup, piece: bytes) -> Output:
        output = run(setup, piece)
        given.extend(piece)
        got.extend(output.data)
        return output

    result = Stream(watched, plan).finish(data)
    return Seen(bytes(given), bytes(got), abs(len(result.data) - len(data)))


def lay_out(setup: Setup, seen: Seen) -> Layout:
    """The first `MAX_BLOCKS` blocks of a message."""
    mode = setup.mode
    size = setup.cipher.block_bytes if mode else _ROW_BYTES
    starts = range(0, len(seen.given), size)
    inputs = mode and mode.cipher_inputs(
        reference.block_function(setup), setup.parameters, seen.given, seen.got
    )
    blocks = []
    for at in starts[:MAX_BLOCKS]:
        given, got = seen.given[at : at + size], seen.got[at : at + size]
        plain, sealed = (got, given) if setup.decrypt else (given, got)
        keystream = None if setup.whole_blocks else xor(given, got).hex()
        taken = next(inputs).hex() if inputs else None
        blocks.append(Block(plain.hex(), keystream, sealed.hex(), taken))
    name, fed = (mode.name, mode.cipher_input) if mode else (None, None)
    return Layout(name, fed, size, len(starts), blocks, seen.padding_bytes, setup.inverse)
