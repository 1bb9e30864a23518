"""What the stream ciphers' cores share."""

from typing import Any

from litex.soc.interconnect import stream
from migen import Cat, Constant, Module, Replicate, Signal

from speckbox_gateware.interfaces import StreamCore


def byte_mask(module: Module, count: Any, size: int, enable: Any = 1) -> Cat:
    """Ones in the first `count` of `size` bytes, while `enable`."""
    used = Signal(size, name="used_bytes")
    # A shift, as comparisons would each become a carry chain.
    module.comb += used.eq(~(Constant(2**size - 1) << count) & Replicate(enable, size))
    return Cat(Replicate(used[byte], 8) for byte in range(size))


def pass_through(core: StreamCore, keystream: Any, available: Any) -> Any:
    """XOR `sink` with `keystream` onto `source` while that is `available`, within the cycle.

    `source.data` is zero past `count` and without `valid`. Returns whether a beat moves.
    """
    sink: stream.Endpoint = core.sink
    source: stream.Endpoint = core.source
    mask = byte_mask(core, sink.count, core.beat_bytes, source.valid)
    core.comb += [
        source.valid.eq(available & sink.valid),
        source.data.eq((sink.data ^ keystream) & mask),
        source.count.eq(sink.count),
        source.last.eq(sink.last),
        sink.ready.eq(available & source.ready),
    ]
    return source.valid & source.ready
