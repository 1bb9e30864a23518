"""Encryption and decryption of one message, or of a batch of them."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import Field, SkipValidation, ValidationError

from speckbox.api.body import JsonRoute
from speckbox.api.call import Call, ThisCall
from speckbox.api.limits import MAX_BATCH_ITEMS
from speckbox.api.problems import documented, explain, problem_of
from speckbox.api.schemas import (
    DECRYPT_EXAMPLE,
    ENCRYPT_EXAMPLE,
    CipherRequest,
    DirectedRequest,
    Problem,
    RequestBody,
)
from speckbox.encodings import parse
from speckbox.errors import InputError
from speckbox.messages.plan import make_plan
from speckbox.messages.stream import Stream, check_length
from speckbox.replies import CipherReply, Reply
from speckbox_soc.errors import BoardError, CancelledError

router = APIRouter(
    tags=["messages"], responses=documented(413, 422, 429, 503), route_class=JsonRoute
)

_BATCH_EXAMPLE = {"items": [ENCRYPT_EXAMPLE, {**DECRYPT_EXAMPLE, "direction": "decrypt"}]}


class BatchRequest(RequestBody):
    # Checked one by one, so that a bad item fails alone.
    items: Annotated[list[SkipValidation[DirectedRequest]], Field(max_length=MAX_BATCH_ITEMS)]


class BatchReply(Reply):
    results: list[CipherReply | Problem] = Field(
        description="In the order of `items`. Only a problem has `status` and `code`."
    )


@router.post("/encrypt")
async def encrypt(
    body: Annotated[CipherRequest, Body(examples=[ENCRYPT_EXAMPLE])], call: ThisCall
) -> CipherReply:
    """Encrypt on the board. With no `iv` or `salt`, a fresh one is drawn and returned."""
    run = await call.read(partial(_read, call, body, decrypt=False), scrypt=body.has_passphrase)
    return await call.on_board(run)


@router.post("/decrypt")
async def decrypt(
    body: Annotated[CipherRequest, Body(examples=[DECRYPT_EXAMPLE])], call: ThisCall
) -> CipherReply:
    """Decrypt on the board. If a tag fails, no plaintext is released."""
    run = await call.read(partial(_read, call, body, decrypt=True), scrypt=body.has_passphrase)
    return await call.on_board(run)


@router.post("/batch")
async def run_batch(
    body: Annotated[BatchRequest, Body(examples=[_BATCH_EXAMPLE])], call: ThisCall
) -> BatchReply:
    """Many messages in one request. Each is a transaction of its own, and fails on its own."""
    results = await call.on_board(lambda: [_run_item(call, item) for item in body.items])
    return BatchReply(results=results)


def _read(call: Call, body: CipherRequest, *, decrypt: bool) -> Callable[[], CipherReply]:
    """Find all that is wrong with the input before it queues, and give the work for the board."""
    plan = make_plan(body.options(), decrypt=decrypt)
    data = parse(body.data, body.input_encoding or ("hex" if decrypt else "utf8"))
    check_length(plan, len(data))
    encoding = body.output_encoding or (None if decrypt else "hex")

    def run() -> CipherReply:
        result = Stream(call.dispatcher.run, plan).finish(data)
        return CipherReply.of(result, encoding, call.dispatcher.info(), call.timing())

    return run


def _run_item(call: Call, item: object) -> CipherReply | Problem:
    if call.dispatcher.cancelled():
        raise CancelledError("The request was stopped.")
    call.restart_timing()
    try:
        if not isinstance(item, dict):
            raise InputError("invalid_value", None, "Give each item as a JSON object.")
        body = DirectedRequest.model_validate(item)
        return _read(call, body, decrypt=body.decrypts)()
    except ValidationError as invalid:
        return problem_of(explain(invalid.errors(), DirectedRequest.model_fields))
    except (InputError, BoardError) as error:
        return problem_of(error)
