"""Sealing and opening an envelope in its text form."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import Field

from speckbox.api.body import JsonRoute
from speckbox.api.call import ThisCall
from speckbox.api.problems import documented
from speckbox.api.schemas import AnyCase, RequestBody, with_options
from speckbox.encodings import Encoding, parse, render, utf8_bytes
from speckbox.envelope import SEALED_BYTES, Opener, Sealer, SealOptions
from speckbox.envelope.header import SecretKind
from speckbox.messages.options import SecretOptions, declared
from speckbox.replies import DeviceStatus, Reply, ReplyWarning, Timing

router = APIRouter(
    tags=["envelopes"], responses=documented(413, 422, 429, 503), route_class=JsonRoute
)

_PASSPHRASE = {"passphrase": "correct horse battery staple"}
_SEAL_EXAMPLE = {**_PASSPHRASE, "data": "Shall I compare"}
_OPEN_EXAMPLE = {
    **_PASSPHRASE,
    "data": "speckbox-v1:DHNwZWNrMTI4LTEyOBD+No3eJ1lNz0cspOVE2iJSiGqDsHkuUeH74Y2L/G"
    "g0HEF/he+xJZ0zze23UWONpOgK3io8eI9f4bo8/60pqg3Fkama9Y9gOUnhsD21e9My.",
}


@with_options(declared(SealOptions, without=["cost"]))
class SealRequest(RequestBody):
    """A message, and either a key or a passphrase."""

    data: str = Field(description="The message, in `input_encoding`.")
    input_encoding: Annotated[Encoding | None, AnyCase] = Field(
        default=None, description="Default: `utf8`."
    )


@with_options(declared(SecretOptions))
class OpenRequest(RequestBody):
    """An envelope, and the key or passphrase that sealed it."""

    data: str = Field(description="The envelope's text. It may be wrapped, quoted or in a letter.")
    output_encoding: Annotated[Encoding | None, AnyCase] = Field(
        default=None,
        description="Default: `utf8`, or `hex` with a warning if the message is not text.",
    )


class _EnvelopeReply(Reply):
    cipher: str
    secret: SecretKind = Field(description="What the envelope is sealed with.")
    device: DeviceStatus
    timing: Timing
    warnings: list[ReplyWarning]


class SealReply(_EnvelopeReply):
    """A sealed envelope."""

    data: str = Field(description="The envelope: one line of text.")


class OpenReply(_EnvelopeReply):
    """The whole message, verified."""

    data: str = Field(description="The message, in `output_encoding`.")
    output_encoding: Encoding


@router.post("/seal")
async def seal(
    body: Annotated[SealRequest, Body(examples=[_SEAL_EXAMPLE])], call: ThisCall
) -> SealReply:
    """Seal a message into one line of text that holds everything but the secret."""
    data = await call.read(partial(parse, body.data, body.input_encoding or "utf8"))
    start = partial(Sealer, call.dispatcher.run, text=True, **body.options())
    sealer = await call.read(start, scrypt=body.has_passphrase)
    text = await call.on_board(partial(sealer.finish, data))
    return SealReply(
        data=text.decode(),
        cipher=sealer.header.cipher.id,
        secret=sealer.header.secret,
        device=call.device(),
        timing=call.timing(),
        warnings=[],
    )


@router.post("/open")
async def open_envelope(
    body: Annotated[OpenRequest, Body(examples=[_OPEN_EXAMPLE])], call: ThisCall
) -> OpenReply:
    """Open an envelope. Unless all of it is verified, none of it is released."""
    opener = await call.read(partial(Opener, call.dispatcher.run, **body.options()))
    binary = await call.read(lambda: opener.unwrap(utf8_bytes(body.data)))
    # This much holds any header and no whole segment, so it takes scrypt but not the board.
    await call.read(partial(opener.update, binary[:SEALED_BYTES]), scrypt=body.has_passphrase)
    data = await call.on_board(partial(opener.finish, binary[SEALED_BYTES:]))
    assert opener.header is not None
    shown = render(data, body.output_encoding)
    return OpenReply(
        data=shown.text,
        output_encoding=shown.encoding,
        cipher=opener.header.cipher.id,
        secret=opener.header.secret,
        device=call.device(),
        timing=call.timing(),
        warnings=[ReplyWarning.of(each) for each in shown.warnings],
    )
