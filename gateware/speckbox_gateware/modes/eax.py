"""EAX (Bellare, Rogaway and Wagner), for 128-bit blocks."""

from typing import Any

from migen import Cat, Constant, If, Mux, Replicate, Signal

from speckbox_gateware.engine.programs import (
    BLOCK,
    CHAIN,
    CIPHER,
    CIPHERTEXT,
    FEED,
    MAC,
    PADDED_SUBKEY,
    SLOT,
    TAG,
    WHOLE_SUBKEY,
    next_keystream,
)
from speckbox_gateware.engine.steps import Feed, Op, Program, Step
from speckbox_gateware.interfaces import AuthenticatedCore, BlockCore, MessageCore
from speckbox_gateware.modes.cmac import mac_of_section, subkeys
from speckbox_gateware.parts.words import swap_bytes
from speckbox_model.modes import CounterOrder

_BYTES = 16
_BITS = 8 * _BYTES
#: x^128 in the field of CMAC's subkeys.
_POLYNOMIAL = 0x87

USAGE = (
    "After its set-up, each message takes its nonce, then its associated data, then its data. "
    "An empty one is one last beat of no bytes. The next set-up is taken once the tag has been."
    " Never use a nonce twice under one key."
)


class Eax(AuthenticatedCore):
    """EAX on one block core, which takes CMAC's blocks and the counter's by turns.

    The tag is the XOR of three CMACs: of nonce, associated data and ciphertext. CMAC treats its
    final block apart, so `mac` holds each block unencrypted until the next beat shows that it was
    not the final one. A part may therefore end with an empty beat.

    It obeys `setup.decrypt` only if built with `decrypt`; neither way takes the inverse cipher.
    A beat passes from `sink` to `source` combinationally, and must be on offer while its blocks
    are computed. `source.data` is zero past `count`; it and `tag.data` are zero without `valid`.
    """

    def __init__(self, core: BlockCore, *, decrypt: bool = False) -> None:
        if core.spec.block_bytes != _BYTES:
            raise ValueError(f"EAX needs {_BITS}-bit blocks, which {core.spec.id} lacks")
        super().__init__(core.spec, _BYTES)
        self.core = core
        setup, sink, source, tag = self.setup, self.sink, self.source, self.tag

        # # #

        # One of these is set at a time.
        idle = Signal(reset=1, name="idle")
        deriving = Signal(name="deriving_subkey")
        waiting = Signal(name="waiting_for_beat")
        chaining = Signal(name="chaining_mac")
        absorbing = Signal(name="absorbing_beat")
        finishing = Signal(name="finishing_mac")
        closing = Signal(name="offering_tag")

        # Nonce, associated data, data: 0, 1, 2. That number is also the tweak of its CMAC.
        part = Signal(2, name="part")
        mac, total = Signal(_BITS, name="mac"), Signal(_BITS, name="tag_so_far")
        padded = Signal(name="mac_is_padded")
        # These two are integers: a block's first byte is their highest.
        subkey, counter = Signal(_BITS, name="subkey"), Signal(_BITS, name="counter")

        # The beat on offer, from the stream whose turn it is.
        streams = (self.nonce, self.aad, sink)
        valid, count, last, data = (
            Signal(len(getattr(sink, field)), name=f"beat_{field}")
            for field in ("valid", "count", "last", "data")
        )
        turns = [Signal(name=f"in_{name}") for name in ("nonce", "aad", "data")]
        in_nonce, in_aad, in_data = turns
        self.comb += [turn.eq(part == n) for n, turn in enumerate(turns)]
        for signal, field in ((valid, "valid"), (count, "count"), (last, "last"), (data, "data")):
            of_nonce, of_aad, of_data = (getattr(stream, field) for stream in streams)
            self.comb += signal.eq(Mux(in_nonce, of_nonce, Mux(in_aad, of_aad, of_data)))

        # One block is in the core at a time.
        busy, done = Signal(name="busy"), Signal(name="block_done")
        crypting, absorbed = Signal(name="crypting"), Signal(name="absorbed")
        result, number = core.source.data, Signal(_BITS, name="result_as_integer")
        final_key = Signal(_BITS, name="final_subkey")
        self.comb += [
            core.key.valid.eq(setup.valid & idle),
            core.key.data.eq(setup.key),
            setup.ready.eq(core.key.ready & idle),
            crypting.eq(absorbing & in_data),
            final_key.eq(Mux(padded, _doubled(subkey), subkey) & Replicate(finishing, _BITS)),
            core.sink.valid.eq((deriving | chaining | crypting | finishing) & ~busy),
            core.sink.data.eq(Mux(crypting, swap_bytes(counter), mac ^ swap_bytes(final_key))),
            core.source.ready.eq(~crypting | source.ready),
            done.eq(core.source.valid & core.source.ready),
            number.eq(swap_bytes(result)),
            absorbed.eq(absorbing & (~in_data | done)),
            *(s.ready.eq(absorbed & turn) for s, turn in zip(streams, turns, strict=True)),
        ]
        self.sync += [If(core.sink.valid & core.sink.ready, busy.eq(1)), If(done, busy.eq(0))]

        # What a beat gives to `source`, and to the CMAC.
        size = _BYTES
        used, marker = Signal(size, name="used_bytes"), Signal(size, name="padding_byte")
        mask, padding = Signal(_BITS, name="used_bits"), Signal(_BITS, name="padding")
        authenticated = Signal(_BITS, name="authenticated")
        encrypting = Signal(name="encrypting")
        self.comb += [
            used.eq(~(Constant(2**size - 1) << count)),
            marker.eq(Cat(Constant(0), used[:-1] & ~used[1:])),
            mask.eq(Cat(Replicate(used[byte], 8) for byte in range(size))),
            padding.eq(Cat(Cat(Constant(0, 7), marker[byte]) for byte in range(size))),
            authenticated.eq((Mux(encrypting, data ^ result, data) & mask) | padding),
            source.valid.eq(crypting & core.source.valid),
            source.data.eq((sink.data ^ result) & mask & Replicate(source.valid, _BITS)),
            source.count.eq(sink.count),
            source.last.eq(sink.last),
            tag.valid.eq(closing),
            tag.data.eq(total & Replicate(tag.valid, _BITS)),
        ]
        if decrypt:
            decrypting = Signal(name="decrypting")
            self.comb += encrypting.eq(in_data & ~decrypting)
            self.sync += If(setup.valid & setup.ready, decrypting.eq(setup.decrypt))
        else:
            self.comb += encrypting.eq(in_data)

        # The counter's halves step a cycle apart, so no carry chain is longer than half a block.
        half = _BITS // 2
        low, high, carry = counter[:half], counter[half:], Signal(name="counter_carry")
        self.sync += [
            carry.eq(crypting & done & (low == 2**half - 1)),
            If(crypting & done, low.eq(low + 1)),
            If(carry, high.eq(high + 1)),
            If(finishing & done & in_nonce, counter.eq(number)),
        ]

        # The tweak is the block before each part, so `mac` is zero between messages.
        next_part = Signal(len(part), name="next_part")
        tweak = Cat(Constant(0, _BITS - 8), next_part, Constant(0, 8 - len(part)))
        self.comb += next_part.eq(Cat(in_nonce, in_aad))
        self.sync += [
            If(setup.valid & setup.ready, idle.eq(0), deriving.eq(1)),
            If(deriving & done, subkey.eq(_doubled(number)), deriving.eq(0), waiting.eq(1)),
            If(waiting & valid, waiting.eq(0), chaining.eq(used[0]), absorbing.eq(~used[0])),
            If(chaining & done, mac.eq(result), chaining.eq(0), absorbing.eq(1)),
            If(
                absorbed,
                mac.eq(mac ^ authenticated),
                padded.eq(used[0] & ~used[-1]),
                absorbing.eq(0),
                waiting.eq(~last),
                finishing.eq(last),
            ),
            If(
                finishing & done,
                total.eq(total ^ result),
                mac.eq(tweak),
                part.eq(next_part),
                finishing.eq(0),
                waiting.eq(~in_data),
                closing.eq(in_data),
            ),
            If(tag.valid & tag.ready, total.eq(0), closing.eq(0), idle.eq(1)),
        ]


