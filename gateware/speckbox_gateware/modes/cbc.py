"""Cipher block chaining."""

from migen import If, Mux, Replicate, Signal

from speckbox_gateware.engine.programs import (
    BLOCK,
    CHAIN,
    CIPHER,
    FEED,
    IV_TO_BLOCK,
    IV_TO_CHAIN,
    PREVIOUS,
    SLOT,
    whole_blocks,
)
from speckbox_gateware.engine.steps import Feed, Program, Step
from speckbox_gateware.interfaces import BlockCore, MessageCore
from speckbox_model.modes import CounterOrder
from speckbox_model.modes.mode import Parameters

USAGE = (
    "Pad the message to whole blocks: a short last beat gives a beat of no bytes. Give each "
    "message an IV that nobody can foresee."
)


class Cbc(MessageCore):
    """CBC, with one block in the core at a time.

    It obeys `setup.decrypt` if `core` has the inverse cipher. A set-up is taken as soon as the
    core takes its key. A block can enter in the cycle that the one before leaves, so the rate is
    the block core's own, and `sink.ready` follows `source.ready` combinationally.

    CBC has no answer for part of a block: a last beat that is short gives a beat of no bytes.
    `source.data` is zero then, and without `valid`, when it would show the core's rounds.
    """

    def __init__(self, core: BlockCore) -> None:
        super().__init__(core.spec)
        self.core = core
        setup, sink, source = self.setup, self.sink, self.source

        # # #

        bits, size = core.spec.block_bits, core.spec.block_bytes
        # The IV, then the ciphertext of the block that left last.
        chain = Signal(bits, name="chain")
        result, block = Signal(bits, name="result"), Signal(bits, name="chained_block")
        running, busy = Signal(name="running"), Signal(name="busy")
        short = Signal(name="short_block")
        idle, room = Signal(name="idle"), Signal(name="room")
        entering, leaving = Signal(name="entering"), Signal(name="leaving")
        self.comb += [
            idle.eq(~running & ~busy),
            core.key.valid.eq(setup.valid & idle),
            core.key.data.eq(setup.key),
            setup.ready.eq(core.key.ready & idle),
            leaving.eq(source.valid & source.ready),
            room.eq(running & (~busy | leaving)),
            core.sink.valid.eq(sink.valid & room),
            sink.ready.eq(core.sink.ready & room),
            entering.eq(sink.valid & sink.ready),
            block.eq(sink.data ^ Mux(busy, core.source.data, chain)),
            core.source.ready.eq(source.ready),
            source.valid.eq(core.source.valid),
            source.data.eq(result & Replicate(source.valid & ~short, bits)),
            source.count.eq(Mux(short, 0, size)),
            source.last.eq(busy & ~running),
        ]
        self.sync += [
            If(setup.valid & setup.ready, running.eq(1), chain.eq(setup.iv)),
            If(leaving, busy.eq(0)),
            If(entering, busy.eq(1), running.eq(~sink.last), short.eq(sink.count != size)),
        ]

        if core.decrypts:
            decrypting = Signal(name="decrypting")
            ciphertext = Signal(bits, name="ciphertext_inside")
            self.comb += [
                core.key.decrypt.eq(setup.decrypt),
                core.sink.data.eq(Mux(decrypting, sink.data, block)),
                result.eq(Mux(decrypting, core.source.data ^ chain, core.source.data)),
            ]
            self.sync += [
                If(setup.valid & setup.ready, decrypting.eq(setup.decrypt)),
                If(entering & decrypting, ciphertext.eq(sink.data)),
                If(leaving, chain.eq(Mux(decrypting, ciphertext, core.source.data))),
            ]
        else:
            self.comb += [core.sink.data.eq(block), result.eq(core.source.data)]
            self.sync += If(leaving, chain.eq(core.source.data))


def build(core: BlockCore, given: Parameters) -> MessageCore:
    return Cbc(core)


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    if not decrypt:
        return [*IV_TO_BLOCK, *whole_blocks(FEED | BLOCK)]
    # Two slots take turns at holding the previous ciphertext.
    return [
        *IV_TO_CHAIN,
        "loop",
        Step(feed=Feed.INPUT, slot=PREVIOUS, block=FEED, store=FEED, on_end="done"),
        CIPHER,
        Step(slot=CHAIN, emit=BLOCK | SLOT),
        Step(feed=Feed.INPUT, slot=CHAIN, block=FEED, store=FEED, on_end="done"),
        CIPHER,
        Step(slot=PREVIOUS, emit=BLOCK | SLOT, goto="loop"),
    ]
