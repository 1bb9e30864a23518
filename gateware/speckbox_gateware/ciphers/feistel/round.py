"""The round and key step of Simon and Simeck, and their inverses, as combinational logic."""

from collections.abc import Callable
from typing import Any

from litex.gen import LiteXModule
from migen import Cat, Constant, Signal

from speckbox_gateware.parts.words import rotate_left, split
from speckbox_model.ciphers.feistel import FeistelSpec

#: Gives a register's word of this number, rotated left by this count: all of it in a parallel
#: core, and the bit whose turn it is in a serial one.
Tap = Callable[[int, int], Any]
#: From taps on k[i+1] to k[i+m-1], numbered 1 to m - 1: what k[i+m] has besides k[i] and the
#: constant.
Feedback = Callable[[FeistelSpec, Tap], Any]


def round_function(spec: FeistelSpec, tap: Tap, word: int) -> Any:
    """The specifications' f, of the word with this number."""
    a, b, c = (tap(word, count) for count in spec.rotations)
    return (a & b) ^ c


def _whole_words(words: list[Signal]) -> Tap:
    return lambda word, count: rotate_left(words[word], count)


class Round(LiteXModule):
    """`result` is one round of `block` (x above y) under `key`, or with `inverse` its undoing."""

    def __init__(self, spec: FeistelSpec, *, inverse: bool = False, name: str = "round") -> None:
        bits = spec.word_bits
        self.block = Signal(2 * bits, name=f"{name}_block")
        self.key = Signal(bits, name=f"{name}_key")
        self.result = Signal(2 * bits, name=f"{name}_result")

        # # #

        y, x = words = [Signal(bits, name=f"{name}_{word}") for word in "yx"]
        self.comb += [y.eq(self.block[:bits]), x.eq(self.block[bits:])]
        tap = _whole_words(words)
        if inverse:
            self.comb += self.result.eq(Cat(x ^ round_function(spec, tap, 0) ^ self.key, y))
        else:
            self.comb += self.result.eq(Cat(x, y ^ round_function(spec, tap, 1) ^ self.key))


class KeyStep(LiteXModule):
    """The key schedule as a shift register: k[i] lowest, up to k[i+m-1].

    `result` is step i + 1 given step i in `schedule` and z[i] in `z`; with `inverse`, it is step i
    given step i + 1 and the same `z`.
    """

    def __init__(
        self, spec: FeistelSpec, feedback: Feedback, *, inverse: bool = False, name: str = "step"
    ) -> None:
        self.schedule = Signal(spec.key_bits, name=f"{name}_schedule")
        self.z = Signal(name=f"{name}_z")
        self.result = Signal(spec.key_bits, name=f"{name}_next")

        # # #

        bits = spec.word_bits
        words = [Signal(bits, name=f"{name}_k{n}") for n in range(spec.key_words)]
        self.comb += [w.eq(s) for w, s in zip(words, split(self.schedule, bits), strict=True)]
        leaving, kept = (words[-1], words[:-1]) if inverse else (words[0], words[1:])
        constant = Cat(self.z, Constant(2 ** (bits - 1) - 2, bits - 1))
        new = leaving ^ feedback(spec, _whole_words([leaving, *kept])) ^ constant
        self.comb += self.result.eq(Cat(new, *kept) if inverse else Cat(*kept, new))
