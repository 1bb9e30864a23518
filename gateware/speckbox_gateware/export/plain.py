"""Plain stream ports: a core's own."""

from collections.abc import Mapping

from litex.gen import LiteXModule
from migen import Signal

from speckbox_gateware.export.channels import Beat, Channel
from speckbox_gateware.interfaces import MacCore, MessageCore
from speckbox_model.specs import CipherSpec


class PlainStreams:
    """Each field is a port, such as `sink_data`. It adds no logic."""

    clock = "clk"
    reset = "rst"
    reset_active_low = False
    rules = (
        "A beat moves on a clock edge with valid and ready both high. Once valid is high, hold it "
        "and the payload steady until then; the core does the same. Ports are not registered: an "
        "output may follow an input within a cycle, but no valid waits for its own ready."
    )

    def prefix(self, channel: str) -> str:
        return channel

    def handshake(self, channel: Channel) -> tuple[str, str]:
        return f"{channel.name}_valid", f"{channel.name}_ready"

    def wrap(self, core: MessageCore | MacCore) -> None:
        """The core's streams are the ports as they are."""

    def connect(self, core: LiteXModule, channel: Channel) -> dict[str, Signal]:
        stream = getattr(core, channel.name)
        return {f"{channel.name}_{field}": getattr(stream, field) for field in channel.fields}

    def encode(self, spec: CipherSpec, channel: Channel, beat: Beat) -> Beat:
        return {f"{channel.name}_{field}": beat[field] for field in channel.fields}

    def describe(self, spec: CipherSpec, channel: Channel) -> Mapping[str, str]:
        return {f"{channel.name}_{field}": text for field, text in channel.fields.items()}
