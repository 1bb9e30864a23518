"""The API's types. The OpenAPI description and the page's TypeScript types come from these."""

from typing import Annotated, Literal, Self, cast

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from speckbox.encodings import Encoding, render
from speckbox.errors import InputCode, Notice
from speckbox.messages.padding import Padding
from speckbox.messages.plan import Options, fold
from speckbox.messages.stream import Result
from speckbox_model.modes import CounterOrder, ModeName
from speckbox_model.modes.mode import IvKind
from speckbox_model.specs import ByteOrder
from speckbox_soc.device.base import DeviceInfo, Kind, State

ProblemCode = Literal[
    InputCode,
    "not_on_board",
    "unauthorized",
    "unknown_host",
    "cross_origin",
    "too_large",
    "queue_full",
    "disk_full",
    "board_away",
    "board_building",
    "build_failed",
    "cancelled",
    "not_found",
    "method_not_allowed",
    "bad_request",
    "internal_error",
]

AnyCase = BeforeValidator(lambda value: fold(value) if isinstance(value, str) else value)
FieldEncoding = Annotated[
    Encoding | None,
    AnyCase,
    Field(description="How the field of that name is written. Default: `hex`."),
]
_EXAMPLE = {
    "cipher": "speck48-96",
    "byte_order": "big",
    "key": "1a19181211100a0908020100",
    "iv": "735e10b6445d",
}


class CipherRequest(BaseModel):
    """A message and its settings. Null, or leaving a field out, means its default."""

    model_config = ConfigDict(extra="forbid", strict=True, hide_input_in_errors=True)

    data: str = Field(description="The message, in `input_encoding`.", repr=False)
    key: str | None = Field(
        default=None, description="Of one of the cipher's `key_sizes`.", repr=False
    )
    key_encoding: FieldEncoding = None
    passphrase: str | None = Field(
        default=None, description="In place of `key`, which scrypt makes from it.", repr=False
    )
    salt: str | None = Field(
        default=None,
        description="With `passphrase`: hex, 16 bytes. Encryption draws one if none is given.",
    )
    iv: str | None = Field(
        default=None,
        description="One block, or a stream cipher's nonce; any length in EAX; not in ECB. "
        "Encryption draws one if none is given.",
    )
    iv_encoding: FieldEncoding = None
    cipher: str | None = Field(
        default=None, description="An id from `/ciphers`. Default: `speck128-128`."
    )
    mode: Annotated[ModeName | None, AnyCase] = Field(
        default=None, description="Not for a stream cipher. Default: `ofb`."
    )
    byte_order: Annotated[ByteOrder | None, AnyCase] = Field(
        default=None, description="How bytes become the cipher's words. Default: `little`."
    )
    counter: Annotated[CounterOrder | None, AnyCase] = Field(
        default=None, description="CTR only: the order the IV counts up in. Default: `big`."
    )
    padding: Annotated[Padding | None, AnyCase] = Field(
        default=None, description="Default: `pkcs7` in ECB and CBC, else `none`."
    )
    aad: str | None = Field(default=None, description="Associated data, where there is a tag.")
    aad_encoding: FieldEncoding = None
    tag: str | None = Field(default=None, description="Hex: the tag that decryption is to check.")
    input_encoding: Annotated[Encoding | None, AnyCase] = Field(
        default=None, description="Default: `utf8` to encrypt, `hex` to decrypt."
    )
    output_encoding: Annotated[Encoding | None, AnyCase] = Field(
        default=None,
        description="Default: `hex` to encrypt; `utf8` to decrypt, or `hex` with a warning "
        "if the result is not text.",
    )

    def options(self) -> Options:
        return cast(Options, self.model_dump(include=set(Options.__annotations__)))


ENCRYPT_EXAMPLE = {**_EXAMPLE, "data": "Shall I compare"}
DECRYPT_EXAMPLE = {**_EXAMPLE, "data": "8b85d9bf32f18a3a433a67d8c491de"}


class DeviceStatus(BaseModel):
    """The board. What only a board can tell is null until one has answered."""

    kind: Kind
    state: State
    detail: str | None = Field(description="What is being built, or why the board is away.")
    board: str | None
    port: str | None
    baud: int | None
    clock_hz: int | None
    build_id: str | None
    simulator: str | None = Field(description="`verilator`, `builtin` or `cxxrtl`.")
    ciphers: list[str] = Field(description="Ids of the ciphers that this board runs.")
    building: list[str] = Field(description="Ids of the ciphers whose simulators are being built.")
    retries: int = Field(description="Faults on the line that the driver has met.")
    transactions: int = Field(description="Finished on the board since the server started.")
    payload_bytes: int = Field(description="The data that those put through.")

    @classmethod
    def of(cls, info: DeviceInfo) -> Self:
        return cls.model_validate(info, from_attributes=True)


