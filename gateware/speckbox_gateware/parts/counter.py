"""A counter as wide as a block that does not limit the clock."""

from litex.gen import LiteXModule
from migen import Cat, If, Signal

from speckbox_gateware.parts.words import split

#: No longer than the shortest adder in any round.
_DIGIT_BITS = 16


class Counter(LiteXModule):
    """`value` takes `start` with `load`, and otherwise goes up by one with `step`. It wraps.

    Each digit has its own carry chain, and a register that says the digits below it are all ones.
    """

    def __init__(self, bits: int) -> None:
        self.load, self.step = Signal(name="counter_load"), Signal(name="counter_step")
        self.start = Signal(bits, name="counter_start")
        self.value = Signal(bits, name="counter")

        # # #

        digits: list[Signal] = []
        for number, start in enumerate(split(self.start, _DIGIT_BITS)):
            digit, step = Signal(len(start), name=f"counter_digit{number}"), self.step
            if below := number * _DIGIT_BITS:
                carry, ones = Signal(name=f"counter_carry{number}"), 2**below - 1
                self.sync += If(self.load, carry.eq(self.start[:below] == ones)).Elif(
                    self.step, carry.eq(self.value[:below] == ones - 1)
                )
                step = self.step & carry
            self.sync += If(self.load, digit.eq(start)).Elif(step, digit.eq(digit + 1))
            digits.append(digit)
        self.comb += self.value.eq(Cat(*digits))
