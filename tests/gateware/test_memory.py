from collections import deque
from random import Random

import pytest
from migen import run_simulation

from speckbox_gateware.parts.memory import ScrubbedFifo

DEPTH = 8


@pytest.mark.parametrize(("write_rate", "read_rate"), [(1, 1), (0.9, 0.2), (0.2, 0.9), (0.5, 0.5)])
def test_fifo_keeps_order_and_forgets_what_was_read(write_rate, read_rate):
    fifo, random = ScrubbedFifo(DEPTH, "fifo"), Random(1)
    inside, moved = deque(), []

    def bench():
        stalled = None
        for cycle in range(400):
            draining = cycle > 350
            yield fifo.sink.valid.eq(not draining and random.random() < write_rate)
            yield fifo.sink.data.eq(random.randrange(1, 256))
            yield fifo.source.ready.eq(draining or random.random() < read_rate)
            yield
            offered = (yield fifo.source.data) if (yield fifo.source.valid) else None
            assert stalled is None or offered == stalled
            stalled = None if (yield fifo.source.ready) else offered
            if offered is not None and stalled is None:
                assert offered == inside.popleft()
                moved.append(offered)
            if (yield fifo.sink.valid) and (yield fifo.sink.ready):
                inside.append((yield fifo.sink.data))
            assert len(inside) < DEPTH
        for address in range(DEPTH):
            assert (yield fifo.ram.memory[address]) == 0

    run_simulation(fifo, bench())
    assert len(moved) > 40
    assert not inside
