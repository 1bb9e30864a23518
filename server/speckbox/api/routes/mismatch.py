"""Agreeing with other tools: their conventions by name, and a search for the ones in use."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import Field

from speckbox.api.body import JsonRoute
from speckbox.api.call import ThisCall
from speckbox.api.problems import documented
from speckbox.api.schemas import ENCRYPT_EXAMPLE, AnyCase, DirectedRequest
from speckbox.encodings import Encoding
from speckbox.messages.presets import PRESETS
from speckbox.mismatch import MismatchReply, Question, confirm, search
from speckbox.replies import Reply
from speckbox_model.modes import CounterOrder, ModeName
from speckbox_model.specs import ByteOrder

router = APIRouter(tags=["other tools"], route_class=JsonRoute)

_EXAMPLE = {**ENCRYPT_EXAMPLE, "byte_order": "little", "expected": "8b85d9bf32f18a3a433a67d8c491de"}


class MismatchRequest(DirectedRequest):
    """What another tool was given, the settings that you believe it uses, and what it gave."""

    expected: str = Field(description="The other tool's output.")
    expected_encoding: Annotated[Encoding | None, AnyCase] = Field(
        default=None, description="Default: each one that `expected` can be read in."
    )


class Preset(Reply):
    """How another implementation lays out bytes. What it leaves to its user is null."""

    id: str = Field(examples=["cryptopp"])
    name: str = Field(examples=["Crypto++"])
    description: str
    byte_order: ByteOrder = Field(description="For a cipher whose family is not in `byte_orders`.")
    byte_orders: dict[str, ByteOrder] = Field(description="By the families of cipher that it has.")
    counter: CounterOrder | None = Field(description="Applies in CTR only.")
    cipher: str | None
    mode: ModeName | None
    example_key: str | None = Field(description="Hex: a published key, to try it with.")
    example_iv: str | None = Field(description="Hex: the IV published with that key.")


@router.get("/presets")
async def list_presets() -> list[Preset]:
    """The conventions of other implementations."""
    return [Preset.model_validate(preset) for preset in PRESETS]


@router.post("/mismatch", responses=documented(413, 422, 429, 503))
async def explain_mismatch(
    body: Annotated[MismatchRequest, Body(examples=[_EXAMPLE])],
    call: ThisCall,
) -> MismatchReply:
    """Find the settings that give another tool's output, and confirm them on the board."""
    question = Question(
        body.options(), body.data, body.reads, body.expected, body.expected_encoding, body.decrypts
    )
    shortlist = await call.compute(partial(search, question))
    report = await call.on_board(partial(confirm, shortlist, call.dispatcher.run))
    return MismatchReply(**dict(report), device=call.device())
