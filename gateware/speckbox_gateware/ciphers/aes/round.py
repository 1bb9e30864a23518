"""AES's round and key step, as combinational logic. Byte 0 is the lowest."""

from typing import Any

from litex.gen import LiteXModule
from migen import Cat, Constant, Mux, Signal

from speckbox_gateware.parts.sbox import lookup
from speckbox_gateware.parts.words import rotate_left, split
from speckbox_model.ciphers.aes import ROUND_CONSTANTS, SBOX


class _Logic(LiteXModule):
    def wire(self, value: Any, bits: int, name: str) -> Signal:
        signal = Signal(bits, name=name)
        self.comb += signal.eq(value)
        return signal


def _double(byte: Any) -> Any:
    return Cat(Constant(0), byte[:7]) ^ Mux(byte[7], Constant(0x1B, 8), Constant(0, 8))


def _unaffine(byte: Signal) -> Any:
    """Undoes the S-box's affine map, which leaves the inverse in GF(2^8)."""
    return rotate_left(byte, 1) ^ rotate_left(byte, 3) ^ rotate_left(byte, 6) ^ Constant(5, 8)


class Round(_Logic):
    """SubBytes, ShiftRows and, unless `last`, MixColumns. No key is added here.

    If built with `decrypt`, `inverse` undoes that, through the same sixteen S-boxes.
    """

    def __init__(self, *, decrypt: bool = False) -> None:
        self.block = Signal(128, name="round_block")
        self.last = Signal(name="round_last")
        self.inverse = Signal(name="round_inverse")
        self.result = Signal(128, name="round_result")

        # # #

        # ShiftRows brings byte `sources[n]` to place n.
        sources = [5 * n % 16 for n in range(16)]
        cells = split(self.block, 8)
        if decrypt:
            unmixed = split(self._mix(self._mix_twice(self.block), "unmixed"), 8)
            for n, source in enumerate(sources):
                byte = self.wire(Mux(self.last, self.block[8 * n :][:8], unmixed[n]), 8, f"back{n}")
                given = Mux(self.inverse, _unaffine(byte), self.block[8 * source :][:8])
                cells[source] = self.wire(given, 8, f"cell{source}")
        boxed = [lookup(self, SBOX, cell, f"boxed{n}") for n, cell in enumerate(cells)]
        shifted = self.wire(Cat(boxed[source] for source in sources), 128, "shifted")
        result = Mux(self.last, shifted, self._mix(shifted, "mixed"))
        if decrypt:
            result = Mux(self.inverse, Cat(_unaffine(byte) for byte in boxed), result)
        self.comb += self.result.eq(result)

    def _mix(self, block: Signal, name: str) -> Signal:
        """MixColumns: 2a + 3b + c + d, with a + b shared."""
        a = split(block, 8)
        below = [n & 12 | n + 1 & 3 for n in range(16)]
        pairs = [self.wire(a[n] ^ a[below[n]], 8, f"{name}_pair{n}") for n in range(16)]
        mixed = (_double(pairs[n]) ^ a[below[n]] ^ pairs[n ^ 2] for n in range(16))
        return self.wire(Cat(mixed), 128, name)

    def _mix_twice(self, block: Signal) -> Signal:
        """MixColumns twice, which is cheap; once more gives its inverse, as four times is none."""
        a = split(block, 8)
        twice = [
            self.wire(_double(self.wire(a[n] ^ a[n ^ 2], 8, f"across{n}")), 8, f"twice{n}")
            for n in range(16)
        ]
        return self.wire(Cat(a[n] ^ _double(twice[n]) for n in range(16)), 128, "premixed")


class KeyStep(_Logic):
    """`result` is round key `index` + 1 given key `index`; with `inverse`, key `index` - 1."""

    def __init__(self) -> None:
        self.key = Signal(128, name="step_key")
        self.index = Signal(4, name="step_index")
        self.inverse = Signal(name="step_inverse")
        self.result = Signal(128, name="step_result")

        # # #

        words = split(self.key, 32)
        last = self.wire(words[3] ^ Mux(self.inverse, words[2], 0), 32, "step_last")
        first, *others = split(last, 8)
        turned = [*others, first]
        boxed = Cat(lookup(self, SBOX, byte, f"step_boxed{n}") for n, byte in enumerate(turned))
        number = self.wire(self.index - self.inverse, 4, "step_number")
        new = [
            self.wire(
                words[0] ^ boxed ^ lookup(self, ROUND_CONSTANTS, number, "constant"),
                32,
                "step_word0",
            )
        ]
        for n in (1, 2, 3):
            before = Mux(self.inverse, words[n - 1], new[-1])
            new.append(self.wire(words[n] ^ before, 32, f"step_word{n}"))
        self.comb += self.result.eq(Cat(new))
