"""Cycles and toggles, counted while a synthesised netlist encrypts random messages."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from random import Random

from speckbox_bench.cores import simulator
from speckbox_bench.cores.figures import Cycles, Toggles
from speckbox_gateware.export import CoreDesign
from speckbox_gateware.export.beats import port_beats
from speckbox_gateware.export.channels import Beat, Channel
from speckbox_model import reference
from speckbox_model.setup import Setup, iv_size
from speckbox_soc.cache import cached
from speckbox_soc.errors import BuildError

#: Messages at once, each under its own random key and IV.
MESSAGES = 64
#: The least that is counted of each.
WINDOW_BITS = 128
_DEADLINE_CYCLES = 1_000_000


@dataclass(frozen=True)
class _Queue:
    """A channel's beats, each as it is in every message, and the cycles in which they moved."""

    channel: Channel
    valid: str
    ready: str
    beats: Sequence[Sequence[Beat]]
    moved: list[int]


def measure_activity(design: CoreDesign, netlist: Path) -> tuple[Cycles, Toggles]:
    """`count_activity`, by way of the cache."""

    def count(folder: Path) -> None:
        figures = [each.model_dump() for each in count_activity(design, netlist)]
        (folder / "activity.json").write_text(json.dumps(figures))

    inputs = (netlist.parent.name, *(Path(f).read_text() for f in (__file__, simulator.__file__)))
    file = cached(f"activity-{design.name}", inputs, count) / "activity.json"
    cycles, toggles = json.loads(file.read_text())
    return Cycles(**cycles), Toggles(**toggles)


def count_activity(design: CoreDesign, netlist: Path) -> tuple[Cycles, Toggles]:
    """Every beat of the result is checked against the reference model.

    The count runs over whole bursts of blocks, from the end of the first burst. More blocks wait
    behind them, so that a pipeline stays full.
    """
    bits, burst = 8 * design.beat_bytes, design.stages
    counted = burst * ceil(WINDOW_BITS / (burst * bits))
    queues = _queues(design, blocks=counted + 3 * burst + 2)
    sink, source = queues["sink"], queues["source"]
    beats = len(design.narrow.result_chunks) if design.narrow else 1
    first, last = burst * beats - 1, (burst + counted) * beats - 1

    core = simulator.NetlistSimulator(netlist, design.name, MESSAGES)
    core.set_flag("rst", True)
    core.cycle()
    core.set_flag("rst", False)
    core.set_flag(source.ready, True)
    senders = [queue for queue in queues.values() if not queue.channel.output]
    # A block core takes a block whether or not it has a key.
    for queue in [queues["key"]] if "key" in queues else senders:
        _offer(core, queue)
    toggles: list[int] = []
    for cycle in range(_DEADLINE_CYCLES):
        core.cycle()
        offered = [queue for queue in senders if core.offers(queue.valid)]
        for queue in offered:
            if core.flag(queue.ready):
                queue.moved.append(cycle)
                _offer(core, queue)
                if queue.channel.name == "key":
                    _offer(core, sink)
        if core.flag(source.valid):
            _check(design, core, source)
            source.moved.append(cycle)
            toggles.append(core.toggles)
            if len(toggles) > last:
                break
    else:
        raise BuildError(f"The netlist of {design.name} hangs. Fix the core.")

    cycles, total = source.moved[last] - source.moved[first], counted * bits
    return (
        Cycles(
            setup=sink.moved[0], latency=source.moved[0] - sink.moved[0], block=cycles / counted
        ),
        Toggles(
            nets=round((toggles[last] - toggles[first]) / (MESSAGES * total), 2),
            clock=round(2 * core.flip_flops * cycles / total, 2),
        ),
    )


def _queues(design: CoreDesign, blocks: int) -> dict[str, _Queue]:
    spec, mode, random = design.spec, design.model_mode, Random(design.spec.id)
    messages = []
    for _ in range(MESSAGES):
        key, iv = random.randbytes(spec.key_bytes), random.randbytes(iv_size(spec, mode))
        setup, data = Setup(spec, key, iv, mode), random.randbytes(blocks * design.beat_bytes)
        messages.append(port_beats(design, setup, data, reference.run(setup, data)))
    return {
        channel.name: _Queue(
            channel,
            *design.style.handshake(channel),
            list(zip(*(message[channel] for message in messages), strict=True)),
            [],
        )
        for channel in design.channels
    }


def _offer(core: simulator.NetlistSimulator, queue: _Queue) -> None:
    more = len(queue.moved) < len(queue.beats)
    core.set_flag(queue.valid, more)
    if more:
        messages = queue.beats[len(queue.moved)]
        for port in messages[0]:
            core.set(port, [beat[port] for beat in messages])


def _check(design: CoreDesign, core: simulator.NetlistSimulator, source: _Queue) -> None:
    messages = source.beats[len(source.moved)]
    if any(core.get(port) != [beat[port] for beat in messages] for port in messages[0]):
        raise BuildError(
            f"The netlist of {design.name} does not give the reference model's bytes, so it has "
            f"no figures. Run `speckbox prove --ciphers {design.spec.id}`."
        )
