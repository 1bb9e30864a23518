"""The ways in which another tool may count in CTR."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import get_args

from speckbox.messages.options import Options, choose
from speckbox.mismatch.layouts import Layout
from speckbox.mismatch.question import Difference
from speckbox_model.modes import CounterOrder
from speckbox_model.modes.mode import Parameters
from speckbox_model.setup import Setup

_ORDERS: tuple[CounterOrder, ...] = get_args(CounterOrder)
#: Where several give the same bytes, the first is named.
_USUAL_WIDTHS = (4, 8, 2, 1)


def counters(
    asked: Options, setup: Setup, layout: Layout, length: int
) -> Iterator[tuple[Setup, tuple[Difference, ...]]]:
    """`setup` with each counter that gives `length` bytes another keystream, likeliest first."""
    mode, size = setup.mode, setup.cipher.block_bytes
    if not (mode and mode.has_counter):
        yield setup, ()
        return
    before_last = bytes(max(length - 1, 0))

    def last(given: Parameters) -> bytes:
        return mode.next_iv(given, before_last, before_last)

    stated = setup.parameters._replace(
        counter=choose("counter", asked.get("counter"), _ORDERS),
        counter_bytes=asked.get("counter_bytes"),
        counter_offset=asked.get("counter_offset"),
    )
    possible = list(_counters(setup.parameters))
    fits = any(each.counted == stated.counted for each in possible)
    usual = {last(stated)} if fits else set()
    if fits and layout.inside:
        usual.add(layout.arrange(last(stated._replace(iv=layout.arrange(setup.iv)))))
    seen = set()
    for each in [stated] * fits + possible:
        if (end := last(each)) in seen or length > (mode.longest(each) or length):
            continue
        seen.add(end)
        span, way = each.counted, f"counts up {each.counter}-endian"
        where = "" if len(span) == size else f" in bytes {span[0]} to {span[-1]} only, from 0"
        counts = Difference("counter", f"The counter {way}{where}.")
        width, offset = each.counter_bytes, each.counter_offset
        counting = replace(setup, counter=each.counter, counter_bytes=width, counter_offset=offset)
        yield counting, () if end in usual else (counts,)


def _counters(given: Parameters) -> Iterator[Parameters]:
    size = given.block_bytes
    widths = [w for w in dict.fromkeys([size, *_USUAL_WIDTHS, *range(1, size)]) if w <= size]
    at_an_end = [(width, offset) for width in widths for offset in (size - width, 0)]
    within = [(width, offset) for width in widths for offset in range(1, size - width)]
    for (width, offset), order in product(at_an_end + within, _ORDERS):
        yield given._replace(counter=order, counter_bytes=width, counter_offset=offset)
