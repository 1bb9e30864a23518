"""A core behind 32-bit registers, whichever bus they are on."""

from typing import Any

from litex.gen import LiteXModule
from migen import Case, Cat, Constant, If, Signal

from speckbox_gateware.export import CoreDesign
from speckbox_gateware.peripheral.beat_buffer import BeatBuffer
from speckbox_gateware.peripheral.registers import (
    COMMAND,
    SIZE,
    STATUS,
    bit,
    identity,
    parts,
    registers,
)


class RegisterFile(LiteXModule):
    """Each access ends in its own cycle. One that is out of turn only sets `error`, and gives zero.

    Ports:
        read, write, exchange: in, at most one at a time. An exchange reads `output` and writes
            `input` at once.
        offset, value, result: in bytes; what is written; what is read, within the cycle.
        partial: in. Not all four bytes of `value` are written, which is refused.
        working: out. An exchange would be refused now, and a result is on its way.
        irq: out, a level.
        wipe: out, a pulse. Its owner must reset this module.
    """

    def __init__(self, design: CoreDesign) -> None:
        self.read, self.write = Signal(name="reading"), Signal(name="writing")
        self.exchange, self.partial = Signal(name="exchange"), Signal(name="partial_write")
        self.offset = Signal(max=SIZE, name="offset")
        self.value, self.result = Signal(32, name="written_word"), Signal(32, name="read_word")
        self.irq = Signal(name="interrupt")
        self.wipe = Signal(name="wipe")

        # # #

        self._map = registers(design)
        #: One of the first is high if an access needs its turn, and of the second if it has it.
        self._refusable: list[Any] = [self.write, self.exchange]
        self._accepted: list[Signal] = []
        self._flags = flags = {name: Signal(name=f"status_{name}") for name in STATUS}
        self.core: Any = design.build()
        inputs = [getattr(self.core, name) for name in parts(design)]
        self.beats = beats = BeatBuffer(inputs, self.core.source if design.encrypts else None)
        self.working = beats.working

        status, enabled = Signal(len(STATUS), name="status"), Signal(len(STATUS), name="enabled")
        tag_due = Signal(name="tag_due")
        self.comb += [
            flags["idle"].eq(~beats.open & ~tag_due),
            flags["input_ready"].eq(beats.filling),
            flags["output_ready"].eq(beats.giving),
            status.eq(Cat(*flags.values())),
            self.irq.eq((status & enabled) != 0),
        ]
        self.sync += If(self._written("interrupts"), enabled.eq(self.value[: len(STATUS)]))
        self._readable: dict[int, Any] = {
            self._map["id"].offset: Constant(identity(design), 32),
            self._map["status"].offset: status,
            self._map["interrupts"].offset: enabled,
        }
        self._add_setup()
        self._add_command(design)
        self._add_data()
        if design.authenticated:
            self._add_tag(tag_due)
        self._add_answer()

    def _add_setup(self) -> None:
        for name in ("key", "short_key", "iv", "aad_length", "data_length"):
            if name not in self._map:
                continue
            field = getattr(self.core.setup, name)
            for number, _ in enumerate(self._map[name].offsets):
                word = field[32 * number : 32 * number + 32]
                written = self._written(name, self._flags["idle"], number)
                self.sync += If(written, word.eq(self.value[: len(word)]))
            if name == "key":
                self.sync += If(written, self._flags["has_key"].eq(1))

    def _add_command(self, design: CoreDesign) -> None:
        flags, setup, opening = self._flags, self.core.setup, self.beats.opening
        start, decrypt, clear, wipe = (
            self.value[bit(COMMAND, name)] for name in ("start", "decrypt", "clear_error", "wipe")
        )
        may_start = flags["idle"] & flags["has_key"]
        if not (design.directed or design.self_inverse):
            may_start &= ~decrypt
        written = self._written("command", ~start | may_start | wipe)
        self.comb += [opening.eq(written & start), self.wipe.eq(written & wipe)]
        self.sync += [
            If(written & clear, flags["error"].eq(0)),
            If(setup.ready, setup.valid.eq(0)),
            If(opening, setup.valid.eq(1)),
        ]
        if design.directed:
            self.sync += If(opening, setup.decrypt.eq(decrypt))

    def _add_data(self) -> None:
        beats = self.beats
        exchanged = self._accept("exchanged", self.exchange & beats.may_exchange)
        self.comb += [
            beats.word.eq(self.value),
            beats.mark.eq(self._written("last", beats.may_mark)),
            beats.push.eq(self._written("input", beats.may_push) | exchanged),
        ]
        if "output" in self._map:
            wanted = self.read & (self.offset == self._map["output"].offset)
            self._refusable.append(wanted)
            self.comb += beats.pop.eq(
                self._accept("output_read", wanted & beats.may_pop) | exchanged
            )

    def _add_tag(self, due: Signal) -> None:
        tag, offsets = self.core.tag, self._map["tag"].offsets
        self._readable |= {at: tag.data[32 * n : 32 * n + 32] for n, at in enumerate(offsets)}
        self._refusable += [self.read & (self.offset == at) & ~tag.valid for at in offsets]
        self.comb += [
            self._flags["tag_ready"].eq(tag.valid),
            tag.ready.eq(self.read & (self.offset == offsets[-1])),
        ]
        self.sync += [If(self.beats.opening, due.eq(1)), If(tag.valid & tag.ready, due.eq(0))]

    def _add_answer(self) -> None:
        held, refused = Signal(32, name="held_word"), Signal(name="refused")
        self.comb += [
            If(self.read, Case(self.offset, {at: held.eq(v) for at, v in self._readable.items()})),
            self.result.eq(held | self.beats.result),
            refused.eq((Cat(*self._refusable) != 0) & (Cat(*self._accepted) == 0)),
        ]
        self.sync += If(refused, self._flags["error"].eq(1))

    def _written(self, name: str, allowed: Any = None, word: int = 0) -> Signal:
        """A pulse as a word of this register is written, if that is `allowed`."""
        offsets = self._map[name].offsets
        wanted = self.write & ~self.partial & (self.offset == offsets[word])
        label = f"{name}{word if len(offsets) > 1 else ''}_written"
        return self._accept(label, wanted if allowed is None else wanted & allowed)

    def _accept(self, label: str, condition: Any) -> Signal:
        self._accepted.append(pulse := Signal(name=label))
        self.comb += pulse.eq(condition)
        return pulse
