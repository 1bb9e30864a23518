"""SPECK with a stage for every round."""

from itertools import pairwise

from migen import Signal

from speckbox_gateware.ciphers.speck.schedule import Schedule
from speckbox_gateware.ciphers.speck.stage import Stage
from speckbox_gateware.interfaces import BlockCore
from speckbox_gateware.parts.skid import SkidBuffer
from speckbox_model.ciphers.speck import SpeckSpec


class UnrolledSpeck(BlockCore):
    """One block a clock: the ring at its full length, where no block needs a second lap.

    A block taken in cycle 0 is on `source` in cycle `rounds` + 2, from a register. When `source`
    stalls, the stages stop a cycle later: `source.ready` has no path to them, nor to `sink.ready`.

    A key is taken in one cycle. `sink` then waits for `Schedule`, and `rounds` cycles more while
    the round keys shift in from the last stage to the first, where they stay. A bus to every stage
    would spare that wait, but slows the clock.
    """

    def __init__(self, spec: SpeckSpec, *, decrypt: bool = False) -> None:
        super().__init__(spec, decrypt=decrypt)
        self.capacity = spec.rounds + SkidBuffer.CAPACITY
        sink, source = self.sink, self.source

        # # #

        self.schedule = schedule = Schedule(spec, self.key, decrypt=decrypt)
        line = [Stage(spec, decrypt=decrypt, name=f"stage{n}") for n in range(spec.rounds)]
        self.submodules += line
        self.skid = skid = SkidBuffer(spec.block_bits)
        entry, final, advance = line[0], line[-1], skid.sink.ready

        dealing = Signal(reset=1, name="dealing")
        self.sync += dealing.eq(self.key.valid | (dealing & ~(schedule.ready & schedule.last)))
        self.comb += [
            schedule.next.eq(dealing),
            final.next_key.eq(schedule.round_key),
            sink.ready.eq(advance & ~dealing),
            entry.arriving.eq(sink.valid & ~dealing),
            entry.block.eq(sink.data),
            skid.sink.valid.eq(final.full),
            skid.sink.data.eq(final.result),
            skid.source.connect(source, keep={"valid", "ready", "data"}),
        ]
        for stage in line:
            self.comb += [
                stage.advance.eq(advance),
                stage.rekey.eq(dealing),
                stage.inverse.eq(schedule.inverse),
            ]
        for before, stage in pairwise(line):
            self.comb += [
                stage.arriving.eq(before.full),
                stage.block.eq(before.result),
                before.next_key.eq(stage.key),
            ]
