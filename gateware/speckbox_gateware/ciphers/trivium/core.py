"""Trivium, unrolled to any power of two up to 64 steps a clock."""

from typing import Any

from migen import Cat, Constant, If, Signal

from speckbox_gateware.interfaces import StreamCore
from speckbox_gateware.parts.keystream import pass_through
from speckbox_model.ciphers.trivium import SPEC


class Trivium(StreamCore):
    """`width` bits of keystream a clock, after 1152 / `width` clocks of warming up.

    A beat is `width` bits, and at least a byte. It passes from `sink` to `source` within the cycle.
    """

    def __init__(self, width: int) -> None:
        super().__init__(SPEC, max(1, width // 8))
        setup = self.setup

        # # #

        # Each register has its oldest bit lowest. A new bit reaches no tap for 66 steps, so up to
        # 64 steps are just slices of it.
        a, b, c = (
            Signal(n, name=f"register_{x}") for x, n in zip("abc", (93, 84, 111), strict=True)
        )

        def tap(register: Signal, age: int) -> Any:
            return register[len(register) - age :][:width]

        t1, t2, t3, keystream = (Signal(width, name=n) for n in ("t1", "t2", "t3", "keystream"))
        self.comb += [
            t1.eq(tap(a, 66) ^ tap(a, 93)),
            t2.eq(tap(b, 69) ^ tap(b, 84)),
            t3.eq(tap(c, 66) ^ tap(c, 111)),
            keystream.eq(t1 ^ t2 ^ t3),
        ]
        step = [
            a.eq(Cat(a[width:], t3 ^ (tap(c, 109) & tap(c, 110)) ^ tap(a, 69))),
            b.eq(Cat(b[width:], t1 ^ (tap(a, 91) & tap(a, 92)) ^ tap(b, 78))),
            c.eq(Cat(c[width:], t2 ^ (tap(b, 82) & tap(b, 83)) ^ tap(c, 87))),
        ]
        beat: Any = keystream
        if width < 8:
            gathered = Signal(8 - width, name="gathered")
            beat = Cat(gathered, keystream)
            step.append(gathered.eq(beat[width:]))

        # Steps still to take before the next beat's keystream is whole.
        gap = len(beat) // width - 1
        waiting = Signal(max=SPEC.rounds // width + gap + 1, name="waiting")
        running, available = Signal(name="running"), Signal(name="available")
        moved = pass_through(self, beat, available)
        self.comb += setup.ready.eq(~running)
        self.sync += [
            If(
                ~running,
                a.eq(Cat(Constant(0, 13), setup.key)),
                b.eq(Cat(Constant(0, 4), setup.iv)),
                c.eq(0b111),
                waiting.eq(SPEC.rounds // width + gap),
                running.eq(setup.valid),
            ).Elif(~available | moved, *step),
            If(running & ~available, waiting.eq(waiting - 1), available.eq(waiting == 1)),
            If(
                moved,
                waiting.eq(gap),
                available.eq(~self.sink.last & (gap == 0)),
                running.eq(~self.sink.last),
            ),
        ]
