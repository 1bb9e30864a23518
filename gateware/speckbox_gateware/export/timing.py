"""A core's timing, counted in simulation."""

from dataclasses import dataclass, replace

from speckbox_gateware.export.control import ControlLogic
from speckbox_gateware.interfaces import BlockCore, MacCore, MessageCore, StreamCore
from speckbox_gateware.parts.narrow import NarrowCore

_DEADLINE_CYCLES = 1_000_000

Core = BlockCore | MacCore | MessageCore | NarrowCore


@dataclass(frozen=True)
class Timing:
    """Counts of clock cycles, when nothing stalls the core. A stream cipher's block is a beat."""

    #: From the first cycle of `setup.valid` to the one in which it is taken, both included.
    #: A block core's set-up is its key, and a narrow core has none.
    setup: int | None
    #: From the set-up being taken to the first block leaving. An authenticated core is given one
    #: block of associated data, and a beat of nonce if it has that stream. In a narrow core, from
    #: a block's first beat to the first of its result. In a MAC, a block leaves as it is taken.
    latency: int
    #: From one block leaving to the next, on average over a burst.
    block: float
    #: In an authenticated core, what each further block of nonce or associated data adds.
    header_block: int | None = None
    #: In an authenticated core, from the last block leaving to the tag.
    tag: int | None = None
    #: What a nonce of one block adds, in a mode that also has a usual length of nonce.
    other_nonce: int | None = None


def count_cycles(core: Core, *, decrypt: bool = False, nonce_bytes: int | None = None) -> Timing:
    """Run a message through `core`, which cannot be used again.

    A pipeline gives its blocks in bursts, so the rate is taken over as many as it holds. A nonce
    is by default a block.
    """
    if isinstance(core, NarrowCore):
        beats = len(core.result_chunks)
        moved = _moves(core, {"sink": 3 * len(core.key_chunks)}, {"source": 3 * beats}, decrypt)
        left = moved["source"]
        return Timing(None, left[0] - moved["sink"][0], left[-1] - left[-1 - beats])
    if isinstance(core, BlockCore):
        blocks = 2 * core.capacity + 1
        moved = _moves(core, {"key": 1, "sink": blocks}, {"source": blocks}, decrypt)
        return _timing(moved | {"setup": moved["key"]}, core.capacity)
    if isinstance(core, MacCore):
        moved = _moves(core, {"setup": 1, "message": 3}, {"tag": 1}, decrypt)
        timing = _timing(moved | {"source": moved["message"]}, 1)
        return replace(timing, tag=moved["tag"][0] - moved["message"][-1])
    burst = 1 if isinstance(core, StreamCore) else core.core.capacity
    inputs, outputs = {"setup": 1, "sink": 2 * burst + 1}, {"source": 2 * burst + 1}
    if not hasattr(core, "tag"):
        return _timing(_moves(core, inputs, outputs, decrypt), burst)
    inputs |= {"aad": 2, "nonce": 1} if hasattr(core, "nonce") else {"aad": 2}
    moved = _moves(core, inputs, {**outputs, "tag": 1}, decrypt, nonce_bytes)
    timing, header_block = _timing(moved, burst), moved["aad"][1] - moved["aad"][0]
    return replace(
        timing,
        latency=timing.latency - header_block,
        header_block=header_block,
        tag=moved["tag"][0] - moved["source"][-1],
    )


def _timing(moved: dict[str, list[int]], burst: int) -> Timing:
    (taken,), left = moved["setup"], moved["source"]
    return Timing(taken, left[0] - taken, (left[-1] - left[-1 - burst]) / burst)


def _moves(
    core: Core,
    inputs: dict[str, int],
    outputs: dict[str, int],
    decrypt: bool,
    nonce_bytes: int | None = None,
) -> dict[str, list[int]]:
    """Pass each stream its number of beats; tell the cycles in which they moved."""
    streams = {name: getattr(core, name) for name in (*inputs, *outputs)}
    moved: dict[str, list[int]] = {name: [] for name in streams}
    simulator = ControlLogic(core, [s for e in streams.values() for s in (e.valid, e.ready)])
    simulator.set({streams[name].ready: 1 for name in outputs})
    if isinstance(core, NarrowCore):
        simulator.set({core.sink.decrypt: decrypt})
    elif isinstance(core, BlockCore):
        simulator.set({core.key.decrypt: decrypt})
    else:
        simulator.set({streams[name].count: core.beat_bytes for name in inputs.keys() - {"setup"}})
        if isinstance(core, MessageCore):
            simulator.set({core.setup.decrypt: decrypt})
        if nonce_bytes:
            simulator.set({core.nonce.count: nonce_bytes})

    def offer(name: str) -> None:
        left = inputs[name] - len(moved[name])
        simulator.set({streams[name].valid: left > 0, streams[name].last: left == 1})

    # A block core takes a block whether or not it has a key.
    for name in ["key"] if "key" in inputs else inputs:
        offer(name)
    for cycle in range(1, _DEADLINE_CYCLES):
        seen = simulator.cycle()
        for name, valid, ready in zip(streams, seen[::2], seen[1::2], strict=True):
            if valid and ready:
                moved[name].append(cycle)
                if name in inputs:
                    offer(name)
                if name == "key":
                    offer("sink")
        if all(len(moved[name]) == count for name, count in outputs.items()):
            return moved
    raise RuntimeError(f"{core.spec.id} finished no message in {_DEADLINE_CYCLES} cycles")