def _doubled(value: Signal) -> Any:
    """`value` times x, in CMAC's field."""
    return Cat(Constant(0), value[:-1]) ^ Mux(
        value[-1], Constant(_POLYNOMIAL, _BITS), Constant(0, _BITS)
    )


def build(core: BlockCore, *, decrypt: bool, counter: CounterOrder) -> MessageCore:
    return Eax(core, decrypt=decrypt)


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    """Nonce, associated data, then CTR and the ciphertext's CMAC in turns. The tag follows."""
    return [
        *subkeys(),
        *mac_of_section("nonce", 0),
        Step(slot=CHAIN, store=BLOCK),
        Step(slot=TAG, store=BLOCK),
        *mac_of_section("aad", 1),
        Step(slot=TAG, store=SLOT | BLOCK),
        Step(constant=2, slot=MAC, store=FEED),
        "loop",
        Step(Op.PEEK, on_end="whole"),
        Step(slot=MAC, block=SLOT),
        CIPHER,
        Step(slot=MAC, store=BLOCK),
        *next_keystream("big"),
        Step(
            feed=Feed.INPUT,
            slot=MAC,
            emit=FEED | BLOCK,
            store=SLOT | CIPHERTEXT,
            hold_place=True,
            goto="loop",
            on_end="padded",
        ),
        "padded",
        Step(feed=Feed.PADDING, slot=MAC, store=SLOT | FEED),
        Step(slot=PADDED_SUBKEY, block=SLOT, goto="final"),
        "whole",
        Step(slot=WHOLE_SUBKEY, block=SLOT),
        "final",
        Step(slot=MAC, block=BLOCK | SLOT),
        CIPHER,
        Step(slot=TAG, emit=BLOCK | SLOT),
    ]
