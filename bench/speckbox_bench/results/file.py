"""The results file."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from speckbox_bench.cores.figures import Core
from speckbox_bench.cpu.figures import OnCpu
from speckbox_bench.figures import Figures
from speckbox_bench.link.figures import AdapterLine, Interfaces, Line

SHIPPED = Path(__file__).with_name("results.json")


class CoreResults(Figures):
    format: Literal[1]
    tools: dict[str, str] = Field(description="The version of each YoWASP package.")
    seeds: list[int] = Field(description="nextpnr's.")
    cores: list[Core]


class Results(CoreResults):
    interfaces: Interfaces
    lines: list[Line]
    adapters: list[AdapterLine] = Field(default_factory=list)
    cpu: list[OnCpu] = Field(default_factory=list)


@cache
def shipped() -> Results:
    return Results.model_validate_json(SHIPPED.read_bytes())


def as_json(results: CoreResults) -> str:
    """With each innermost object or list on one line, so that a change reads well in a diff."""
    text = json.dumps(results.model_dump(), indent=2)
    innermost = r'[\[{]\n(?:[^\[\]{}"]|"(?:[^"\\]|\\.)*")*[\]}]'
    return re.sub(innermost, lambda found: json.dumps(json.loads(found[0])), text) + "\n"
