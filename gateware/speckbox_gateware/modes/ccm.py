"""CCM."""

from migen import Cat, Constant, If, Mux, Signal

from speckbox_gateware.engine.programs import (
    BLOCK,
    CIPHER,
    FEED,
    IV_TO_CHAIN,
    MAC,
    PLAINTEXT,
    SLOT,
    TAG,
    next_keystream,
)
from speckbox_gateware.engine.steps import Feed, Op, Program, Step
from speckbox_gateware.interfaces import LENGTH_BITS, BlockCore, MessageCore
from speckbox_gateware.parts.counting import PARTS_USAGE, CountingCore
from speckbox_gateware.parts.words import swap_bytes
from speckbox_model.modes import CounterOrder
from speckbox_model.modes.mode import Parameters

#: From this length on, associated data follows FF FE and four bytes of length, not two.
_LONG_AAD = 0xFF00

USAGE = (
    f"{PARTS_USAGE} The core formats every block itself. It does not check that the set-up's "
    "lengths are those of the streams, or that with a nonce of n bytes the message has under "
    "256^(15 - n) bytes. Never cut the tag: CCM authenticates its length too, so each length "
    "needs a core exported with that --tag-bytes."
)


class Ccm(CountingCore):
    """CCM on one block core, which takes the counter's blocks and the CBC-MAC's by turns.

    The nonce is one beat. The tag is a whole block, of which the first `tag_bytes` count.

    Associated data follows its length, so the end of each beat spills into the next block.
    """

    def __init__(self, core: BlockCore, tag_bytes: int = 16, *, decrypt: bool = False) -> None:
        super().__init__(core, decrypt=decrypt, lengths=True)
        setup, frame, used, taken = self.setup, self.frame, self.used, self.taken
        in_nonce, in_aad, in_data = self.in_nonce, self.in_aad, self.in_data

        # # #

        # At most one of these is set at a time.
        absorbing, chaining = Signal(name="absorbing_beat"), Signal(name="chaining_mac")
        choosing, masking = Signal(name="choosing_step"), Signal(name="masking_tag")

        # B0 and the counter blocks have the same start, and end in a length or a count.
        start, given_start = Signal(112, name="flags_and_nonce"), Signal(112, name="given_start")
        count, counter = Signal(LENGTH_BITS, name="count"), Signal(128, name="counter_block")
        has_aad, is_long = Signal(name="setup_has_aad"), Signal(name="setup_has_long_aad")
        size_flags, other_flags = Signal(8, name="size_flags"), Signal(8, name="other_flags")
        self.comb += [
            has_aad.eq(setup.aad_length != 0),
            is_long.eq(setup.aad_length >= _LONG_AAD),
            size_flags.eq(14 - self.nonce.count),
            other_flags.eq(Cat(Constant(0, 3), Constant(tag_bytes // 2 - 1, 3), has_aad)),
            given_start.eq(Cat(size_flags, used.data[:104])),
            counter.eq(start ^ Cat(Constant(0, 128 - LENGTH_BITS), swap_bytes(count))),
        ]
        rest_of_b0 = Cat(other_flags, Constant(0, 120 - LENGTH_BITS), swap_bytes(setup.data_length))

        # The bytes that go before the next beat of associated data: at first, its length.
        spill, spilled = Signal(48, name="spill"), Signal(name="spill_is_used")
        long, aligned = Signal(name="aad_is_long"), Signal(128, name="aad_block")
        short_length = Cat(setup.aad_length[8:16], setup.aad_length[:8])
        long_length = Cat(Constant(0xFEFF), swap_bytes(setup.aad_length))
        self.comb += aligned.eq(
            Mux(long, Cat(spill, used.data[:80]), Cat(spill[:16], used.data[:112]))
        )

        mac, block = Signal(128, name="mac"), Signal(128, name="authenticated")
        adds, flushing = Signal(name="beat_adds_a_block"), Signal(name="flushing_spill")
        # Once the nonce is taken, its turn comes again only after the data.
        ended = in_nonce
        self.comb += [
            block.eq(Mux(in_nonce, given_start, Mux(in_aad, aligned, self.plaintext()))),
            adds.eq(used.bytes[0] | spilled),
            flushing.eq(spilled & in_data),
            self.taking.eq(absorbing),
            self.crypting.eq(absorbing & in_data),
            self.part_ends.eq(taken & (self.beat.last | in_nonce)),
            frame.ciphering.eq(self.crypting | chaining | masking),
            core.sink.data.eq(Mux(chaining, mac, counter)),
            frame.closing.eq(masking & frame.done),
            frame.whole_tag.eq(mac),
        ]
        self.sync += [
            If(
                frame.opening,
                mac.eq(rest_of_b0),
                count.eq(1),
                long.eq(is_long),
                spill.eq(Mux(is_long, long_length, short_length)),
                spilled.eq(has_aad),
                absorbing.eq(1),
            ),
            If(
                taken,
                mac.eq(mac ^ block),
                If(in_nonce, start.eq(given_start)),
                If(
                    in_aad,
                    spill.eq(Mux(long, used.data[80:], used.data[112:])),
                    spilled.eq(Mux(long, used.bytes[10], used.bytes[14])),
                ),
                If(in_data, count.eq(count + 1)),
                absorbing.eq(0),
                chaining.eq(adds),
                choosing.eq(~adds),
            ),
            If(chaining & frame.done, mac.eq(core.source.data), chaining.eq(0), choosing.eq(1)),
            If(
                choosing,
                choosing.eq(0),
                If(flushing, mac.eq(mac ^ spill), spilled.eq(0), chaining.eq(1))
                .Elif(ended, count.eq(0), masking.eq(1))
                .Else(absorbing.eq(1)),
            ),
            If(frame.closing, mac.eq(mac ^ core.source.data), masking.eq(0)),
        ]


def build(core: BlockCore, given: Parameters) -> MessageCore:
    return Ccm(core, given.short_tag or 16, decrypt=given.decrypt)


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    """A block of the CBC-MAC waits in `MAC`, unencrypted, until the next begins or all ends."""
    return [
        *IV_TO_CHAIN,
        *next_keystream("big"),
        Step(slot=TAG, store=BLOCK),
        Step(feed=Feed.INPUT, block=FEED),
        "header",
        Step(Op.PEEK, on_end="data"),
        CIPHER,
        Step(feed=Feed.INPUT, block=FEED | BLOCK, goto="header"),
        "data",
        Step(slot=MAC, store=BLOCK),
        "loop",
        Step(Op.PEEK, on_end="tag"),
        Step(slot=MAC, block=SLOT),
        CIPHER,
        Step(slot=MAC, store=BLOCK),
        *next_keystream("big"),
        Step(feed=Feed.INPUT, slot=MAC, emit=FEED | BLOCK, store=SLOT | PLAINTEXT, goto="loop"),
        "tag",
        Step(slot=MAC, block=SLOT),
        CIPHER,
        Step(slot=TAG, emit=BLOCK | SLOT),
    ]
