"""Sealing and opening an envelope in its text form."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body

from speckbox.api.body import JsonRoute
from speckbox.api.call import ThisCall
from speckbox.api.envelope_schemas import OpenReply, OpenRequest, SealReply, SealRequest
from speckbox.api.problems import documented
from speckbox.api.schemas import ReplyWarning
from speckbox.encodings import parse, render, utf8_bytes
from speckbox.envelope import SEALED_BYTES, Opener, Sealer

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


@router.post("/seal")
async def seal(
    body: Annotated[SealRequest, Body(examples=[_SEAL_EXAMPLE])], call: ThisCall
) -> SealReply:
    """Seal a message into one line of text that holds everything but the secret."""
    data = await call.read(partial(parse, body.data, body.input_encoding or "utf8"))
    start = partial(Sealer, call.dispatcher.run, text=True, cipher=body.cipher, **body.secret())
    sealer = await call.read(start, passphrase=body.passphrase)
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
    opener = await call.read(partial(Opener, call.dispatcher.run, **body.secret()))
    binary = await call.read(lambda: opener.unwrap(utf8_bytes(body.data)))
    # This much holds any header and no whole segment, so it takes scrypt but not the board.
    await call.read(partial(opener.update, binary[:SEALED_BYTES]), passphrase=body.passphrase)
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
