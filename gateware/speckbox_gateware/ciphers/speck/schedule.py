"""One key schedule for all the stages of a pipeline."""

from litex.gen import LiteXModule
from litex.soc.interconnect import stream
from migen import Cat, Constant, If, Mux, Signal

from speckbox_gateware.ciphers.speck.round import KeyStep
from speckbox_gateware.parts.words import split
from speckbox_model.ciphers.speck import SpeckSpec


class Schedule(LiteXModule):
    """Gives the round keys in the order of their use, over and over.

    Ports:
        key: a block core's key port. It is always ready, and a key starts the order afresh.
        ready: low for one cycle after a key. After a key marked `decrypt` it is low for
            `rounds` + 2, while the schedule runs to its end and keeps that in place of the key.
        round_key, last: the key on offer, and whether it is the last round's. They mean nothing
            without `ready`.
        next: moves on to the next round's key, or from the last back to the first.
        inverse: the keys run backwards, for decryption.
    """

    def __init__(self, spec: SpeckSpec, key: stream.Endpoint, *, decrypt: bool) -> None:
        self.ready = Signal(name="schedule_ready")
        self.round_key = Signal(spec.word_bits, name="round_key")
        self.last = last = Signal(reset=1, name="last_key")
        self.next = Signal(name="next_key")
        self.inverse = inverse = Signal(name="inverse")

        # # #

        master = Signal(spec.key_bits, name="master_key")
        words = Signal(spec.key_bits, name="schedule")
        index = Signal(max=spec.rounds, name="index")
        loading = Signal(reset=1, name="loading")
        first, final = Constant(0, len(index)), Constant(spec.rounds - 2, len(index))

        self.step = KeyStep(spec)
        self.comb += [
            key.ready.eq(1),
            self.step.schedule.eq(words),
            self.step.index.eq(index),
            self.round_key.eq(words[: spec.word_bits]),
        ]
        next_words, next_index = self.step.result, index + 1
        if decrypt:
            self.unstep = KeyStep(spec, inverse=True, name="unstep")
            self.comb += [
                self.unstep.schedule.eq(_mirrored(words, spec)),
                self.unstep.index.eq(index),
            ]
            next_words = Mux(inverse, _mirrored(self.unstep.result, spec), next_words)
            next_index = Mux(inverse, index - 1, next_index)
            first, final = Mux(inverse, final, first), Mux(inverse, first, final)

        self.sync += [
            If(
                self.next | ~self.ready,
                words.eq(Mux(last, master, next_words)),
                index.eq(Mux(last, first, next_index)),
                last.eq(~last & (index == final)),
            ),
            loading.eq(0),
        ]
        if decrypt:
            deriving = Signal(name="deriving")
            self.comb += self.ready.eq(~loading & ~deriving)
            self.sync += [
                If(
                    deriving & last & ~loading,
                    master.eq(_mirrored(words, spec)),
                    deriving.eq(0),
                    inverse.eq(1),
                    loading.eq(1),
                    last.eq(1),
                ),
                If(key.valid, deriving.eq(key.decrypt), inverse.eq(0)),
            ]
        else:
            self.comb += self.ready.eq(~loading)
        self.sync += If(key.valid, master.eq(key.data), loading.eq(1), last.eq(1))


def _mirrored(schedule: Signal, spec: SpeckSpec) -> Cat:
    """The l words in the other order: kept so while decrypting, they shift as in encrypting."""
    k, *words = split(schedule, spec.word_bits)
    return Cat(k, *reversed(words))
