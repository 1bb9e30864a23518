"""EAX (Bellare, Rogaway and Wagner)."""

from migen import Cat, If, Mux, Signal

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
from speckbox_gateware.interfaces import BlockCore, MessageCore
from speckbox_gateware.modes.cmac import mac_of_section, subkeys
from speckbox_gateware.parts.cmac_chain import CmacChain
from speckbox_gateware.parts.counting import PARTS_USAGE, CountingCore
from speckbox_gateware.parts.words import swap_bytes
from speckbox_model.modes import CounterOrder
from speckbox_model.modes.mode import Parameters

USAGE = PARTS_USAGE


class Eax(CountingCore):
    """EAX on one block core, which takes CMAC's blocks and the counter's by turns.

    The tag is the XOR of three CMACs: of nonce, associated data and ciphertext. The first of them
    starts the counter.
    """

    def __init__(self, core: BlockCore, *, decrypt: bool = False) -> None:
        super().__init__(core, decrypt=decrypt)
        frame, bits, result = self.frame, core.spec.block_bits, core.source.data

        # # #

        # Nonce, associated data and data have the tweaks 0, 1 and 2.
        next_tweak = Signal(2, name="next_tweak")
        self.chain = chain = CmacChain(core, frame, self.beat, self.used, next_tweak)
        total = Signal(bits, name="tag_so_far")
        # An integer: a block's first byte is its highest.
        counter = Signal(bits, name="counter")
        self.comb += [
            next_tweak.eq(Cat(self.in_nonce, self.in_aad)),
            self.taking.eq(chain.absorbing),
            self.crypting.eq(chain.absorbing & self.in_data),
            self.part_ends.eq(chain.finished),
            chain.absorbed.eq(self.taken),
            chain.data.eq(self.ciphertext()),
            frame.ciphering.eq(chain.ciphering | self.crypting),
            core.sink.data.eq(Mux(self.crypting, swap_bytes(counter), chain.block)),
            frame.closing.eq(chain.finished & self.in_data),
            frame.whole_tag.eq(total),
        ]

        # The counter's halves step a cycle apart, so no carry chain is longer than half a block.
        half = bits // 2
        low, high, carry = counter[:half], counter[half:], Signal(name="counter_carry")
        self.sync += [
            carry.eq(self.crypting & self.taken & (low == 2**half - 1)),
            If(self.crypting & self.taken, low.eq(low + 1)),
            If(carry, high.eq(high + 1)),
            If(chain.finished & self.in_nonce, counter.eq(swap_bytes(result))),
            If(frame.opening, total.eq(0)),
            If(chain.finished, total.eq(total ^ result)),
        ]


def build(core: BlockCore, given: Parameters) -> MessageCore:
    return Eax(core, decrypt=given.decrypt)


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
