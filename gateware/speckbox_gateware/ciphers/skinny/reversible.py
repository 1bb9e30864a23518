"""SKINNY, a round a clock in either direction."""

from typing import Any

from migen import Cat, If, Mux, Signal

from speckbox_gateware.ciphers.skinny.round import (
    CONSTANT_BITS,
    Round,
    from_cells,
    groups,
    lfsr,
    next_constant,
    next_tweakey,
    previous_constant,
    previous_tweakey,
    to_cells,
)
from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_model.ciphers.skinny import CELLS, ROUND_CONSTANTS, TWEAKEY_PERMUTATION
from speckbox_model.specs import CipherSpec

_LFSR_PERIOD = 15


class ReversibleSkinny(NarrowCore):
    """Encrypts and decrypts. The schedule is linear, so its end is wired straight from the key.

    Ports: those of `NarrowCore`, with the whole key and block in one beat.

    Latency: the result is valid `rounds` + 1 cycles after its beat, whichever the direction.

    Back-pressure: it holds one block, and takes the next in the cycle that the result leaves.
    """

    def __init__(self, spec: CipherSpec) -> None:
        super().__init__(spec, decrypt=True, block_width=spec.block_bits, key_width=spec.key_bits)
        sink, source = self.sink, self.source

        # # #

        state, tweakey = (
            Signal(spec.block_bits, name="state"),
            Signal(spec.key_bits, name="tweakey"),
        )
        constant = Signal(CONSTANT_BITS, name="round_constant")
        running, inverse, done = (Signal(name=name) for name in ("running", "inverse", "done"))
        first, last = ROUND_CONSTANTS[0], ROUND_CONSTANTS[spec.rounds - 1]

        tweakeys = groups(to_cells(spec, tweakey), CELLS)
        self.forward = Round(to_cells(spec, state), tweakeys, constant)
        self.backward = Round(to_cells(spec, state), tweakeys, constant, inverse=True)
        later, earlier = (
            Cat(from_cells(spec, step(cells, second=n > 0)) for n, cells in enumerate(tweakeys))
            for step in (next_tweakey, previous_tweakey)
        )
        final = Cat(
            from_cells(spec, self._in_last_round(cells, second=n > 0))
            for n, cells in enumerate(groups(to_cells(spec, sink.key), CELLS))
        )
        self.comb += [
            sink.ready.eq(~running & (~done | source.ready)),
            source.valid.eq(done),
            source.data.eq(state),
        ]
        self.sync += [
            If(source.ready, done.eq(0)),
            If(
                running,
                If(
                    inverse,
                    state.eq(from_cells(spec, self.backward.result)),
                    tweakey.eq(earlier),
                    constant.eq(previous_constant(constant)),
                ).Else(
                    state.eq(from_cells(spec, self.forward.result)),
                    tweakey.eq(later),
                    constant.eq(next_constant(constant)),
                ),
                If(
                    Mux(inverse, constant == first, constant == last),
                    running.eq(0),
                    done.eq(1),
                ),
            ).Elif(
                sink.valid & sink.ready,
                state.eq(sink.block),
                tweakey.eq(Mux(sink.decrypt, final, sink.key)),
                If(sink.decrypt, constant.eq(last)).Else(constant.eq(first)),
                inverse.eq(sink.decrypt),
                running.eq(1),
            ),
        ]

    def _in_last_round(self, cells: list[Any], *, second: bool) -> list[Any]:
        """TK1 or TK2 as the last round finds it."""
        history = [(cell, 0) for cell in cells]
        for _ in range(self.spec.rounds - 1):
            moved = [history[source] for source in TWEAKEY_PERMUTATION]
            history = [(cell, steps + (n < CELLS // 2)) for n, (cell, steps) in enumerate(moved)]
        return [self._stepped(cell, steps if second else 0) for cell, steps in history]

    def _stepped(self, cell: Any, steps: int) -> Any:
        for _ in range(steps % _LFSR_PERIOD):
            stepped = Signal(len(cell), name="stepped_key")
            self.comb += stepped.eq(lfsr(cell))
            cell = stepped
        return cell
