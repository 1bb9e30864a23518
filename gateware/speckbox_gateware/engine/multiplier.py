"""GHASH's multiplier for the mode engine: a bit a clock, and a LUT a bit."""

from litex.gen import LiteXModule
from migen import Cat, If, Mux, Replicate, Signal

from speckbox_gateware.engine.steps import Multiply
from speckbox_model.modes.cmac import POLYNOMIALS


class Multiplier(LiteXModule):
    """Multiplies in GF(2^128) by Horner's rule, so blocks come and go last byte first.

    Ports:
        start, action, byte: a pulse, while not `busy`, does that `Multiply` with `byte`.
        busy: high for the 8 cycles after that.
        product_byte: the product's last byte that has not been drained.
    """

    def __init__(self) -> None:
        self.start = Signal()
        self.action = Signal(2)
        self.byte = Signal(8)
        self.busy = Signal()
        self.product_byte = Signal(8)

        # # #

        # Bit n is the coefficient of x^n. In GCM's bytes, the highest bit is the lowest power.
        key, product = Signal(128, name="hash_key"), Signal(128, name="product")
        factor, left, draining = Signal(8), Signal(3), Signal()
        overflow = Mux(product[-1] & ~draining, POLYNOMIALS[16], 0)
        self.comb += self.product_byte.eq(product[-8:][::-1])
        self.sync += [
            If(
                self.busy,
                product.eq(Cat(0, product) ^ overflow ^ (key & Replicate(factor[0], 128))),
                factor.eq(factor[1:]),
                left.eq(left - 1),
                self.busy.eq(left != 1),
            ),
            If(self.start & (self.action == Multiply.KEY), key.eq(Cat(self.byte[::-1], key))),
            If(self.start & (self.action == Multiply.SLOT), factor.eq(self.byte)),
            If(self.start & self.action[1], self.busy.eq(1), draining.eq(self.action[0])),
        ]
