"""A block core that keeps its key, at its own ports."""

from speckbox_gateware.export.channels import Beat, Channel
from speckbox_gateware.interfaces import BlockCore
from speckbox_model.modes import Output
from speckbox_model.setup import Setup


def keyed_channels(core: BlockCore) -> tuple[Channel, ...]:
    key = {"data": "The key."}
    if core.decrypts:
        key["decrypt"] = "1 to decrypt under this key, 0 to encrypt."
    result = {"data": "The result. Without valid it may show inner state."}
    return (
        Channel("key", key, "A key, for every block taken after it."),
        Channel("sink", {"data": "The block."}, "A block in each beat."),
        Channel("source", result, "One beat for each block, in order.", output=True),
    )


def keyed_beats(setup: Setup, data: bytes, output: Output) -> dict[str, list[Beat]]:
    """An ECB message in the little-endian order, as beats."""
    size = setup.cipher.block_bytes

    def blocks(value: bytes) -> list[Beat]:
        starts = range(0, len(value), size)
        return [{"data": int.from_bytes(value[at : at + size], "little")} for at in starts]

    key = {"data": int.from_bytes(setup.key, "little"), "decrypt": int(setup.decrypt)}
    return {"key": [key], "sink": blocks(data), "source": blocks(output.data)}
