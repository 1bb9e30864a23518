"""The types of the routes under `/inside`."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from speckbox.api.mismatch_schemas import DirectedRequest
from speckbox.api.schemas import AnyCase, DeviceStatus, Timing
from speckbox.inside.rounds import Notation
from speckbox_model.modes import ModeName
from speckbox_model.modes.mode import CipherInput


class _FromAttributes(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Block(_FromAttributes):
    """One block of a message, in hex. The last may be short."""

    plaintext: str = Field(description="With its padding.")
    keystream: str | None = Field(description="Plaintext XOR ciphertext; null in ECB and CBC.")
    ciphertext: str
    cipher_input: str | None = Field(description="What the block cipher took, if there is one.")


class Cost(_FromAttributes):
    """What the message asked of the cipher core and of the line."""

    cipher_calls: int | None = Field(description="Computed: blocks through the block cipher.")
    cycles_per_call: int | None = Field(
        description="Measured by the board's cycle counter. It, `cipher_calls` and `cipher_ms` "
        "are null for a stream cipher or an inverse cipher, which that counter does not time."
    )
    cipher_ms: float | None = Field(description="Computed: those cycles at the board's clock.")
    bytes_sent: int = Field(description="Computed from the driver's frames, with no retry.")
    bytes_received: int
    wire_ms: float = Field(description="Computed: the busier direction at the board's baud rate.")


class BlocksReply(_FromAttributes):
    """A message as the board saw it."""

    mode: ModeName | None = Field(description="Null for a cipher that has no modes.")
    cipher_input: CipherInput | None = Field(description="What the mode gives the cipher.")
    block_bytes: int
    block_count: int
    blocks: list[Block] = Field(description="The first 256 at most.")
    padding_bytes: int = Field(description="How many of the plaintext's last bytes are padding.")
    inverse: bool = Field(description="Whether blocks went through the inverse cipher.")
    traceable: bool = Field(description="Whether `/inside/rounds` knows this cipher.")
    cost: Cost
    timing: Timing
    device: DeviceStatus


class RoundsRequest(DirectedRequest):
    """One block, in `data`, for the bare cipher: `mode` is `ecb` and `padding` is `none`."""

    flip: Annotated[Literal["block", "key"] | None, AnyCase] = Field(
        default=None, description="Where to flip a bit, for the avalanche. Default: `block`."
    )
    bit: int | None = Field(
        default=None, description="Which: 0, the default, is the lowest bit of the last digit."
    )


class Round(_FromAttributes):
    """The state after one round. Values are hex, in the reply's `notation`."""

    key: str | None = Field(description="The round key; null in the first entry, the input.")
    state: list[str] = Field(description="One for each of `words`.")
    difference: str = Field(description="The whole state XOR that of the run with a flipped bit.")


class RoundsReply(_FromAttributes):
    """A trace by the reference model, which cannot be read from the board."""

    source: Literal["reference model"]
    notation: Notation = Field(
        description="`integers`, highest digit first, for a cipher with a choice of byte order; "
        "otherwise `bytes`, in the order of the message."
    )
    words: list[str] = Field(examples=[["x", "y"]])
    rounds: list[Round]
    flippable_bits: int = Field(description="`bit` is below this.")
    board_output: str = Field(description="Hex: the bytes that the board gave for this block.")
    confirmed: bool = Field(description="Whether the board agrees with both runs' last round.")


class VectorsRequest(DirectedRequest):
    """The first case is this message. The others have its settings, and drawn keys and data."""

    format: Annotated[Literal["jsonl", "c", "readmemh"] | None, AnyCase] = Field(
        default=None, description="Default: `jsonl`."
    )
    count: int | None = Field(default=None, description="Cases in all, 1 to 64. Default: 8.")


class VectorsReply(_FromAttributes):
    """A file of known answers, made by the board."""

    filename: str
    text: str
