"""Results as JSON: what the REST API answers, and `--json` prints."""

from collections.abc import Iterable
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field

from speckbox.encodings import Encoding, render
from speckbox.errors import Notice
from speckbox.messages.padding import Padding
from speckbox.messages.stream import Result
from speckbox_model.modes import CounterOrder, ModeName
from speckbox_model.setup import Setup
from speckbox_model.specs import ByteOrder
from speckbox_soc.device.base import DeviceInfo, Kind, State


class Model(BaseModel):
    """A JSON object. It may hold a key or a message, so no `repr` or error shows a value."""

    model_config = ConfigDict(hide_input_in_errors=True)

    def __repr_args__(self) -> Iterable[tuple[str, object]]:
        return ()


class Reply(Model):
    model_config = ConfigDict(from_attributes=True)


def in_hex(value: bytes | None) -> str | None:
    return None if value is None else value.hex()


class DeviceStatus(Reply):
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
        return cls.model_validate(info)


class Timing(Reply):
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


class ReplyWarning(Reply):
    """Something to know about a result."""

    code: str = Field(
        description="Stable: `ecb`, `weak_cipher`, `small_block`, `no_integrity`, `not_text` "
        "or `passphrase_line`.",
        examples=["no_integrity"],
    )
    detail: str

    @classmethod
    def of(cls, notice: Notice) -> Self:
        return cls.model_validate(notice)


class Settings(Reply):
    """The settings that were used. What the cipher or mode has no use for is null."""

    cipher: str
    mode: ModeName | None
    byte_order: ByteOrder | None
    counter: CounterOrder | None
    padding: Padding
    tag_bytes: int | None
    counter_bytes: int | None
    counter_offset: int | None

    @staticmethod
    def used(result: Result) -> dict[str, Any]:
        return dict(Settings.model_validate(result))


class _Output(Reply):
    data: str = Field(description="The result, in `output_encoding`.")
    output_encoding: Encoding
    iv: str | None = Field(description="Hex: the IV that was given or drawn.")
    salt: str | None = Field(description="Hex: the passphrase's salt, given or drawn.")
    tag: str | None = Field(description="Hex: the tag, where there is one.")


class CipherReply(Settings, _Output):
    """The result, with the settings used. What the mode has no use for is null."""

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
            iv=in_hex(result.iv),
            salt=in_hex(result.salt),
            tag=in_hex(result.tag),
            **Settings.used(result),
            device=DeviceStatus.of(info),
            timing=timing,
            warnings=[ReplyWarning.of(each) for each in (*shown.warnings, *result.warnings)],
        )


class MacReply(Reply):
    """A tag, with the settings used."""

    tag: str = Field(description="Hex.")
    cipher: str
    byte_order: ByteOrder | None
    tag_bytes: int
    device: DeviceStatus
    timing: Timing

    @classmethod
    def of(cls, tag: bytes, setup: Setup, info: DeviceInfo, timing: Timing) -> Self:
        return cls(
            tag=tag.hex(),
            cipher=setup.cipher.id,
            byte_order=setup.byte_order if setup.cipher.byte_orders else None,
            tag_bytes=len(tag),
            device=DeviceStatus.of(info),
            timing=timing,
        )
