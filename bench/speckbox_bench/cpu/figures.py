"""The shape of the CPU's figures, in the results file, the API and `--json`."""

from typing import Literal

from pydantic import Field

from speckbox_bench.figures import Figures

Scenario = Literal["software", "stateless", "bus", "instruction"]
SCENARIOS: dict[Scenario, str] = {
    "software": "Software",
    "stateless": "Instruction with no state",
    "bus": "Bus peripheral",
    "instruction": "Instruction with its state",
}


class OnCpu(Figures):
    """One way to encrypt on a VexRiscv, from memory to memory."""

    cipher: str
    label: str
    core: str = Field(description="The id of the core that peripheral and instruction hold.")
    scenario: Scenario
    way: str = Field(description="The scenario, in words.")
    cycles_per_byte: float = Field(description="With the message in the CPU's cache.")
    uncached_cycles_per_byte: float
    setup_cycles: int = Field(description="For key, IV and any tag: an empty message.")
    speedup: float | None = Field(description="Over software, where the bench has that.")
