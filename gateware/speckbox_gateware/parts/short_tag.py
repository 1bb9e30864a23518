"""A tag cut short, as wiring."""

from litex.gen import LiteXModule
from litex.soc.interconnect import stream


class ShortTag(LiteXModule):
    """`source` is `tag` with only its first `size` bytes."""

    def __init__(self, tag: stream.Endpoint, size: int) -> None:
        self.source = source = stream.Endpoint([("data", 8 * size)], name="short_tag")

        # # #

        self.comb += [
            tag.connect(source, keep={"valid", "ready"}),
            source.data.eq(tag.data[: 8 * size]),
        ]
