"""AES's key expansion, a round key at a time."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Any

from migen import Cat, Mux, Signal

from speckbox_gateware.parts.part import Part
from speckbox_gateware.parts.sbox import lookup
from speckbox_gateware.parts.words import rotate_right, split
from speckbox_model.ciphers.aes import ROUND_CONSTANTS
from speckbox_model.specs import CipherSpec


class KeySchedule(Part):
    """Moves a window on the expanded key, as wide as the key, by four words.

    At most one of the four needs SubWord. The core does that, with S-boxes that it may share.

    Ports:
        window: round key `index` is its lowest four words.
        result: the window of round key `index` + 1; with `inverse`, that of `index` - 1.
        to_sboxes, from_sboxes: the word for SubWord, and what became of it.
    """

    def __init__(self, spec: CipherSpec, *, decrypt: bool) -> None:
        super().__init__(
            "key_schedule",
            "One step of the key schedule. The window is the expanded key from round key `index` "
            "on, and the result is the same four words later. SubWord is outside, between "
            "to_sboxes and from_sboxes." + " With `inverse` it steps back." * decrypt,
        )
        self.window, self.index, self.inverse = Signal(spec.key_bits), Signal(4), Signal()
        self.to_sboxes, self.from_sboxes = Signal(32), Signal(32)
        self.result = Signal(spec.key_bits)

        # # #

        words = split(self.window, 32)
        size, steps = len(words), range(spec.rounds)
        step = Signal(4, name="step")
        self.comb += step.eq(self.index - self.inverse if decrypt else self.index)

        def during(chosen: Sequence[int], then: Any, otherwise: Any) -> Any:
            if len(chosen) in (0, len(steps)):
                return then if chosen else otherwise
            return Mux(reduce(or_, (step == n for n in chosen)), then, otherwise)

        # Step n makes words 4n + size to 4n + size + 3. Each multiple of the size is rotated,
        # gets SubWord and a constant; AES-256 has SubWord alone halfway between.
        rotating = {
            word // 4: ROUND_CONSTANTS[word // size] for word in range(0, 4 * len(steps), size)
        }
        period = 4 if size == 8 else size
        boxing = [[n for n in steps if (4 * n + place) % period == 0] for place in range(4)]
        constant = lookup(self, [rotating.get(n, 0) for n in steps], step, "round_constant")
        rotated = during(list(rotating), rotate_right(self.from_sboxes, 8), self.from_sboxes)
        boxed = self.wire("boxed", rotated ^ constant)

        later = words[-1:]
        for place in range(4):
            added = during(boxing[place], boxed, later[-1])
            later.append(self.wire(f"later{place}", words[place] ^ added))
        # Only AES-192 has SubWord in mid-step. Its input must not seem to depend on its output.
        to_sboxes = during(boxing[2], words[-1] ^ words[0] ^ words[1], words[-1])
        result = Cat(words[4:], later[1:])
        if decrypt:
            # The word before each of the last four. AES-128's first has left the window.
            before = [words[-5] if size > 4 else words[3] ^ words[2], *words[-4:-1]]
            earlier = [
                self.wire(f"earlier{place}", word ^ during(boxing[place], boxed, before[place]))
                for place, word in enumerate(words[-4:])
            ]
            to_sboxes = Mux(self.inverse, during(boxing[2], before[2], before[0]), to_sboxes)
            result = Mux(self.inverse, Cat(earlier, words[:-4]), result)
        self.comb += [self.to_sboxes.eq(to_sboxes), self.result.eq(result)]
