"""Every core of a bitstream behind one pair of byte streams."""

from typing import Any

from litex.gen import LiteXModule
from litex.soc.interconnect import stream
from migen import Case, Signal

from speckbox_gateware.ciphers import block_core, stream_core
from speckbox_gateware.engine.bytewise import Bytewise
from speckbox_gateware.engine.sequencer import BYTE_STREAM, ModeEngine
from speckbox_gateware.engine.steps import BLOCK_COUNT_BITS
from speckbox_model.catalog import CATALOG
from speckbox_soc.design.config import SocConfig


class Ciphers(LiteXModule):
    """The block ciphers share a mode engine; each stream cipher stands by itself.

    `settings` has the fields of the `config` register, whose `core` picks who is on `sink` and
    `source`. `start` and `clearing` are as in `ModeEngine`; `blocks`, `cycles` and `counting` are
    its throughput counter's.
    """

    def __init__(self, config: SocConfig, settings: Any) -> None:
        self.sink = stream.Endpoint(list(BYTE_STREAM))
        self.source = stream.Endpoint(list(BYTE_STREAM))
        self.start = Signal()
        self.clearing = Signal()
        self.blocks = Signal(BLOCK_COUNT_BITS)
        self.cycles = Signal(32)
        self.counting = Signal()

        # # #

        specs = dict(enumerate(CATALOG[cipher] for cipher in config.ciphers))
        block = {number: spec for number, spec in specs.items() if spec.modes}
        routes: dict[int | str, list[Any]] = {}
        for number, spec in specs.items():
            if number not in block:
                adapter = Bytewise(stream_core(spec, spec.board_architecture))
                setattr(self, spec.id.replace("-", "_"), adapter)
                routes[number] = self._route(adapter, settings)
        if block:
            cores = [
                block_core(spec, spec.board_architecture, decrypt=config.decrypt)
                for spec in block.values()
            ]
            self.engine = engine = ModeEngine(cores, config.all_modes)
            routes["default"] = self._route(engine, settings)
            self.comb += [
                Case(settings.core, {n: engine.core.eq(place) for place, n in enumerate(block)}),
                engine.mode.eq(settings.mode),
                engine.big_endian.eq(settings.big_endian),
                engine.little_counter.eq(settings.little_counter),
                engine.fixed_low.eq(settings.fixed_low),
                engine.fixed_high.eq(settings.fixed_high),
                engine.counter.blocks.eq(self.blocks),
                self.clearing.eq(engine.clearing),
                self.cycles.eq(engine.counter.cycles),
                self.counting.eq(engine.counter.run),
            ]
        self.comb += routes["default"] if len(block) == len(specs) else Case(settings.core, routes)

    def _route(self, unit: ModeEngine | Bytewise, settings: Any) -> list[Any]:
        self.comb += unit.decrypt.eq(settings.decrypt)
        return [
            unit.start.eq(self.start),
            *self.sink.connect(unit.sink),
            *unit.source.connect(self.source),
        ]
