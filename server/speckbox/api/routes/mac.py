"""Making and checking a MAC."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import Field

from speckbox.api.body import JsonRoute
from speckbox.api.call import ThisCall
from speckbox.api.problems import documented
from speckbox.api.schemas import AnyCase, RequestBody, with_options
from speckbox.encodings import Encoding, parse
from speckbox.messages.mac import mac
from speckbox.messages.options import MacOptions, declared
from speckbox.messages.plan import make_mac_plan
from speckbox.replies import MacReply

router = APIRouter(
    tags=["messages"], responses=documented(413, 422, 429, 503), route_class=JsonRoute
)

_EXAMPLE = {"cipher": "aes128", "key": "2b7e151628aed2a6abf7158809cf4f3c", "data": "hello"}


@with_options(declared(MacOptions))
class MacRequest(RequestBody):
    """A message and its key. Null, or leaving a field out, means its default."""

    data: str = Field(description="The message, in `input_encoding`.")
    input_encoding: Annotated[Encoding | None, AnyCase] = Field(
        default=None, description="Default: `utf8`."
    )


@router.post("/mac")
async def make_mac(
    body: Annotated[MacRequest, Body(examples=[_EXAMPLE])], call: ThisCall
) -> MacReply:
    """A message's CMAC, on a block of 64 or 128 bits. Given a `tag`, any other is `bad_tag`."""
    plan, data = await call.read(
        lambda: (make_mac_plan(body.options()), parse(body.data, body.input_encoding or "utf8"))
    )
    tag = await call.on_board(partial(mac, call.dispatcher.run, plan, data))
    return MacReply.of(tag, plan.setup, call.dispatcher.info(), call.timing())
