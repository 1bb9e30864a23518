"""The streams at the edge of an exported core, whatever its style of ports."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from litex.gen import LiteXModule
from migen import Signal

from speckbox_gateware.interfaces import MacCore, MessageCore
from speckbox_model.modes import Mode
from speckbox_model.specs import CipherSpec, StreamSpec

PortStyle = Literal["stream", "axi4-stream"]

#: Values by field or by port.
Beat = dict[str, int]


@dataclass(frozen=True)
class Channel:
    """One stream of a core."""

    name: str
    #: Those of its fields that the design has a use for, each with its meaning.
    fields: Mapping[str, str] = field(hash=False)
    #: For the header: what it carries.
    purpose: str
    output: bool = False


class Style(Protocol):
    """How channels appear as ports."""

    clock: str
    reset: str
    reset_active_low: bool
    #: For the header: what holds on every stream.
    rules: str

    def prefix(self, channel: str) -> str:
        """The name that all ports of a channel begin with."""

    def handshake(self, channel: Channel) -> tuple[str, str]:
        """The names of the valid and ready ports."""

    def wrap(self, core: MessageCore | MacCore) -> None:
        """Add to `core` whatever logic of the style costs cycles."""

    def connect(self, core: LiteXModule, channel: Channel) -> dict[str, Signal]:
        """The payload's ports by name. May add combinational logic to `core`."""

    def encode(self, spec: CipherSpec, channel: Channel, beat: Beat) -> Beat:
        """The values of the payload's ports, for a beat given by field."""

    def describe(self, spec: CipherSpec, channel: Channel) -> Mapping[str, str]:
        """For the header: what each of the payload's ports holds."""


def port_groups(
    style: Style, core: LiteXModule, channels: Iterable[Channel]
) -> list[dict[str, Signal]]:
    """Each channel's ports by name. May add combinational logic to `core`."""
    groups = []
    for channel in channels:
        stream, (valid, ready) = getattr(core, channel.name), style.handshake(channel)
        groups.append({valid: stream.valid, ready: stream.ready, **style.connect(core, channel)})
    return groups


def message_channels(
    spec: CipherSpec, mode: Mode | None, size: int, tag_bytes: int, *, directed: bool
) -> tuple[Channel, ...]:
    """The channels of a mode or a stream cipher, whose beats have `size` bytes.

    One that is `directed` is told whether to decrypt.
    """
    given = {
        "data": "Bytes past the count are ignored.",
        "count": f"Bytes in use: {size}, or 0 to {size} in the last beat.",
        "last": "High in the last beat.",
    }
    got = {**given, "data": "Zero without valid, and in bytes that are not in use."}
    amount = f"{size} bytes" if size > 1 else "a byte"
    setup = "One beat opens a message. None is taken while a message is open."
    message = f"The message, {'a block of ' if mode and size > 1 else ''}{amount} in each beat."
    tag = f"One beat closes a message: its tag of {tag_bytes} bytes, as computed."
    channels = (
        Channel("setup", _setup_fields(spec, mode, directed), setup),
        Channel("message", given, message),
        _nonce((mode or Mode).nonce_sizes, size, given),
        Channel("aad", given, "The associated data, of any length."),
        Channel("sink", given, message),
        Channel("source", got, "The result, one beat for each beat of the message.", output=True),
        Channel("tag", {"data": got["data"]}, tag, output=True),
    )
    encrypts = not mode or mode.encrypts
    present = {
        "message": not encrypts,
        "nonce": mode and mode.iv == "any",
        "aad": tag_bytes and encrypts,
        "sink": encrypts,
        "source": encrypts,
        "tag": tag_bytes,
    }
    return tuple(channel for channel in channels if present.get(channel.name, True))


def _nonce(lengths: range, size: int, fields: Mapping[str, str]) -> Channel:
    if lengths[-1] > size:
        return Channel(
            "nonce", fields, f"The nonce, of any length{' but 0' if lengths[0] else ''}."
        )
    span = f"{lengths[0]} to {lengths[-1]}"
    fields = {**fields, "count": f"Bytes in use: {span}."}
    return Channel("nonce", fields, f"The nonce, in one last beat of {span} bytes.")


def _setup_fields(spec: CipherSpec, mode: Mode | None, directed: bool) -> dict[str, str]:
    fields = {"key": "The key."}
    if isinstance(spec, StreamSpec):
        fields["iv"] = "The nonce, then the position." if spec.position_bytes else "The nonce."
    elif mode and mode.iv == "block":
        fields["iv"] = "The IV."
    elif mode and mode.needs_lengths:
        fields["aad_length"] = "How many bytes of associated data will follow."
        fields["data_length"] = "How many bytes of the message will follow."
    if directed:
        fields["decrypt"] = "1 to decrypt this message, 0 to encrypt it."
    if len(spec.key_sizes) > 1:
        fields["short_key"] = f"1 to use only the key's first {spec.key_sizes[1]} bytes."
    return fields