class Timing(BaseModel):
    """Wall time, in milliseconds."""

    queue_ms: float = Field(description="Waiting for the board.")
    board_ms: float = Field(description="On the link and the board, a first build included.")
    total_ms: float = Field(description="Both of those, and parsing.")

    @classmethod
    def of(cls, *, queue: float, board: float, total: float) -> Self:
        """From seconds."""
        return cls(
            queue_ms=round(queue * 1e3, 3),
            board_ms=round(board * 1e3, 3),
            total_ms=round(total * 1e3, 3),
        )


class ReplyWarning(BaseModel):
    """Something to know about a result."""

    code: str = Field(
        description="Stable: `ecb`, `weak_cipher`, `small_block`, `no_integrity`, `not_text` "
        "or `passphrase_line`.",
        examples=["no_integrity"],
    )
    detail: str

    @classmethod
    def of(cls, notice: Notice) -> Self:
        return cls(code=notice.code, detail=notice.detail)


class CipherReply(BaseModel):
    """The result, with the settings used. What the mode has no use for is null."""

    data: str = Field(description="The result, in `output_encoding`.")
    output_encoding: Encoding
    iv: str | None = Field(description="Hex: the IV that was given or drawn.")
    salt: str | None = Field(description="Hex: the passphrase's salt, given or drawn.")
    tag: str | None = Field(description="Hex: the tag, where there is one.")
    cipher: str
    mode: ModeName | None
    byte_order: ByteOrder | None
    counter: CounterOrder | None
    padding: Padding
    device: DeviceStatus
    timing: Timing
    warnings: list[ReplyWarning]

    @classmethod
    def of(
        cls, result: Result, encoding: Encoding | None, info: DeviceInfo, timing: Timing
    ) -> Self:
        shown = render(result.data, encoding)
        return cls(
            data=shown.text,
            output_encoding=shown.encoding,
            iv=None if result.iv is None else result.iv.hex(),
            salt=None if result.salt is None else result.salt.hex(),
            tag=None if result.tag is None else result.tag.hex(),
            cipher=result.cipher,
            mode=result.mode,
            byte_order=result.byte_order,
            counter=result.counter,
            padding=result.padding,
            device=DeviceStatus.of(info),
            timing=timing,
            warnings=[ReplyWarning.of(each) for each in (*shown.warnings, *result.warnings)],
        )


class ModeDetails(BaseModel):
    """What a mode takes and gives."""

    name: ModeName
    description: str
    iv: IvKind = Field(description="No IV, one block, or a nonce of any length.")
    tag_bytes: int = Field(description="0 if it does not authenticate.")
    has_counter: bool = Field(description="Whether it takes `counter`.")
    default_padding: Padding


class Cipher(BaseModel):
    """One cipher at one size."""

    id: str = Field(examples=["speck48-96"])
    name: str = Field(examples=["SPECK48/96"])
    block_bits: int
    block_bytes: int
    key_bits: int
    key_bytes: int
    key_sizes: list[int] = Field(description="Every length in bytes that a key may have.")
    iv_bytes: int = Field(description="A block, or a stream cipher's nonce.")
    tag_bytes: int = Field(description="A stream cipher's own tag; otherwise 0.")
    rounds: int
    family: str
    caution: str | None = Field(description="What to know before choosing it.")
    envelopes: bool = Field(description="Whether an envelope can be sealed with it.")
    modes: list[ModeName] = Field(description="Default first; empty for a stream cipher.")
    mode_details: list[ModeDetails] = Field(description="For each of `modes`.")
    byte_orders: list[ByteOrder] = Field(description="Default first; empty if there is no choice.")
    available: bool = Field(description="Whether this board has it.")


class Health(BaseModel):
    """A request would be served now."""

    status: Literal["ok"]


class Problem(BaseModel):
    """An error, after RFC 9457. It never quotes a key or a message."""

    type: str = Field(examples=["about:blank"])
    title: str
    status: int
    code: ProblemCode = Field(description="Stable: branch on this.")
    field: str | None = Field(description="The request field at fault, if one is.")
    detail: str = Field(description="What is wrong and how to fix it, for a person.")
