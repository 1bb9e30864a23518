"""A look inside one message: its blocks, a block's rounds, and test vectors like it."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import Field

from speckbox.api.body import JsonRoute
from speckbox.api.call import Call, ThisCall
from speckbox.api.problems import documented
from speckbox.api.schemas import ENCRYPT_EXAMPLE, AnyCase, DirectedRequest
from speckbox.encodings import parse
from speckbox.inside import blocks, cost, rounds
from speckbox.inside.cost import Cost
from speckbox.inside.rounds import RoundsReply
from speckbox.messages.options import Options
from speckbox.messages.plan import Plan, make_plan
from speckbox.messages.stream import check_length
from speckbox.replies import DeviceStatus, Timing
from speckbox.vectors import formats, generate
from speckbox.vectors.formats import VectorsReply

router = APIRouter(
    prefix="/inside",
    tags=["inside"],
    responses=documented(413, 422, 429, 503),
    route_class=JsonRoute,
)

_ONE_BLOCK = {**ENCRYPT_EXAMPLE, "iv": None, "data": "735e10b6445d", "input_encoding": "hex"}


class BlocksReply(blocks.Layout):
    """A message as the board saw it."""

    traceable: bool = Field(description="Whether `/inside/rounds` knows this cipher.")
    cost: Cost
    timing: Timing
    device: DeviceStatus


class RoundsRequest(DirectedRequest):
    """One block, in `data`, for the bare cipher: `mode` is `ecb` and `padding` is `none`."""

    flip: Annotated[rounds.Flip | None, AnyCase] = Field(
        default=None, description="Where to flip a bit, for the avalanche. Default: `block`."
    )
    bit: int | None = Field(
        default=None, description="Which: 0, the default, is the lowest bit of the last digit."
    )


class VectorsRequest(DirectedRequest):
    """The first case is this message. The others have its settings, and drawn keys and data."""

    format: Annotated[formats.Format | None, AnyCase] = Field(
        default=None, description="Default: `jsonl`."
    )
    count: int | None = Field(default=None, description="Cases in all, 1 to 64. Default: 8.")


@router.post("/blocks")
async def show_blocks(
    body: Annotated[DirectedRequest, Body(examples=[ENCRYPT_EXAMPLE])], call: ThisCall
) -> BlocksReply:
    """Run a message on the board, and give it block by block, with what it cost."""
    plan, data = await _read(call, body, body.options())
    check_length(plan, len(data))
    setup = plan.setup

    def show() -> BlocksReply:
        exchange = blocks.observe(call.dispatcher.run, plan, data)
        timing = call.timing()  # Of the message alone.
        priced = call.dispatcher.use(
            setup.cipher.id, lambda board: cost.of_message(board, setup, exchange.given)
        )
        return BlocksReply(
            **dict(blocks.lay_out(setup, exchange)),
            traceable=rounds.traceable(setup),
            cost=priced,
            device=call.device(),
            timing=timing,
        )

    return await call.on_board(show)


@router.post("/rounds")
async def show_rounds(
    body: Annotated[RoundsRequest, Body(examples=[_ONE_BLOCK])], call: ThisCall
) -> RoundsReply:
    """Trace one block in the reference model, and check its last round against the board."""
    plan, block = await _read(call, body, rounds.bare(body.options()))
    runs = rounds.trace(plan.setup, block, body.flip or "block", body.bit or 0)
    return await call.on_board(partial(rounds.check, call.dispatcher.run, runs))


@router.post("/vectors")
async def make_vectors(
    body: Annotated[VectorsRequest, Body(examples=[ENCRYPT_EXAMPLE])], call: ThisCall
) -> VectorsReply:
    """Known answers from the board, as JSON Lines, `.rsp`, C arrays or a file for `$readmemh`."""
    plan, data = await _read(call, body, body.options())
    messages = generate.like(plan, data, body.count)

    def make() -> VectorsReply:
        made = generate.make(call.dispatcher.run, messages)
        return formats.write(made, body.format or "jsonl", call.dispatcher.info())

    return await call.on_board(make)


async def _read(call: Call, body: DirectedRequest, options: Options) -> tuple[Plan, bytes]:
    return await call.read(
        lambda: (make_plan(options, decrypt=body.decrypts), parse(body.data, body.reads)),
        scrypt=body.has_passphrase,
    )
