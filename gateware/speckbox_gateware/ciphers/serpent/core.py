"""Serpent, folded onto one round."""

from collections.abc import Sequence
from typing import Any

from migen import Case, Cat, Constant, Mux, Signal

from speckbox_gateware.parts.alternating import KeyAlternating
from speckbox_gateware.parts.sbox import sliced
from speckbox_gateware.parts.words import rotate_left, rotate_right, split
from speckbox_model.ciphers.serpent import GOLDEN_RATIO, SBOXES, SPEC


def _shift_left(word: Any, count: int) -> Cat:
    return Cat(Constant(0, count), word[:-count])


class Serpent(KeyAlternating):
    """33 cycles a block, or 65 to decrypt.

    `schedule` holds the eight prekey words before the four that make round key `index`.
    """

    def __init__(self, *, decrypt: bool = False) -> None:
        super().__init__(SPEC, 256, decrypt=decrypt)
        index, keyed = self.index, self.keyed

        # # #

        w: list[Any] = split(self.schedule, 32)
        for n in range(4):
            mixed = self._word(w[-8] ^ w[-5] ^ w[-3] ^ w[-1] ^ _tweak(index, n), f"prekey{n}")
            w.append(rotate_left(mixed, 11))
        key_boxes = [SBOXES[(3 - n) % 8] for n in range(8)]
        boxed = self._substitute(SBOXES, split(keyed, 32), "boxed")
        state = Mux(index == SPEC.rounds - 1, boxed, self._linear(boxed))
        schedule = Cat(w[4:])
        if decrypt:
            state = Mux(self.inverse, self._unround(), state)
            schedule = Mux(self.inverse, self._previous_schedule(), schedule)
        self.comb += [
            self.first_schedule.eq(Cat(self.sink.key, Constant(1, 128))),
            self.first_state.eq(self.sink.block),
            keyed.eq(self.state ^ self._substitute(key_boxes, w[8:], "round_key")),
            self.next_state.eq(state),
            self.next_schedule.eq(schedule),
        ]

    def _word(self, value: Any, name: str) -> Signal:
        word = Signal(32, name=name)
        self.comb += word.eq(value)
        return word

    def _substitute(self, boxes: Sequence[bytes], words: Sequence[Any], name: str) -> Signal:
        """`words` through the one of eight S-boxes that `index` picks."""
        result = Signal(128, name=name)
        given = [self._word(word, f"{name}_x{n}") for n, word in enumerate(words)]
        cases = {n: result.eq(Cat(sliced(box, given))) for n, box in enumerate(boxes)}
        self.comb += Case(self.index[:3], cases)
        return result

    def _linear(self, block: Signal) -> Cat:
        words: list[Any] = split(block, 32)
        x0, x1, x2, x3 = words
        x0, x2 = rotate_left(x0, 13), rotate_left(x2, 3)
        x1 = rotate_left(self._word(x1 ^ x0 ^ x2, "linear_x1"), 1)
        x3 = rotate_left(self._word(x3 ^ x2 ^ _shift_left(x0, 3), "linear_x3"), 7)
        x0 = rotate_left(self._word(x0 ^ x1 ^ x3, "linear_x0"), 5)
        x2 = rotate_left(self._word(x2 ^ x3 ^ _shift_left(x1, 7), "linear_x2"), 22)
        return Cat(x0, x1, x2, x3)

    def _unround(self) -> Signal:
        """Undoes round `index` - 1."""
        x0, x1, x2, x3 = split(self.keyed, 32)
        x2 = self._word(rotate_right(x2, 22) ^ x3 ^ _shift_left(x1, 7), "unlinear_x2")
        x0 = self._word(rotate_right(x0, 5) ^ x1 ^ x3, "unlinear_x0")
        x3 = rotate_right(x3, 7) ^ x2 ^ _shift_left(x0, 3)
        x1 = rotate_right(x1, 1) ^ x0 ^ x2
        undone = (rotate_right(x0, 13), x1, rotate_right(x2, 3), x3)
        last = self.index == SPEC.rounds
        words = [Mux(last, a, b) for a, b in zip(split(self.keyed, 32), undone, strict=True)]
        inverses = [bytes(map(SBOXES[n - 1].index, range(16))) for n in range(8)]
        return self._substitute(inverses, words, "unboxed")

    def _previous_schedule(self) -> Cat:
        before = Signal.like(self.index, name="previous_index")
        self.comb += before.eq(self.index - 1)
        w = split(self.schedule, 32)
        for n in (3, 2, 1, 0):
            oldest = rotate_right(w[7], 11) ^ w[2] ^ w[4] ^ w[6] ^ _tweak(before, n)
            w.insert(0, self._word(oldest, f"earlier{n}"))
        return Cat(w[:8])


def _tweak(index: Signal, n: int) -> Any:
    """What the schedule adds into prekey word 4 * `index` + `n`."""
    return Cat(Constant(n, 2), index) ^ Constant(GOLDEN_RATIO, 32)
