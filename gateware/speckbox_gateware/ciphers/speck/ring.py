"""SPECK on a ring of stages."""

from itertools import pairwise

from migen import Cat, Constant, If, Mux, Signal

from speckbox_gateware.ciphers.speck.schedule import Schedule
from speckbox_gateware.ciphers.speck.stage import Stage
from speckbox_gateware.interfaces import BlockCore
from speckbox_gateware.parts.words import rotate_left
from speckbox_model.ciphers.speck import SpeckSpec


class RingSpeck(BlockCore):
    """`stages` rounds in a ring, which blocks travel as one convoy behind one key schedule.

    A block that finds the ring open leads a convoy, and others may join it in the next
    `stages` - 1 cycles. Each stage takes its round key as the leader arrives, and holds it for the
    rest. A block taken in cycle 0 is on `source` in cycle `rounds`, straight from a round's logic.

    The ring opens again once no block has to pass the first stage. So blocks move in bursts:
    `stages` of them in consecutive cycles, every `stages` * ceil(`rounds` / `stages`) cycles. The
    whole ring waits while `source` does, and `sink.ready` follows `source.ready` combinationally.

    A key is taken in one cycle; `Schedule` says how long `sink` then waits.
    """

    def __init__(self, spec: SpeckSpec, *, stages: int, decrypt: bool = False) -> None:
        super().__init__(spec, decrypt=decrypt)
        self.capacity = stages
        sink, source = self.sink, self.source

        # # #

        self.schedule = schedule = Schedule(spec, self.key, decrypt=decrypt)
        ring = [Stage(spec, decrypt=decrypt, name=f"stage{n}") for n in range(stages)]
        self.submodules += ring
        exit_at = (spec.rounds - 1) % stages
        entry, final = ring[0], ring[exit_at]

        advance = Signal(name="advance")
        # The leader has round keys still to collect; it is also on its first lap.
        leading, boarding = Signal(name="leading"), Signal(name="boarding")
        # The stage of the last round holds that round's key, so its blocks leave.
        leaving = Signal(name="leaving")
        # One bit for the stage that the leader enters next.
        turn = Signal(stages, reset=1, name="turn")
        is_open, start = Signal(name="is_open"), Signal(name="start")
        onward = [stage.full & ~leaving if stage is final else stage.full for stage in ring]
        # Blocks past the exit have another lap to go. With the leader home, no others do.
        lapping = Cat(0, *onward[exit_at + 1 :]) != 0

        self.comb += [
            advance.eq(~source.valid | source.ready),
            is_open.eq(schedule.ready & ~leading & ~lapping),
            start.eq(is_open & sink.valid),
            schedule.next.eq(advance & (leading | start)),
            sink.ready.eq(advance & (is_open | boarding)),
            entry.arriving.eq(onward[-1] | start | (boarding & sink.valid)),
            entry.block.eq(Mux(onward[-1], ring[-1].result, sink.data)),
            source.valid.eq(final.full & leaving),
            source.data.eq(final.result),
        ]
        for number, stage in enumerate(ring):
            self.comb += [
                stage.advance.eq(advance),
                stage.rekey.eq(schedule.next & turn[number]),
                stage.next_key.eq(schedule.round_key),
                stage.inverse.eq(schedule.inverse),
            ]
        for number, (before, stage) in enumerate(pairwise(ring)):
            self.comb += [stage.arriving.eq(onward[number]), stage.block.eq(before.result)]
        self.sync += [
            If(
                schedule.next,
                leading.eq(~schedule.last),
                turn.eq(Mux(schedule.last, Constant(1, stages), rotate_left(turn, 1))),
                boarding.eq(~leading | (boarding & ~turn[-1])),
            ),
            If(final.rekey, leaving.eq(schedule.last)),
        ]
