"""GHASH, for the block-wide core of GCM."""

from litex.gen import LiteXModule
from migen import Cat, Constant, If, Mux, Replicate, Signal

_BITS = 128
#: With 8, a block takes about as long as in the quickest of the block cores.
_BITS_A_CLOCK = 8
#: x^128 in GCM's field, where an integer's highest bit is the coefficient of 1.
_OVERFLOW = 0xE1 << _BITS - 8


class Ghash(LiteXModule):
    """Adds each block to `value`, and multiplies by `key`. Blocks are big-endian integers.

    Ports:
        key: in, steady while `busy`.
        clear, start, block: in, while not `busy`. A pulse sets `value` to zero, or takes `block`.
        busy: high for the 16 cycles after `start`, in which `value` means nothing.
    """

    def __init__(self, key: Signal) -> None:
        self.clear, self.start = Signal(name="hash_clear"), Signal(name="hash_start")
        self.block = Signal(_BITS, name="hash_block")
        self.busy, self.value = Signal(name="hash_busy"), Signal(_BITS, name="hash")

        # # #

        cycles = _BITS // _BITS_A_CLOCK
        factor, cycle = Signal(_BITS, name="hash_factor"), Signal(max=cycles, name="hash_cycle")

        # Horner's rule, from the factor's highest power down. Times x is a shift to the right.
        product = self.value
        for bit in range(_BITS_A_CLOCK):
            overflow = Mux(product[0], Constant(_OVERFLOW), Constant(0, _BITS))
            times_x = Cat(product[1:], Constant(0)) ^ overflow
            product = Signal(_BITS, name=f"hash_step{bit}")
            self.comb += product.eq(times_x ^ (key & Replicate(factor[bit], _BITS)))
        self.sync += [
            If(
                self.busy,
                self.value.eq(product),
                factor.eq(factor[_BITS_A_CLOCK:]),
                cycle.eq(cycle + 1),
                self.busy.eq(cycle != cycles - 1),
            ),
            If(self.start, factor.eq(self.value ^ self.block), self.busy.eq(1)),
            If(self.start | self.clear, self.value.eq(0)),
        ]
