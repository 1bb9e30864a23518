"""Between a CPU's words and a core's beats."""

from collections.abc import Sequence

from litex.gen import LiteXModule
from litex.soc.interconnect import stream
from migen import Cat, If, Mux, Signal

from speckbox_gateware.peripheral.registers import words


class BeatBuffer(LiteXModule):
    """One shift register, which gathers a beat, offers it, and then holds its result.

    Beats go to each of `inputs` in turn, up to its last. Those of the final one have results on
    `source`, if there is one. A result can be popped in the cycle that it leaves the core, so a
    core that makes its keystream ahead never holds up a word a cycle.

    Ports:
        opening: in, a pulse while not `open`.
        filling, giving, working: out. It takes words; it gives them; it will give them unprompted.
        push, word, pop, result: a word in, and a word out. Both at once exchange a result for the
            next beat. Drive them only as `may_push`, `may_pop` and `may_exchange` allow.
        mark: in, with `may_mark`. The next beat is its part's last, and has `word` bytes.
    """

    def __init__(self, inputs: Sequence[stream.Endpoint], source: stream.Endpoint | None) -> None:
        self.opening, self.open = Signal(name="opening_message"), Signal(name="message_open")
        self.filling, self.giving = Signal(name="filling"), Signal(name="giving")
        self.working = Signal(name="working")
        self.push, self.pop, self.mark = (Signal(name=name) for name in ("push", "pop", "mark"))
        self.word, self.result = Signal(32, name="pushed_word"), Signal(32, name="popped_word")
        self.may_pop, self.may_exchange = Signal(name="may_pop"), Signal(name="may_exchange")
        self.may_push, self.may_mark = self.filling, Signal(name="may_mark")

        # # #

        size = len(inputs[0].data) // 8
        buffer, shown = (Signal(32 * words(size), name=name) for name in ("buffer", "shown"))
        at, whole = Signal(max=max(words(size), 2), name="word_index"), Signal(name="beat_whole")
        part = Signal(max=max(len(inputs), 2), name="part")
        final, taken = Signal(name="in_final_part"), Signal(name="beat_taken")
        last, count = Signal(name="last"), Signal(max=size + 1, reset=size, name="count")
        offering, holding = Signal(name="offering"), Signal(name="holding_result")
        exchanging, arriving = Signal(name="exchanging"), Signal(name="result_arrives")

        for number, each in enumerate(inputs):
            self.comb += [
                each.valid.eq(offering & (part == number)),
                each.data.eq(buffer[: 8 * size]),
                each.count.eq(count),
                each.last.eq(last),
            ]
        if source is None:
            self.comb += shown.eq(buffer)
        else:
            self.comb += [
                source.ready.eq(1),
                arriving.eq(source.valid),
                shown.eq(Mux(arriving, source.data, buffer)),
            ]
        self.comb += [
            whole.eq(at == words(size) - 1),
            final.eq(part == len(inputs) - 1),
            taken.eq(Cat(each.valid & each.ready for each in inputs) != 0),
            self.giving.eq(holding | arriving),
            self.working.eq(self.open & final & ~self.filling & ~self.giving),
            self.result.eq(Mux(self.pop, shown[:32], 0)),
            self.may_pop.eq(self.giving & ((at == 0) | ~exchanging)),
            self.may_exchange.eq(self.giving & ~last & ((at == 0) | exchanging)),
            self.may_mark.eq(self.filling & (at == 0) & (self.word <= size)),
        ]

        beat_done = [
            last.eq(0),
            count.eq(size),
            If(last & final, self.open.eq(0)).Else(self.filling.eq(1)),
            If(last & ~final, part.eq(part + 1)),
        ]
        entering = Mux(self.push, self.word, 0)
        self.sync += [
            If(self.opening, self.open.eq(1), self.filling.eq(1), part.eq(0)),
            If(self.mark, last.eq(1), count.eq(self.word[: len(count)])),
            If(taken, offering.eq(0)),
            If(taken if source is None else taken & ~final, *beat_done),
            If(arriving, buffer.eq(shown), holding.eq(1)),
            If(
                self.push | self.pop,
                buffer.eq(Cat(shown[32:], entering) if size > 4 else entering),
                exchanging.eq(self.push),
                at.eq(at + 1),
                If(
                    whole,
                    at.eq(0),
                    holding.eq(0),
                    If(self.push, self.filling.eq(0), offering.eq(1)).Else(*beat_done),
                ),
            ),
        ]
