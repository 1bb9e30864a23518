"""A narrow core at its own ports: its beats, and how a header tells of them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from speckbox_gateware.export.channels import Beat, Channel
from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_model.modes import Output
from speckbox_model.setup import Setup


def bare_channels(core: NarrowCore) -> tuple[Channel, ...]:
    fields = {
        "block": "A chunk of the block.",
        "key": "A chunk of the key.",
        **({"decrypt": "1 to decrypt; the same in all beats of a block."} if core.decrypts else {}),
    }
    result = {"data": "A chunk of the result. Without valid it may show inner state."}
    return (
        Channel("sink", fields, f"A block and its key, in {_beats(core.key_chunks)}."),
        Channel("source", result, f"The result, in {_beats(core.result_chunks)}.", output=True),
    )


def chunk_orders(core: NarrowCore) -> Iterator[str]:
    """For each port, a sentence on which chunk is in which beat."""
    ports = {
        "sink_key": core.key_chunks,
        "sink_block": core.block_chunks,
        "source_data": core.result_chunks,
    }
    for port, chunks in ports.items():
        if len(chunks) > 1:
            yield f"The chunks in {port}, beat by beat: {', '.join(_runs(chunks))}."


def bare_beats(
    core: NarrowCore, setup: Setup, data: bytes, output: Output
) -> dict[str, list[Beat]]:
    """An ECB message in the little-endian order, as beats: the key goes with every block."""
    size, width = core.spec.block_bytes, len(core.sink.block)
    key = int.from_bytes(setup.key, "little")
    beats: dict[str, list[Beat]] = {"sink": [], "source": []}
    for at in range(0, len(data), size):
        block, result = (int.from_bytes(v[at : at + size], "little") for v in (data, output.data))
        beats["sink"] += [
            {
                "block": _chunk(~block if b is None else block, b or 0, width),
                "key": _chunk(key, k, len(core.sink.key)),
                "decrypt": int(setup.decrypt),
            }
            for k, b in zip(core.key_chunks, core.block_chunks, strict=True)
        ]
        beats["source"] += [{"data": _chunk(result, n, width)} for n in core.result_chunks]
    return beats


def _chunk(value: int, number: int, width: int) -> int:
    return value >> number * width & (1 << width) - 1


def _beats(chunks: Sequence[int | None]) -> str:
    return f"{len(chunks)} beats" if len(chunks) > 1 else "one beat"


def _runs(chunks: Sequence[int | None]) -> Iterator[str]:
    """Such as `none for 2 beats`, then `0 to 3`."""
    for offset, pairs in groupby(
        enumerate(chunks), lambda p: None if p[1] is None else p[1] - p[0]
    ):
        run = [chunk for _, chunk in pairs]
        if offset is None:
            yield f"none for {_beats(run)}"
        else:
            yield f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0])
