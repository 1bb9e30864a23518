"""AES a column at a time, for a small FPGA."""

from typing import Any

from migen import Case, Cat, If, Mux, Signal

from speckbox_gateware.ciphers.aes.schedule import KeySchedule
from speckbox_gateware.ciphers.aes.steps import MixColumn, UnmixColumn, each, shift_rows
from speckbox_gateware.ciphers.aes.table import TableSbox
from speckbox_gateware.parts.narrow import NarrowCore
from speckbox_gateware.parts.part import Part
from speckbox_gateware.parts.words import split
from speckbox_model.specs import CipherSpec


class ColumnRound(Part):
    def __init__(self, *, decrypt: bool) -> None:
        super().__init__(
            "round",
            "What follows the S-boxes, for one column: the result is MixColumns, then AddRoundKey"
            f"{'; or with `inverse`, AddRoundKey, then InvMixColumns' * decrypt}. The last round "
            "gives `unmixed` instead.",
        )
        self.boxed, self.key, self.inverse = Signal(32), Signal(32), Signal()
        self.unmixed, self.result = Signal(32), Signal(32)

        # # #

        result = MixColumn().place(self, "mix", value=self.boxed) ^ self.key
        if decrypt:
            result = Mux(
                self.inverse, UnmixColumn().place(self, "unmix", value=self.unmixed), result
            )
        self.comb += [self.unmixed.eq(self.boxed ^ self.key), self.result.eq(result)]


class CompactAes(NarrowCore):
    """Five cycles a round, through ports of 32 bits and four S-boxes that the key schedule shares.

    The state's columns move down by one a cycle: the lowest goes through the S-boxes into `boxed`,
    and from there through the round to the top. The next round must wait for the last of them, and
    in that gap the S-boxes serve the key.

        cycle        into `boxed`    out of `boxed`
        stepping     column 0        SubWord, for this round's key
        writing 0-2  columns 1-3     columns 0-2
        writing 3    a key's word    column 3; and ShiftRows, for the next round

    A block loads in a cycle for each word of the key. One of `priming` fetches the first SubWord,
    and the last round writes to `source`. To decrypt, `deriving` first runs the schedule to its
    end, at two cycles a step, and adds that key to the block in four more.
    """

    def __init__(self, spec: CipherSpec, *, decrypt: bool) -> None:
        super().__init__(spec, decrypt=decrypt, block_width=32, key_width=32)
        # The block comes with the words of the first round key.
        self.block_chunks = [n if n < 4 else None for n in self.key_chunks]
        self.loading = Signal(name="loading", reset=1)
        self.priming, self.stepping = Signal(name="priming"), Signal(name="stepping")
        self.writing, self.last = Signal(name="writing"), Signal(name="last")
        self.deriving, self.inverse = Signal(name="deriving"), Signal(name="inverse")
        self.beat = Signal(max=len(self.key_chunks), name="beat")
        self.column = Signal(2, name="column")
        #: Of the round key in `schedule`.
        self.index = Signal(4, name="index")

        # # #

        self.taken, self.stalled = Signal(name="taken"), Signal(name="stalled")
        self.comb += [
            self.sink.ready.eq(self.loading),
            self.source.valid.eq(self.last),
            self.taken.eq(self.loading & self.sink.valid),
            self.stalled.eq(self.last & ~self.source.ready),
        ]
        self._add_sequence()
        self._add_datapath()

    def _add_sequence(self) -> None:
        index, inverse, deriving = self.index, self.inverse, self.deriving
        closing = Signal(name="closing")
        self.comb += closing.eq(index == Mux(inverse, 1, self.spec.rounds - 1))
        loaded = self.beat == len(self.key_chunks) - 1
        self.sync += [
            self.priming.eq((self.taken & loaded) | (self.stepping & deriving & ~closing)),
            self.stepping.eq(self.priming | ((self.column == 3) & ~self.last)),
            If(
                self.taken,
                self.beat.eq(self.beat + 1),
                index.eq(0),
                If(loaded, self.beat.eq(0), self.loading.eq(0)),
            ),
            If(
                self.stepping,
                index.eq(Mux(inverse, index - 1, index + 1)),
                self.writing.eq(~deriving | closing),
                self.last.eq(~deriving & closing),
            ),
            If(
                self.writing & ~self.stalled,
                self.column.eq(self.column + 1),
                If(
                    self.column == 3,
                    self.writing.eq(0),
                    self.last.eq(0),
                    self.loading.eq(self.last),
                ),
            ),
        ]
        if self.decrypts:
            self.sync += [
                If(self.taken, deriving.eq(self.sink.decrypt), inverse.eq(0)),
                If(self.stepping & deriving & closing, inverse.eq(1)),
                If(self.column == 3, deriving.eq(0)),
            ]

    def _add_datapath(self) -> None:
        sink, decrypt = self.sink, self.decrypts
        state, boxed = Signal(128, name="state"), Signal(32, name="boxed")
        schedule = Signal(self.spec.key_bits, name="schedule")
        self.round = ColumnRound(decrypt=decrypt)
        self.key_schedule = step = KeySchedule(self.spec, decrypt=decrypt)

        keys_turn, address = Signal(name="keys_turn"), Signal(32, name="address")
        round_key, entering = Signal(32, name="round_key"), Signal(32, name="entering")
        moved = Signal(128, name="moved")
        words = split(schedule, 32)[:4]
        given: Any = sink.block ^ sink.key
        written: Any = self.round.result
        shifted: Any = shift_rows(moved)
        complete = (self.column == 3) | (self.beat == 3)
        if decrypt:
            self.comb += [self.round.inverse.eq(self.inverse), step.inverse.eq(self.inverse)]
            given = Mux(sink.decrypt, sink.block, given)
            written = Mux(self.deriving, state[:32] ^ round_key, written)
            shifted = Mux(self.inverse, shift_rows(moved, -1), shifted)
            complete = (self.column == 3) | ((self.beat == 3) & ~sink.decrypt)
        self.comb += [
            keys_turn.eq(self.priming | (self.column == 3)),
            address.eq(Mux(keys_turn, step.to_sboxes, state[:32])),
            Case(self.column, {n: round_key.eq(word) for n, word in enumerate(words)}),
            step.window.eq(schedule),
            step.index.eq(self.index),
            step.from_sboxes.eq(boxed),
            self.round.boxed.eq(boxed),
            self.round.key.eq(round_key),
            self.source.data.eq(self.round.unmixed),
            entering.eq(Mux(self.loading, given, written)),
            moved.eq(Cat(state[32:], entering)),
        ]
        backwards = {"inverse": self.inverse & ~keys_turn} if decrypt else {}
        looked_up = each(self, lambda: TableSbox(decrypt=decrypt), "sbox", address, **backwards)
        moving = (self.stepping & ~self.deriving) | (self.writing & ~self.stalled)
        with_block = self.taken & (self.beat < 4) if len(self.key_chunks) > 4 else self.taken
        self.sync += [
            # A block RAM's own output has no reset. It is read even when idle, and so forgets too.
            If(~self.stalled, boxed.eq(looked_up)),
            If(with_block | moving, state.eq(Mux(complete, shifted, moved))),
            If(self.taken, schedule.eq(Cat(schedule[32:], sink.key))),
            If(self.stepping, schedule.eq(step.result)),
        ]
