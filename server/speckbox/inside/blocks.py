"""A message cut into blocks. All is read from the board's input and output, but the counter
blocks of EAX and GCM.
"""

from dataclasses import dataclass, field

from pydantic import Field

from speckbox.messages.plan import Plan
from speckbox.messages.stream import Run, Stream
from speckbox.replies import Reply
from speckbox_model import reference
from speckbox_model.modes import ModeName, Output, xor
from speckbox_model.modes.mode import CipherInput
from speckbox_model.setup import Setup

MAX_BLOCKS = 256
#: What a cipher with no block of its own is shown in.
_ROW_BYTES = 16


@dataclass(frozen=True)
class Exchange:
    """What went to the board and came back, padding and all."""

    given: bytes = field(repr=False)
    got: bytes = field(repr=False)
    padding_bytes: int


class Block(Reply):
    """One block of a message, in hex. The last may be short."""

    plaintext: str = Field(description="With its padding.")
    keystream: str | None = Field(description="Plaintext XOR ciphertext; null in ECB and CBC.")
    ciphertext: str
    cipher_input: str | None = Field(description="What the block cipher took, if there is one.")


class Layout(Reply):
    mode: ModeName | None = Field(description="Null for a cipher that has no modes.")
    cipher_input: CipherInput | None = Field(description="What the mode gives the cipher.")
    block_bytes: int = Field(description="In CFB8, 1: what each call of the cipher encrypts.")
    block_count: int
    blocks: list[Block] = Field(description="The first 256 at most.")
    padding_bytes: int = Field(description="How many of the plaintext's last bytes are padding.")
    inverse: bool = Field(description="Whether blocks went through the inverse cipher.")


def observe(run: Run, plan: Plan, data: bytes) -> Exchange:
    """Run the message as `/encrypt` or `/decrypt` would, so that a failed tag shows nothing."""
    given, got = bytearray(), bytearray()

    def watched(setup: Setup, piece: bytes) -> Output:
        output = run(setup, piece)
        given.extend(piece)
        got.extend(output.data)
        return output

    result = Stream(watched, plan).finish(data)
    return Exchange(bytes(given), bytes(got), abs(len(result.data) - len(data)))


def lay_out(setup: Setup, exchange: Exchange) -> Layout:
    """The first `MAX_BLOCKS` blocks of a message."""
    mode = setup.mode
    size = mode.segment_bytes or setup.cipher.block_bytes if mode else _ROW_BYTES
    starts = range(0, len(exchange.given), size)
    inputs = mode and mode.cipher_inputs(
        reference.block_function(setup), setup.parameters, exchange.given, exchange.got
    )
    blocks = []
    for at in starts[:MAX_BLOCKS]:
        given, got = exchange.given[at : at + size], exchange.got[at : at + size]
        plain, sealed = (got, given) if setup.decrypt else (given, got)
        keystream = None if setup.whole_blocks else xor(given, got).hex()
        taken = next(inputs).hex() if inputs else None
        blocks.append(
            Block(
                plaintext=plain.hex(),
                keystream=keystream,
                ciphertext=sealed.hex(),
                cipher_input=taken,
            )
        )
    return Layout(
        mode=mode.name if mode else None,
        cipher_input=mode.cipher_input if mode else None,
        block_bytes=size,
        block_count=len(starts),
        blocks=blocks,
        padding_bytes=exchange.padding_bytes,
        inverse=setup.inverse,
    )
