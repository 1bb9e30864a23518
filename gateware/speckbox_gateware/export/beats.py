"""A message as the beats on an exported core's ports."""

from collections.abc import Iterator

from speckbox_gateware.export.bare import bare_beats
from speckbox_gateware.export.channels import Beat, Channel
from speckbox_gateware.export.design import CoreDesign
from speckbox_gateware.export.keyed import keyed_beats
from speckbox_model.modes import Output
from speckbox_model.setup import Setup

#: What an input holds in the bytes that are not in use.
_RUBBISH = b"\xa5"


def port_beats(
    design: CoreDesign, setup: Setup, data: bytes, output: Output
) -> dict[Channel, list[Beat]]:
    """For each of the design's channels, the values of its payload's ports in each beat."""
    if design.narrow:
        by_field = bare_beats(design.narrow, setup, data, output)
    elif design.keyed:
        by_field = keyed_beats(setup, data, output)
    else:
        by_field = message_beats(setup, data, output, design.beat_bytes)
    return {
        channel: [design.style.encode(design.spec, channel, b) for b in by_field[channel.name]]
        for channel in design.channels
    }


def message_beats(
    setup: Setup, data: bytes, output: Output, beat_bytes: int | None = None
) -> dict[str, list[Beat]]:
    """One message, as the beats of each channel that a core may have; by default, a block each."""
    spec = setup.cipher
    size, short = beat_bytes or spec.block_bytes, len(setup.key) < spec.key_bytes
    key, iv, tag = (
        int.from_bytes(value, "little")
        for value in (setup.key.ljust(spec.key_bytes, _RUBBISH), setup.wire_iv, output.tag)
    )
    flags = {"decrypt": int(setup.decrypt), "short_key": int(short)}
    lengths = {"aad_length": len(setup.aad), "data_length": len(data)}
    return {
        "setup": [{"key": key, "iv": iv, **flags, **lengths}],
        # In the model, a MAC's message is its associated data.
        "message": list(_blocks(setup.aad, size, _RUBBISH)),
        "nonce": list(_blocks(setup.iv, size, _RUBBISH)),
        "aad": list(_blocks(setup.aad, size, _RUBBISH)),
        "sink": list(_blocks(data, size, _RUBBISH)),
        "source": list(_blocks(output.data, size, b"\0")),
        "tag": [{"data": tag}],
    }


def _blocks(data: bytes, size: int, filler: bytes) -> Iterator[Beat]:
    for at in range(0, len(data) or 1, size):
        block = data[at : at + size]
        yield {
            "data": int.from_bytes(block.ljust(size, filler), "little"),
            "count": len(block),
            "last": int(at + size >= len(data)),
        }
