"""Block cores that take their key with each block, through ports as narrow as they like."""

from collections.abc import Sequence

from litex.gen import LiteXModule
from litex.soc.interconnect import stream
from migen import Cat, Constant, If, Signal

from speckbox_gateware.interfaces import BlockCore
from speckbox_gateware.parts.words import split
from speckbox_model.specs import CipherSpec


class NarrowCore(LiteXModule):
    """A block core that keeps no key between blocks, as most papers measure them.

    Key and block are integers as in `BlockCore`, cut into chunks of their port's width; chunk 0 is
    the lowest. Either stream may stall between any two beats.

    Ports:
        sink: a block is `len(key_chunks)` beats. Beat n has chunk `key_chunks[n]` in `key` and
            chunk `block_chunks[n]` in `block`; where that is None, `block` means nothing.
            `decrypt` is the same in all of them, and counts only in a core built to decrypt.
        source: beat n has chunk `result_chunks[n]` of the result in `data`.

    By default chunks go lowest first, and the block comes with the key's last beats.
    """

    def __init__(
        self, spec: CipherSpec, *, decrypt: bool, block_width: int, key_width: int
    ) -> None:
        self.spec = spec
        self.decrypts = decrypt
        layout = [("block", block_width), ("key", key_width), ("decrypt", 1)]
        self.sink = stream.Endpoint(layout, name="narrow_sink")
        self.source = stream.Endpoint([("data", block_width)], name="narrow_source")
        beats, chunks = spec.key_bits // key_width, spec.block_bits // block_width
        self.key_chunks: Sequence[int] = range(beats)
        self.block_chunks: Sequence[int | None] = [*[None] * (beats - chunks), *range(chunks)]
        self.result_chunks: Sequence[int] = range(chunks)


class Widened(BlockCore):
    """Any narrow core as a block core: it adds a register for the key and one for the block.

    It holds one block, and adds one cycle to the narrow core's own.
    """

    def __init__(self, core: NarrowCore) -> None:
        super().__init__(core.spec, decrypt=core.decrypts, name="widened")
        self.core = core
        key, sink, source = self.key, self.sink, self.source

        # # #

        width, key_width = len(core.sink.block), len(core.sink.key)
        beats, result_beats = len(core.key_chunks), len(core.result_chunks)
        # Both hold their chunks in the order that they travel, and turn by one for each beat.
        master = Signal(core.spec.key_bits, name="widened_master_key")
        block = Signal(core.spec.block_bits, name="widened_block")
        inverse, busy = Signal(name="widened_inverse"), Signal(name="widened_busy")
        done = Signal(name="widened_done")
        beat = Signal(max=max(beats, 2), name="widened_beat")
        result_beat = Signal(max=max(result_beats, 2), name="widened_result_beat")

        keys, blocks, results = (
            split(key.data, key_width),
            split(sink.data, width),
            split(block, width),
        )
        sent = [chunk for chunk in core.block_chunks if chunk is not None]
        with_block = Constant(sum(1 << n for n, c in enumerate(core.block_chunks) if c is not None))
        carries_block = Signal(name="widened_carries_block")
        self.comb += [
            key.ready.eq(1),
            source.valid.eq(done),
            sink.ready.eq(~busy & (~source.valid | source.ready)),
            core.sink.key.eq(master[:key_width]),
            core.sink.block.eq(block[:width]),
            core.sink.decrypt.eq(inverse),
            core.source.ready.eq(1),
            carries_block.eq(with_block >> beat),
            source.data.eq(Cat(results[core.result_chunks.index(n)] for n in range(result_beats))),
        ]
        fed = core.sink.valid & core.sink.ready
        self.sync += [
            If(source.ready, done.eq(0)),
            If(
                fed,
                master.eq(Cat(*split(master, key_width)[1:], master[:key_width])),
                beat.eq(beat + 1),
                If(beat == beats - 1, beat.eq(0), core.sink.valid.eq(0)),
            ),
            If(
                (fed & carries_block) | core.source.valid,
                block.eq(Cat(*results[1:], core.source.data)),
            ),
            If(
                core.source.valid,
                result_beat.eq(result_beat + 1),
                If(
                    result_beat == result_beats - 1,
                    result_beat.eq(0),
                    busy.eq(0),
                    done.eq(1),
                ),
            ),
            If(
                key.valid, master.eq(Cat(keys[n] for n in core.key_chunks)), inverse.eq(key.decrypt)
            ),
            If(
                sink.valid & sink.ready,
                block.eq(Cat(blocks[n] for n in sent)),
                busy.eq(1),
                core.sink.valid.eq(1),
            ),
        ]
