"""SKINNY, a round a clock, encrypting only."""

from migen import Cat, If, Mux, Signal

from speckbox_gateware.ciphers.skinny.round import HALF, groups, new_cells, to_cells
from speckbox_gateware.ciphers.skinny.state import State
from speckbox_gateware.ciphers.skinny.tweakey import Tweakey
from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_model.ciphers.skinny import CELLS, ROUND_CONSTANTS
from speckbox_model.specs import CipherSpec


class ParallelSkinny(NarrowCore):
    """Spends a few cycles on loading, to save multiplexers: see `State` and `Tweakey`.

        the state           the key's phase, with TK1 alone   with TK2
        is cleared          0                                 0
        takes rows 0 to 2   1                                 0
        holds               (no such cycle)                   1
        takes row 3         2                                 2
        runs                3                                 3

    TK2 starts a cycle late, from zero, because it must add nothing to the rows that TK1 carries.

    Ports: those of `NarrowCore`, with the whole key and block in one beat. It is read before it is
    taken, so it must hold still once valid. While `source` is not valid, its `data` shows the
    cipher's inner state.

    Latency: the result is valid `rounds` + 1 cycles after the beat is taken. A block takes
    `rounds` + 3, or with TK2 `rounds` + 4.

    Back-pressure: the beat is not taken until the result before it has left.
    """

    def __init__(self, spec: CipherSpec) -> None:
        super().__init__(spec, decrypt=False, block_width=spec.block_bits, key_width=spec.key_bits)
        sink, source = self.sink, self.source

        # # #

        given = groups(to_cells(spec, sink.key), CELLS)
        tweakeys = [new_cells(spec, f"tk{n + 1}", CELLS) for n in range(len(given))]
        self.state = state = State(spec, sink.block, tweakeys)
        top, bottom = state.top, state.bottom
        occupied, last, done = (Signal(name=name) for name in ("occupied", "last", "done"))

        has_tk2 = len(tweakeys) > 1
        odd = Signal(name="odd_phase") if has_tk2 else top
        phase = odd, bottom
        self.tk1 = Tweakey(tweakeys[0], given[0], phase, state.carried, second=False)
        if has_tk2:
            self.tk2 = tk2 = Tweakey(tweakeys[1], given[1], phase, [], second=True)
            tk2.sync += If(state.clearing, Cat(*tweakeys[1][:HALF]).eq(0))
            self.sync += odd.eq(Mux(bottom, ~last, top))

        self.comb += [
            state.clearing.eq(~occupied | done & source.ready),
            sink.ready.eq(bottom & ~top),
            source.valid.eq(done),
            source.data.eq(state.value),
        ]
        self.sync += [
            occupied.eq(~state.clearing | sink.valid),
            top.eq(bottom & ~last | state.clearing & sink.valid),
            bottom.eq((bottom | odd) & ~last),
            last.eq(state.constant == ROUND_CONSTANTS[spec.rounds - 2]),
            done.eq(last | done & ~source.ready),
        ]
