"""SPECK's round and key step, and their inverses, as combinational logic."""

from litex.gen import LiteXModule
from migen import Cat, Constant, Signal

from speckbox_gateware.parts.words import rotate_left, rotate_right, split
from speckbox_model.ciphers.speck import SpeckSpec


class Round(LiteXModule):
    """`result` is one round of `block` (x above y) under `key`, or with `inverse` its undoing.

    `mixed` is the XOR that need not wait for the adder.
    """

    def __init__(self, spec: SpeckSpec, *, inverse: bool = False, name: str = "round") -> None:
        bits = spec.word_bits
        self.block = Signal(2 * bits, name=f"{name}_block")
        self.key = Signal(bits, name=f"{name}_key")
        self.result = Signal(2 * bits, name=f"{name}_result")

        # # #

        x, y, mixed, total, new_x, new_y = (
            Signal(bits, name=f"{name}_{word}")
            for word in ("x", "y", "mixed", "sum", "new_x", "new_y")
        )
        self.mixed = mixed
        self.comb += [x.eq(self.block[bits:]), y.eq(self.block[:bits])]
        if inverse:
            self.comb += [
                mixed.eq(x ^ y),
                new_y.eq(rotate_right(mixed, spec.beta)),
                total.eq((x ^ self.key) - new_y),
                new_x.eq(rotate_left(total, spec.alpha)),
            ]
        else:
            self.comb += [
                total.eq(rotate_right(x, spec.alpha) + y),
                mixed.eq(rotate_left(y, spec.beta) ^ self.key),
                new_x.eq(total ^ self.key),
                new_y.eq(total ^ mixed),
            ]
        self.comb += self.result.eq(Cat(new_y, new_x))


class KeyStep(LiteXModule):
    """The key schedule as a shift register: k[i] lowest, then l[i] up to l[i+m-2].

    `result` is step i + 1 given step i in `schedule` and i in `index`; with `inverse`, it is step
    i given step i + 1 and the same `index`.
    """

    def __init__(self, spec: SpeckSpec, *, inverse: bool = False, name: str = "step") -> None:
        self.schedule = Signal(spec.key_bits, name=f"{name}_schedule")
        self.index = Signal(max=spec.rounds, name=f"{name}_index")
        self.result = Signal(spec.key_bits, name=f"{name}_next")

        # # #

        self.round = Round(spec, inverse=inverse, name=name)
        k, *words = split(self.schedule, spec.word_bits)
        new_k, new_word = split(self.round.result, spec.word_bits)
        if inverse:
            word, result = words[-1], Cat(new_k, new_word, *words[:-1])
        else:
            word, result = words[0], Cat(new_k, *words[1:], new_word)
        self.comb += [
            self.round.block.eq(Cat(k, word)),
            self.round.key.eq(Cat(self.index, Constant(0, spec.word_bits - len(self.index)))),
            self.result.eq(result),
        ]
