"""GCM."""

from migen import Cat, Constant, If, Mux, Signal

from speckbox_gateware.engine.programs import (
    BLOCK,
    CHAIN,
    CIPHER,
    CIPHERTEXT,
    CLEAR,
    FEED,
    MAC,
    PREVIOUS,
    SLOT,
    TAG,
    next_keystream,
)
from speckbox_gateware.engine.steps import Feed, Multiply, Op, Program, Step
from speckbox_gateware.interfaces import BlockCore, MessageCore
from speckbox_gateware.parts.counting import PARTS_USAGE, CountingCore
from speckbox_gateware.parts.ghash import Ghash
from speckbox_gateware.parts.words import swap_bytes
from speckbox_model.modes import CounterOrder
from speckbox_model.modes.mode import Parameters

#: Enough for GCM's longest data, in bytes.
_LENGTH_BITS = 36

USAGE = (
    f"{PARTS_USAGE} The core counts the lengths itself. It does not check these limits: each part "
    f"has at most 2^{_LENGTH_BITS} - 32 bytes, and the nonce is never empty, or the tag gives away "
    "the hash key."
)

_LENGTHS = PREVIOUS
_TIMES_KEY: Program = [
    Step(slot=MAC, multiply=Multiply.SLOT, backwards=True),
    Step(feed=Feed.PRODUCT, slot=MAC, store=FEED, multiply=Multiply.DRAIN, backwards=True),
]


class Gcm(CountingCore):
    """GCM, in which the block core makes a beat's keystream while GHASH takes the beat before.

    The block core only ever encrypts `counter`. That holds zero, for the hash key; then J0 and its
    successors; then J0 again, whose result it keeps as the tag's mask.
    """

    def __init__(self, core: BlockCore, *, decrypt: bool = False) -> None:
        super().__init__(core, decrypt=decrypt)
        frame, beat, taken = self.frame, self.beat, self.taken

        # # #

        # At most one of these is set at a time.
        deriving, absorbing = Signal(name="deriving_hash_key"), Signal(name="absorbing_beats")
        measuring, settling = Signal(name="hashing_lengths"), Signal(name="waiting_for_hash")
        starting, masking = Signal(name="starting_counter"), Signal(name="making_tag_mask")

        # These are integers: a block's first byte is their highest.
        key, counter = Signal(128, name="hash_key"), Signal(128, name="counter")
        result, block = Signal(128, name="result_as_integer"), Signal(128, name="beat_as_integer")
        tag = Signal(128, name="tag_as_integer")
        count, first_count = counter[:32], Signal(32, name="first_count")
        self.ghash = ghash = Ghash(key)

        # In bytes. `aad_length` is still zero when a nonce is hashed, as its last block needs.
        length, longer, aad_length = (
            Signal(_LENGTH_BITS, name=name) for name in ("length", "length_with_beat", "aad_length")
        )
        bits = [Cat(Constant(0, 3), n, Constant(0, 61 - len(n))) for n in (length, aad_length)]

        hashed, plain_nonce = Signal(128, name="authenticated"), Signal(name="nonce_has_12_bytes")
        self.comb += [
            result.eq(swap_bytes(core.source.data)),
            hashed.eq(self.ciphertext()),
            block.eq(swap_bytes(hashed)),
            longer.eq(length + beat.count),
            plain_nonce.eq(self.in_nonce & (length == 0) & (beat.count == 12)),
            self.taking.eq(absorbing & ~ghash.busy),
            self.crypting.eq(absorbing & self.in_data),
            self.part_ends.eq(starting | (taken & beat.last & self.in_aad) | frame.closing),
            ghash.clear.eq(frame.opening | starting),
            ghash.start.eq((taken & self.used.bytes[0] & ~plain_nonce) | (measuring & ~ghash.busy)),
            ghash.block.eq(Mux(measuring, Cat(*bits), block)),
            frame.ciphering.eq(deriving | self.crypting | masking),
            core.sink.data.eq(swap_bytes(counter)),
            frame.closing.eq(settling & ~ghash.busy & self.in_data),
            tag.eq(ghash.value ^ counter),
            frame.whole_tag.eq(swap_bytes(tag)),
        ]
        self.sync += [
            If(frame.opening, counter.eq(0), aad_length.eq(0), deriving.eq(1)),
            If(deriving & frame.done, key.eq(result), deriving.eq(0), absorbing.eq(1)),
            If(taken, length.eq(longer)),
            If(starting | (taken & self.in_data), count.eq(count + 1)),
            If(
                taken & beat.last,
                If(
                    self.in_nonce,
                    counter.eq(Cat(Constant(1, 32), block[32:])),
                    absorbing.eq(0),
                    starting.eq(plain_nonce),
                    measuring.eq(~plain_nonce),
                ),
                If(self.in_aad, aad_length.eq(longer)),
                If(self.in_data, count.eq(first_count), absorbing.eq(0), masking.eq(1)),
            ),
            If(masking & frame.done, counter.eq(result), masking.eq(0), measuring.eq(1)),
            If(measuring & ~ghash.busy, measuring.eq(0), settling.eq(1)),
            If(
                settling & ~ghash.busy,
                settling.eq(0),
                If(self.in_nonce, counter.eq(ghash.value), starting.eq(1)),
            ),
            If(starting, first_count.eq(count), starting.eq(0), absorbing.eq(1)),
            If(self.part_ends, length.eq(0)),
        ]


def build(core: BlockCore, given: Parameters) -> MessageCore:
    return Gcm(core, decrypt=given.decrypt)


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    """A block of GHASH waits in `MAC`, unmultiplied, until the next begins or all ends."""
    return [
        CLEAR,
        CIPHER,
        Step(slot=TAG, store=BLOCK),
        Step(slot=TAG, multiply=Multiply.KEY, backwards=True),
        Step(feed=Feed.INPUT, slot=_LENGTHS, store=FEED),
        Step(feed=Feed.INPUT, block=FEED),
        *_hash("nonce"),
        *_TIMES_KEY,
        Step(slot=MAC, block=BLOCK | SLOT, store=FEED),
        Step(slot=CHAIN, store=BLOCK),
        *next_keystream("big"),
        Step(slot=TAG, store=BLOCK),
        *_hash("aad"),
        "loop",
        Step(Op.PEEK, on_end="tag"),
        *_TIMES_KEY,
        *next_keystream("big"),
        Step(feed=Feed.INPUT, slot=MAC, emit=FEED | BLOCK, store=SLOT | CIPHERTEXT, goto="loop"),
        "tag",
        *_TIMES_KEY,
        Step(slot=_LENGTHS, block=SLOT),
        Step(slot=MAC, store=SLOT | BLOCK),
        *_TIMES_KEY,
        Step(slot=MAC, block=SLOT),
        Step(slot=TAG, emit=BLOCK | SLOT),
    ]


def _hash(section: str) -> Program:
    return [
        section,
        Step(Op.PEEK, on_end=f"after {section}"),
        *_TIMES_KEY,
        Step(feed=Feed.INPUT, slot=MAC, store=SLOT | FEED, goto=section),
        f"after {section}",
    ]
