"""One round of Ascon's permutation, as combinational logic."""

from litex.gen import LiteXModule
from migen import Cat, Constant, Signal

from speckbox_gateware.parts.sbox import sliced
from speckbox_gateware.parts.words import rotate_right, split
from speckbox_model.ciphers.ascon import ROTATIONS, SBOX


class Round(LiteXModule):
    """`result` is round `index`, of 12, applied to `block`. Word 0 is the lowest of each."""

    def __init__(self) -> None:
        self.block = Signal(320, name="round_block")
        self.index = Signal(4, name="round_index")
        self.result = Signal(320, name="round_result")

        # # #

        words = [Signal(64, name=f"round_x{n}") for n in range(5)]
        constant = Cat(Constant(0, 128), self.index, ~self.index, Constant(0, 184))
        self.comb += Cat(words).eq(self.block ^ constant)
        substituted = sliced(SBOX, words[::-1])[::-1]
        for n, (result, (a, b)) in enumerate(zip(split(self.result, 64), ROTATIONS, strict=True)):
            boxed = Signal(64, name=f"round_boxed{n}")
            self.comb += [
                boxed.eq(substituted[n]),
                result.eq(boxed ^ rotate_right(boxed, a) ^ rotate_right(boxed, b)),
            ]
