"""Agreeing with other tools: their conventions by name, and a search for the ones in use."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body

from speckbox.api.body import JsonRoute
from speckbox.api.call import ThisCall
from speckbox.api.mismatch_schemas import MismatchReply, MismatchRequest, Preset
from speckbox.api.problems import documented
from speckbox.api.schemas import ENCRYPT_EXAMPLE
from speckbox.messages.presets import PRESETS
from speckbox.mismatch import Question, confirm, search

router = APIRouter(tags=["other tools"], route_class=JsonRoute)

_EXAMPLE = {**ENCRYPT_EXAMPLE, "byte_order": "little", "expected": "8b85d9bf32f18a3a433a67d8c491de"}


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
    return MismatchReply.model_validate({**vars(report), "device": call.device()})
