"""The board itself, for another Speckbox: what `--device http://...` calls."""

from base64 import b64encode
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import Field

from speckbox.api.body import JsonRoute
from speckbox.api.call import ThisCall
from speckbox.api.problems import documented
from speckbox.api.schemas import RequestBody
from speckbox.encodings import parse
from speckbox.errors import InputError
from speckbox.messages.options import choose
from speckbox.messages.plan import Plan, find_cipher
from speckbox.messages.stream import check_length
from speckbox.replies import DeviceStatus, Reply
from speckbox_model.modes import ALL_MODES, CounterOrder
from speckbox_model.setup import Setup
from speckbox_model.specs import ByteOrder

router = APIRouter(tags=["board"], responses=documented(413, 422, 429, 503), route_class=JsonRoute)

_EXAMPLE = {
    "cipher": "speck48-96",
    "mode": "ofb",
    "byte_order": "big",
    "key": "GhkYEhEQCgkIAgEA",
    "iv": "c14QtkRd",
    "data": "U2hhbGwgSSBjb21wYXJl",
}


class TransactionRequest(RequestBody):
    """What the board is told. Bytes are in base64, and nothing is drawn or padded."""

    cipher: str
    mode: str | None = Field(
        description="Null for a stream cipher. In `cmac`, `aad` is the message."
    )
    key: str
    data: str
    iv: str = ""
    aad: str = ""
    byte_order: ByteOrder = "little"
    counter: CounterOrder = "big"
    decrypt: bool = False
    position: int = Field(default=0, ge=0, le=2**48, description="Salsa20's first block.")
    short_tag: int | None = Field(default=None, description="As `tag_bytes`.")
    counter_bytes: int | None = Field(default=None, ge=1, le=16)
    counter_offset: int | None = Field(default=None, ge=0, le=15)


class TransactionReply(Reply):
    data: str = Field(description="Base64.")
    tag: str = Field(description="Base64: the tag that the board computed, in either direction.")
    device: DeviceStatus


@router.post("/transaction")
async def run_transaction(
    body: Annotated[TransactionRequest, Body(examples=[_EXAMPLE])], call: ThisCall
) -> TransactionReply:
    """Bytes through the board. No tag is checked: the caller must compare it, or use `/decrypt`."""
    setup, data = await call.read(partial(_read, body))
    got, tag = await call.on_board(partial(call.dispatcher.run, setup, data))
    return TransactionReply(
        data=b64encode(got).decode(), tag=b64encode(tag).decode(), device=call.device()
    )


def _read(body: TransactionRequest) -> tuple[Setup, bytes]:
    cipher = find_cipher(body.cipher)
    choose("byte_order", body.byte_order, cipher.byte_orders or ["little"])
    key, iv, aad, data = (
        parse(getattr(body, name), "base64", name) for name in ("key", "iv", "aad", "data")
    )
    try:
        setup = Setup(
            cipher,
            key,
            iv,
            ALL_MODES[choose("mode", body.mode, list(ALL_MODES))] if body.mode else None,
            body.byte_order,
            body.counter,
            aad,
            body.decrypt,
            body.position,
            body.short_tag,
            body.counter_bytes,
            body.counter_offset,
        )
    except ValueError as error:
        raise InputError("invalid_value", None, f"These do not go together: {error}.") from None
    if setup.position and (setup.mode or not setup.resumable):
        raise InputError("unused_field", "position", f"{cipher.id} cannot seek: leave it out.")
    check_length(Plan(setup, "none"), len(data))
    return setup, data
