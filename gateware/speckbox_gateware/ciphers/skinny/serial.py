"""SKINNY, a cell a clock."""

from typing import Any

from litex.gen import LiteXModule
from migen import Array, Cat, If, Mux, Signal

from speckbox_gateware.ciphers.skinny.round import CONSTANT_BITS, HALF, Sbox, lfsr, next_constant
from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_gateware.parts.words import split
from speckbox_model.ciphers.skinny import (
    CELLS,
    FIXED_CONSTANT,
    ROUND_CONSTANTS,
    TWEAKEY_PERMUTATION,
    cell_bits,
    cell_place,
)
from speckbox_model.specs import CipherSpec

#: For each cell of a round key: how far past the head of the line its successor's source lies.
_REACH = [TWEAKEY_PERMUTATION[cell] - HALF - cell for cell in range(HALF)]
_TAPS = sorted(set(_REACH))


class _KeyLine(LiteXModule):
    """TK1 or TK2 as a shift register that holds two round keys, in the order of their use.

    In each cycle of `shift`, `entering` joins the tail and the next cell comes to `head`. While
    cell i of a round key is at the head, `tapped` is the one that will be cell i two rounds later,
    provided that `tap` names `_REACH[i]`. Some of those have already passed the head, so the line
    goes on a little beyond it.
    """

    def __init__(self, bits: int, shift: Signal, tap: Signal) -> None:
        self.entering = Signal(bits, name="key_entering")
        self.tapped = Signal(bits, name="key_tapped")

        # # #

        head = -min(_TAPS)
        line = Signal((head + CELLS) * bits, name="key_line")
        cells = split(line, bits)
        self.head = cells[head]
        self.comb += self.tapped.eq(Array(cells[head + reach] for reach in _TAPS)[tap])
        self.sync += If(shift, line.eq(Cat(*cells[1:], self.entering)))


class SerialSkinny(NarrowCore):
    """Four rows that shift, and one S-box. Encrypts only.

    A round is 24 cycles. In 16 the rows form one chain through the S-box and the key addition; in
    4 each turns on itself for ShiftRows; in 4 a column at a time goes through MixColumns.

    Ports: those of `NarrowCore`, one cell wide, in the order of the chunk lists. While `source` is
    not valid, its `data` shows the cipher's inner state.

    Latency: a block takes a cycle for each cell of the key, 24 for each round and 16 to unload.

    Back-pressure: it holds one block, and `sink` is not ready until the result has left.
    """

    def __init__(self, spec: CipherSpec) -> None:
        bits, lines = cell_bits(spec), spec.key_bits // spec.block_bits
        super().__init__(spec, decrypt=False, block_width=bits, key_width=bits)
        self.result_chunks = [cell_place(spec, cell) for cell in range(CELLS)]
        self.block_chunks = [*[None] * CELLS * (lines - 1), *self.result_chunks]
        self.key_chunks = [
            cell_place(spec, line * CELLS + cell)
            for line in reversed(range(lines))
            for cell in (*range(HALF), *TWEAKEY_PERMUTATION[:HALF])
        ]

        # # #

        #: Counts the beats of loading and of unloading, and the cycles of a round.
        self.step = Signal(5, name="step")
        self.constant = Signal(CONSTANT_BITS, name="round_constant")
        self.running = Signal(name="running")
        self.advance = Signal(name="advance")
        self._add_control(lines)
        self._add_state(bits, self._add_schedule(bits, lines))

    def _add_control(self, lines: int) -> None:
        sink, source, step, running = self.sink, self.source, self.step, self.running
        loading, ends = Signal(reset=1, name="loading"), Signal(name="ends")
        done = Signal(name="done")
        last_round = self.constant == ROUND_CONSTANTS[self.spec.rounds - 1]
        last_beat = step[3] & (step[4] | done) if lines > 1 else step[3]
        self.comb += [
            sink.ready.eq(loading),
            source.valid.eq(done),
            self.advance.eq(running | loading & sink.valid | done & source.ready),
            ends.eq((step[:3] == HALF - 1) & Mux(running, step[4], last_beat)),
        ]
        self.sync += If(
            self.advance,
            step.eq(step + 1),
            If(
                ends,
                step.eq(0),
                self.constant.eq(next_constant(self.constant)),
                loading.eq(done),
                running.eq(~done & ~last_round),
                done.eq(last_round),
            ),
        )
        self.sync += If(done, self.constant.eq(0))

    def _add_schedule(self, bits: int, lines: int) -> Signal:
        """Returns the round key's cell for each of a round's first eight cycles."""
        step, running = self.step, self.running
        shift, tap = Signal(name="key_shift"), Signal(max=len(_TAPS), name="key_tap")
        key = Signal(bits, name="round_key")
        self.tk1 = tk1 = _KeyLine(bits, shift, tap)
        self.comb += [
            shift.eq(Mux(running, step[3:] == 0, self.advance)),
            tk1.entering.eq(Mux(running, tk1.tapped, self.sink.key)),
        ]
        # The tap is chosen a cycle ahead. Every phase is a multiple of eight cycles long.
        ahead = Array(_TAPS.index(_REACH[(cell + 1) % HALF]) for cell in range(HALF))
        self.sync += If(self.advance, tap.eq(ahead[step[:3]]))
        if lines == 1:
            self.comb += key.eq(tk1.head)
            return key
        # TK2 arrives first, through TK1's line. Only the first round's half enters it unstepped.
        self.tk2 = tk2 = _KeyLine(bits, shift, tap)
        cell = Signal(bits, name="tk2_cell")
        self.comb += [
            cell.eq(Mux(running, tk2.tapped, tk1.head)),
            tk2.entering.eq(Mux(running | step[3], lfsr(cell), cell)),
            key.eq(tk1.head ^ tk2.head),
        ]
        return key

    def _add_state(self, bits: int, key: Signal) -> None:
        step, running, constant = self.step, self.running, self.constant
        rows = [Signal(4 * bits, name=f"row_{n}") for n in range(4)]
        a, b, c, d = heads = [row[:bits] for row in rows]
        linear, added = Signal(name="linear"), Signal(bits, name="added")
        self.sbox = Sbox(a)
        self.comb += [
            linear.eq(running & step[4]),
            If(step[:4] == 0, added.eq(constant[:4])),
            If(step[:4] == 4, added.eq(constant[4:])),
            If(step[:4] == HALF, added.eq(FIXED_CONSTANT)),
            self.source.data.eq(a),
        ]
        fresh = self.sbox.result ^ added ^ Mux(step[3], 0, key)
        chained: list[Any] = [b, c, d, Mux(running, fresh, self.sink.block)]
        mixed = [a ^ c ^ d, a, b ^ c, a ^ c]
        for n, row in enumerate(rows):
            tail = Signal(bits, name=f"row_{n}_tail")
            # Turning left 4 - n times is turning right n times.
            rests = linear & ~step[2] & (step[:2] < n)
            self.comb += tail.eq(Mux(linear, Mux(step[2], mixed[n], heads[n]), chained[n]))
            self.sync += If(self.advance & ~rests, row.eq(Cat(row[bits:], tail)))
