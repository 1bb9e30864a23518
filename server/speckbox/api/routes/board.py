"""The board: what it has, how it is, and its reset."""

from typing import Literal

from fastapi import APIRouter
from pydantic import Field

from speckbox.api.body import JsonRoute
from speckbox.api.call import ThisCall
from speckbox.api.problems import ProblemError, documented
from speckbox.api.schemas import RequestBody
from speckbox.envelope.header import envelope_ciphers
from speckbox.messages.padding import Padding, default_padding
from speckbox.messages.plan import find_cipher
from speckbox.replies import DeviceStatus, Reply
from speckbox_model.catalog import CATALOG
from speckbox_model.modes import CMAC, Mode, ModeName
from speckbox_model.modes.mode import IvKind
from speckbox_model.setup import iv_size, tag_size, tag_sizes
from speckbox_model.specs import ByteOrder, CipherSpec
from speckbox_soc.device.base import DeviceInfo

router = APIRouter(tags=["board"], route_class=JsonRoute)

#: Someone who leafs through the ciphers must not slow the build of the one that they settle on.
MAX_EARLY_BUILDS = 2


class ModeDetails(Reply):
    """What a mode takes and gives."""

    name: ModeName
    description: str
    iv: IvKind = Field(description="No IV, one block, or a nonce.")
    iv_bytes: int = Field(description="The length of an IV that is drawn.")
    iv_sizes: list[int] = Field(description="Every length that it may have; empty if very many.")
    tag_bytes: int = Field(description="The whole tag; 0 if it does not authenticate.")
    tag_sizes: list[int] = Field(description="What a request's `tag_bytes` may be.")
    has_counter: bool = Field(description="Whether it takes `counter` and its width and place.")
    default_padding: Padding
    available: bool = Field(description="Whether a board has it for this cipher.")


class Cipher(Reply):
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
    tag_sizes: list[int] = Field(description="What a stream cipher's tag may be cut to.")
    mac_sizes: list[int] = Field(description="The lengths of tag in `/mac`; empty if it has none.")
    rounds: int
    family: str
    caution: str | None = Field(description="What to know before choosing it.")
    envelopes: bool = Field(description="Whether an envelope can be sealed with it.")
    modes: list[ModeName] = Field(description="Default first; empty for a stream cipher.")
    mode_details: list[ModeDetails] = Field(description="For each of `modes`.")
    byte_orders: list[ByteOrder] = Field(description="Default first; empty if there is no choice.")
    available: bool = Field(description="Whether this board has it.")


class Health(Reply):
    """A request would be served now."""

    status: Literal["ok"]


@router.get("/ciphers")
async def list_ciphers(call: ThisCall) -> list[Cipher]:
    """Every cipher, and whether a board has it."""
    on_board, sealing = call.pool.info().ciphers, envelope_ciphers()
    boards = [board.info() for board in call.pool.boards]
    return [
        Cipher(
            id=spec.id,
            name=spec.name,
            block_bits=spec.block_bits,
            block_bytes=spec.block_bytes,
            key_bits=spec.key_bits,
            key_bytes=spec.key_bytes,
            key_sizes=list(spec.key_sizes),
            iv_bytes=iv_size(spec, None),
            tag_bytes=tag_size(spec, None),
            tag_sizes=list(tag_sizes(spec, None)),
            mac_sizes=list(tag_sizes(spec, CMAC)) if CMAC in spec.all_modes else [],
            rounds=spec.rounds,
            family=spec.family,
            caution=spec.caution,
            envelopes=spec.id in sealing,
            modes=[mode.name for mode in spec.modes],
            mode_details=[_details(spec, mode, boards) for mode in spec.modes],
            byte_orders=list(spec.byte_orders),
            available=spec.id in on_board,
        )
        for spec in CATALOG.values()
    ]


def _details(spec: CipherSpec, mode: Mode, boards: list[DeviceInfo]) -> ModeDetails:
    ivs, pair = mode.iv_sizes(spec.block_bytes), (spec.id, mode.name)
    return ModeDetails(
        name=mode.name,
        description=mode.description,
        iv=mode.iv,
        iv_bytes=iv_size(spec, mode),
        iv_sizes=list(ivs) if len(ivs) <= spec.block_bytes else [],
        tag_bytes=tag_size(spec, mode),
        tag_sizes=list(tag_sizes(spec, mode)),
        has_counter=mode.has_counter,
        default_padding=default_padding(mode),
        available=any(spec.id in b.ciphers and pair not in b.missing_modes for b in boards),
    )


@router.get("/device")
async def get_device(call: ThisCall) -> DeviceStatus:
    """What is known of the board, or of all the boards as one. This never waits for them."""
    return DeviceStatus.of(call.pool.info())


@router.get("/devices")
async def list_devices(call: ThisCall) -> list[DeviceStatus]:
    """Each board, in the order of `--device`."""
    return [DeviceStatus.of(board.info()) for board in call.pool.boards]


class PrepareRequest(RequestBody):
    cipher: str = Field(description="An id from `/ciphers`.", examples=["speck48-96"])


@router.post("/device/prepare", status_code=204, responses=documented(413, 422))
async def prepare_device(body: PrepareRequest, call: ThisCall) -> None:
    """Start a cipher's simulator building, if it needs that, so that its first use waits less."""
    cipher = find_cipher(body.cipher)
    if len(call.pool.info().building) < MAX_EARLY_BUILDS:
        for board in call.pool.boards:
            call.pool.prepare(board, cipher.id)


@router.post("/device/reset", responses=documented(429, 503))
async def reset_device(call: ThisCall) -> DeviceStatus:
    """Wipe each board that is there, and run its self-test."""
    await call.on_board(call.dispatcher.reset)
    return DeviceStatus.of(call.pool.info())


@router.get("/health", responses=documented(503))
async def get_health(call: ThisCall) -> Health:
    """200 when a request would be served now, else 503."""
    info = call.pool.info()
    # Once a simulator has answered, a build for another cipher keeps nobody else waiting.
    if info.state == "building" and info.board is None:
        raise ProblemError(503, "board_building", info.detail or "The board is being built.")
    if info.state == "away":
        raise ProblemError(503, "board_away", info.detail or "The board has not answered yet.")
    if call.workers.boards.full:
        raise ProblemError(503, "queue_full", "The board's queue is full. Try again soon.")
    return Health(status="ok")
