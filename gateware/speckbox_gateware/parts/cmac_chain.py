"""CMAC's steps, for the block-wide cores of CMAC and EAX."""

from typing import Any

from litex.gen import LiteXModule
from litex.soc.interconnect import stream
from migen import Cat, Constant, If, Mux, Replicate, Signal

from speckbox_gateware.interfaces import BlockCore
from speckbox_gateware.parts.frame import Frame, UsedBytes
from speckbox_gateware.parts.words import swap_bytes
from speckbox_model.modes.cmac import POLYNOMIALS


class CmacChain(LiteXModule):
    """From `frame.opening`, derives the subkey, then chains the beats up to the last.

    CMAC treats its final block apart, so `mac` holds each block unencrypted until the next beat
    shows that it was not the final one. The last beat may therefore be empty.

    With `next_tweak` it makes EAX's several CMACs, each behind a block that holds a number. The
    first has 0; as each ends, `next_tweak` gives the number of the next, or 0 to stop.

    Ports:
        ciphering, block: out, for `frame` and `core`.
        absorbing: out. It is ready for the beat on offer.
        absorbed, data: in. That beat moves, and these are the bytes to authenticate, then zeros.
        finished: out, a pulse. The CMAC is on `core.source`; with no tweaks, it stays in `mac`.
    """

    def __init__(
        self,
        core: BlockCore,
        frame: Frame,
        beat: stream.Endpoint,
        used: UsedBytes,
        next_tweak: Signal | None = None,
    ) -> None:
        size, bits = core.spec.block_bytes, core.spec.block_bits
        self.ciphering, self.block = Signal(name="mac_ciphering"), Signal(bits, name="mac_block")
        self.absorbing = absorbing = Signal(name="absorbing_beat")
        self.absorbed, self.data = Signal(name="absorbed"), Signal(bits, name="authenticated")
        self.finished = Signal(name="mac_finished")
        self.mac = mac = Signal(bits, name="mac")

        # # #

        # With `absorbing`, at most one of these is set at a time.
        deriving, waiting = Signal(name="deriving_subkey"), Signal(name="waiting_for_beat")
        chaining, finishing = Signal(name="chaining_mac"), Signal(name="finishing_mac")

        holding, padded = Signal(name="mac_holds_a_block"), Signal(name="mac_is_padded")
        # These are integers: a block's first byte is their highest.
        subkey, number = Signal(bits, name="subkey"), Signal(bits, name="result_as_integer")
        final_key = Signal(bits, name="final_subkey")
        # An empty beat adds a block only to an empty message.
        adds, marker = Signal(name="beat_adds_a_block"), Signal(size, name="padding_byte")
        padding, result = Signal(bits, name="padding"), core.source.data
        self.comb += [
            number.eq(swap_bytes(result)),
            final_key.eq(Mux(padded, _doubled(subkey), subkey) & Replicate(finishing, bits)),
            adds.eq(used.bytes[0] | ~holding),
            marker.eq(Cat(adds, used.bytes[:-1]) & ~used.bytes),
            padding.eq(Cat(Cat(Constant(0, 7), marker[byte]) for byte in range(size))),
            self.ciphering.eq(deriving | chaining | finishing),
            self.block.eq(mac ^ swap_bytes(final_key)),
            self.finished.eq(finishing & frame.done),
        ]

        if next_tweak is None:
            go_on = [mac.eq(result)]
        else:
            tweak = Cat(Constant(0, bits - 8), next_tweak, Constant(0, 8 - len(next_tweak)))
            go_on = [mac.eq(tweak), waiting.eq(next_tweak != 0)]
        chain_first = used.bytes[0] & holding
        self.sync += [
            If(frame.opening, mac.eq(0), holding.eq(next_tweak is not None), deriving.eq(1)),
            If(deriving & frame.done, subkey.eq(_doubled(number)), deriving.eq(0), waiting.eq(1)),
            If(
                waiting & beat.valid,
                waiting.eq(0),
                chaining.eq(chain_first),
                absorbing.eq(~chain_first),
            ),
            If(chaining & frame.done, mac.eq(result), chaining.eq(0), absorbing.eq(1)),
            If(
                self.absorbed,
                mac.eq(mac ^ (self.data | padding)),
                holding.eq(1),
                padded.eq(adds & ~used.bytes[-1]),
                absorbing.eq(0),
                waiting.eq(~beat.last),
                finishing.eq(beat.last),
            ),
            If(self.finished, finishing.eq(0), *go_on),
        ]


def _doubled(value: Signal) -> Any:
    """`value` times x, in CMAC's field."""
    bits = len(value)
    overflow = Mux(value[-1], Constant(POLYNOMIALS[bits // 8], bits), Constant(0, bits))
    return Cat(Constant(0), value[:-1]) ^ overflow
