"""The key schedule of a round-parallel SKINNY core, which loads its key as it turns."""

from collections.abc import Sequence
from typing import Any

from litex.gen import LiteXModule
from migen import Cat, Mux, Signal

from speckbox_gateware.ciphers.skinny.round import HALF, assign, groups, next_tweakey
from speckbox_model.ciphers.skinny import TWEAKEY_PERMUTATION

#: A flip-flop of the schedule: its cell, and its bit in that cell.
_Place = tuple[int, int]


class Tweakey(LiteXModule):
    """Steps `cells` as TK1, or with `second` as TK2, in every cycle.

    The schedule only moves bits along lines, so one multiplexer can fill the three flip-flops that
    follow it in three cycles. Where its LUT also serves TK2's feedback, or a cell of `carried`, it
    fills two. `given` must hold still while `phase`, low bit first, counts from 0 to 2:

        phase   each multiplexer takes
        0       the bit for its third flip-flop; or `carried`
        1       the bit for its second
        2       the bit for its first, and then `cells` are `given`
        3       the schedule's next bit

    `carried` is for the first cells. TK1 needs at least one, which is where its lines start.
    """

    def __init__(
        self,
        cells: Sequence[Signal],
        given: Sequence[Any],
        phase: tuple[Signal, Signal],
        carried: Sequence[Signal],
        *,
        second: bool,
    ) -> None:
        self._second, self._bits, self._phase = second, len(cells[0]), phase

        # # #

        stepped = [Signal(self._bits, name="stepped_key") for _ in cells]
        self.comb += assign(stepped, next_tweakey(cells, second=second))
        nexts = [[cell[bit] for bit in range(self._bits)] for cell in stepped]
        starts = [(cell, bit) for cell in range(len(carried)) for bit in range(self._bits)]
        starts += [(cell, 0) for cell in range(HALF) if second]
        for start in starts:
            line = self._line(start, starts)
            for run in [line[:2], *groups(line[2:], 3)]:
                cell, bit = run[0]
                entering = [given[number][at] for number, at in run]
                if cell < len(carried):
                    entering.append(carried[cell][bit])
                nexts[cell][bit] = self._chosen(nexts[cell][bit], entering)
        self.sync += assign(cells, [Cat(*bits) for bits in nexts])

    def _line(self, start: _Place, starts: Sequence[_Place]) -> list[_Place]:
        """The flip-flops that a bit passes through, from `start` up to another of `starts`."""
        line = [start]
        while True:
            cell, bit = line[-1]
            cell = TWEAKEY_PERMUTATION.index(cell)
            place = cell, (bit + (self._second and cell < HALF)) % self._bits
            if place in starts:
                return line
            line.append(place)

    def _chosen(self, stepped: Any, entering: Sequence[Any]) -> Any:
        """`stepped` in phase 3, and `entering[n]` in phase 2 - n."""
        odd, late = self._phase
        early = Mux(odd, *entering[1:]) if len(entering) > 2 else entering[1]
        return Mux(late, Mux(odd, stepped, entering[0]), early)
