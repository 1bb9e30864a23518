"""Exported designs under test, and messages through them against the model."""

import pytest

from speckbox_gateware.export import CoreDesign
from speckbox_gateware.export.beats import message_beats
from speckbox_model import modes, reference
from speckbox_model.catalog import CATALOG
from tests.gateware.simulators import HAVE_ICARUS
from tests.gateware.streams import Stalls, Streams

needs_icarus = pytest.mark.skipif(not HAVE_ICARUS, reason="Icarus Verilog is not installed")

AXI = "axi4-stream"
SPECKS = [cipher for cipher, spec in CATALOG.items() if spec.family == "speck"]
BLOCK_CIPHERS = [cipher for cipher, spec in CATALOG.items() if spec.modes]
#: Small ciphers with, between them, each way of loading a narrow core. The large ones are slow.
WIDENED = ["simon32-64", "simeck48-96", "skinny64-64"]
#: Every mode, with each style of port, byte order, kind of core and block size among them.
DESIGNS = [
    CoreDesign(CATALOG["speck48-96"], modes.OFB, "big"),
    CoreDesign(CATALOG["speck96-144"], modes.OFB, ports=AXI),
    CoreDesign(CATALOG["speck48-72"], modes.CTR, "big-k0-first", stages=3, counter_bytes=3),
    CoreDesign(CATALOG["speck32-64"], modes.CTR, stages=22, counter="little", ports=AXI),
    CoreDesign(CATALOG["speck64-96"], modes.CFB, "big-k0-first"),
    CoreDesign(CATALOG["speck48-96"], modes.CFB, decrypt=True, ports=AXI),
    CoreDesign(CATALOG["speck96-96"], modes.CBC),
    CoreDesign(CATALOG["speck64-128"], modes.CBC, "big", decrypt=True, ports=AXI),
    CoreDesign(CATALOG["speck32-64"], modes.ECB, "big", stages=22, decrypt=True),
    CoreDesign(CATALOG["speck48-96"], modes.ECB, stages=4, decrypt=True, ports=AXI),
    CoreDesign(CATALOG["speck64-96"], modes.EAX, "big-k0-first", short_tag=5),
    CoreDesign(CATALOG["speck128-128"], modes.EAX, decrypt=True, ports=AXI),
    CoreDesign(CATALOG["speck128-256"], modes.GCM, "big", ports=AXI, short_tag=12),
    CoreDesign(CATALOG["speck128-128"], modes.CCM, ports=AXI, short_tag=8),
    CoreDesign(CATALOG["speck64-128"], modes.CMAC, ports=AXI),
    CoreDesign(CATALOG["speck32-64"], modes.CFB8, decrypt=True, ports=AXI),
    CoreDesign(CATALOG["simon32-64"], modes.CTR, "big", architecture="serial"),
    CoreDesign(CATALOG["simeck48-96"], modes.ECB, "big-k0-first", decrypt=True, ports=AXI),
    CoreDesign(CATALOG["skinny64-64"], modes.CFB, decrypt=True, architecture="serial"),
    CoreDesign(CATALOG["serpent128"], modes.CBC),
    CoreDesign(CATALOG["aes128"], modes.CTR),
    CoreDesign(CATALOG["simon128-128"], modes.CCM),
    CoreDesign(CATALOG["trivium"], None, ports=AXI),
    CoreDesign(CATALOG["salsa20"], None, ports=AXI),
    CoreDesign(CATALOG["phelix"], None, decrypt=True, ports=AXI),
    CoreDesign(CATALOG["ascon-aead128"], None, ports=AXI, short_tag=8),
]
#: Every architecture of the catalog with as little around it as it can have, both ways if it can.
ARCHITECTURES = [
    CoreDesign(spec, None, decrypt=architecture.inverse or not spec.modes, architecture=name)
    for spec in CATALOG.values()
    for name, architecture in spec.architectures.items()
] + [
    CoreDesign(CATALOG["speck48-96"], None, stages=stages, decrypt=stages != 2)
    for stages in (2, 5, 23)
]

#: Ends a part whose last block was not marked so.
EMPTY = {"data": 0, "count": 0, "last": 1}


def ended_empty(beats):
    return [*(beat | {"last": 0} for beat in beats), EMPTY]


def by_name(design):
    return design.name


class Messages:
    """Resets a core with plain ports, sends it messages, and checks data and tags."""

    def __init__(self, design, simulator, stalls=None):
        self._design, self._simulator = design, simulator
        self._stalls = stalls or Stalls()
        self._stalled_tag = None
        self.expected = {"source": [], "tag": []}
        self.tags, self.tag_cycles = [], []
        self.streams = Streams(self, self._stalls)

    def send(self, setup, data, **replaced):
        """Queue a message. A keyword replaces the beats of the channel that it names."""
        beats = message_beats(setup, data, reference.run(setup, data), self._design.beat_bytes)
        beats |= replaced
        for channel in self._design.channels:
            wanted = [{name: beat[name] for name in channel.fields} for beat in beats[channel.name]]
            if channel.output:
                self.expected[channel.name] += wanted
            else:
                self.streams.send(channel.name, wanted)

    def check(self):
        source, tags = self.expected.values()
        self.streams.run_until(
            lambda: len(self.streams.received) >= len(source) and len(self.tags) >= len(tags)
        )
        self.streams.assert_silent(self._design.spec.rounds + 2)
        assert (self.streams.received, self.tags) == (source, tags)

    def cycle(self, **inputs):
        """`Streams` knows one output, so the tag is taken here, on the way to the simulator."""
        if self._design.authenticated:
            inputs["tag_ready"] = int(not self._stalls("tag"))
        if self._design.encrypts:
            outputs = self._simulator.cycle(**inputs)
        else:
            outputs = self._simulator.cycle(**inputs | {"source_ready": 0})
            outputs |= {"source_valid": 0, "source_data": 0}
        if not inputs.get("rst"):
            assert outputs["source_valid"] or not outputs["source_data"], "a round shows"
            if "tag_ready" in inputs:
                self._watch_tag(outputs["tag_valid"], outputs["tag_data"], inputs["tag_ready"])
        return outputs

    def _watch_tag(self, valid, data, ready):
        assert valid or not data, "part of a tag shows"
        assert self._stalled_tag in (None, (valid, data)), "the tag changed while it was stalled"
        self._stalled_tag = (valid, data) if valid and not ready else None
        if valid and ready:
            self.tags.append({"data": data})
            self.tag_cycles.append(self.streams.cycles)
