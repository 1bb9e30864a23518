"""The link's figures as tables or JSON, and what misses its target."""

import json
from collections.abc import Sequence

from rich.table import Column, Table

from speckbox_bench.figures import number
from speckbox_bench.link.figures import AdapterLine, Interfaces, Ladder, Line
from speckbox_bench.link.host import HOST_BAUD, TARGET_HOST_LOAD
from speckbox_bench.link.measure import TARGET_SHARE
from speckbox_bench.link.ways import SPECKBOX, WAYS


def _times(value: float) -> str:
    return f"{number(value)}\N{MULTIPLICATION SIGN}"


def ladder_table(ladder: Ladder, interfaces: Interfaces) -> Table:
    headings = ("Cycles\na block", "Mbit/s", "Slowdown", "This step\nadds")
    grid = Table(
        "Step",
        *(Column(heading, justify="right") for heading in headings),
        title=(
            f"{ladder.label}\nSimulated at {interfaces.clock_mhz:g} MHz, "
            f"{interfaces.baud:,} baud and {interfaces.latency_ms:g} ms of USB latency"
        ),
        caption=(
            "UART, CSRs, with blocks sent ahead of their polls: "
            f"{number(ladder.csr_ahead_mbit_s)} Mbit/s\n"
        ),
    )
    for nth, step in enumerate(ladder.steps, 1):
        added = ""
        if step.added is not None and step.against is not None:
            added = f"{_times(step.added)} to {step.against + 1}"
        grid.add_row(
            f"{nth} {step.label}",
            number(step.cycles_per_block),
            number(step.mbit_s),
            _times(step.slowdown),
            added,
        )
    return grid


def line_table(lines: Sequence[Line], host_load: float | None) -> Table:
    clock = "wall time" if lines[0].latency is None else "simulated time"
    grid = Table(title=f"Payload over line rate, in {clock} (target {TARGET_SHARE:.0%})")
    if host_load is not None:
        grid.caption = (
            f"The host at {HOST_BAUD // 10**6} Mbaud: {host_load:.0%} of a core "
            f"(target under {TARGET_HOST_LOAD:.0%})"
        )
    for heading in ("Baud", "USB latency", *(way.label for way in WAYS), "1 KiB message"):
        grid.add_column("\n".join(heading.rsplit(" ", 1)), justify="right")
    for line in lines:
        grid.add_row(
            f"{line.baud:,}",
            "the port's" if line.latency is None else f"{1000 * line.latency:g} ms",
            *(f"{line.shares[way.id]:.1%}" for way in WAYS),
            f"{1000 * line.short_message:.1f} ms",
        )
    return grid


ADAPTER_HEADINGS = ("Board", "Baud", "Buffer", "USB latency", "Speckbox", "Retries")


def adapter_row(line: AdapterLine) -> tuple[str, ...]:
    adapter = (line.board, f"{line.baud:,}", f"{line.buffer_bytes:,} B")
    return (*adapter, f"{1000 * line.latency:g} ms", f"{line.share:.1%}", str(line.retries))


def adapter_table(adapters: Sequence[AdapterLine]) -> Table:
    columns = (Column(heading, justify="right") for heading in ADAPTER_HEADINGS)
    grid = Table(*columns, title="Payload over line rate, behind each board's adapter")
    for line in adapters:
        grid.add_row(*adapter_row(line))
    return grid


def as_json(
    interfaces: Interfaces | None,
    lines: Sequence[Line],
    adapters: Sequence[AdapterLine],
    host_load: float | None,
) -> str:
    figures = {
        "interfaces": interfaces and interfaces.model_dump(),
        "lines": [line.model_dump() for line in lines],
        "adapters": [line.model_dump() for line in adapters],
        "host_load": host_load,
    }
    return json.dumps(figures, indent=2)


def misses(
    lines: Sequence[Line], adapters: Sequence[AdapterLine], host_load: float | None
) -> list[str]:
    found = [
        f"{share:.1%} of the line rate at {line.baud} baud is under {TARGET_SHARE:.0%}"
        for line in lines
        if (share := line.shares[SPECKBOX.id]) < TARGET_SHARE
    ]
    found += [
        f"the {line.board}'s adapter gives {line.share:.1%} with {line.retries} retries"
        for line in adapters
        if line.share < TARGET_SHARE or line.retries
    ]
    if host_load is not None and host_load >= TARGET_HOST_LOAD:
        found.append(f"the host needs {host_load:.0%} of a core at {HOST_BAUD} baud")
    return found
