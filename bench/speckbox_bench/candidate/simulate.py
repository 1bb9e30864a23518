"""Cases through a candidate, in Icarus Verilog."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from jinja2 import Environment, PackageLoader, StrictUndefined

from speckbox_bench.candidate.cases import KEYSTREAM_BYTES, Case
from speckbox_bench.candidate.roles import Roles, text_role
from speckbox_bench.candidate.source import compile_verilog, icarus
from speckbox_gateware.export.module import VerilogModule
from speckbox_model.specs import CipherSpec

#: Where on a port a value's first byte lies.
FirstByte = Literal["highest", "lowest"]

#: Ten times what our slowest core takes.
PATIENCE_CYCLES = 50_000
_TEMPLATES = Environment(
    loader=PackageLoader(__package__), undefined=StrictUndefined, trim_blocks=True
)


@dataclass
class Answer:
    """What the core made of one case."""

    began_ns: int
    #: From `result`, as binary digits among which may be x and z.
    words: list[str] = field(default_factory=list)
    #: For each word, since the start.
    cycles: list[int] = field(default_factory=list)
    #: The role that never came, if one did not.
    silent: str | None = None


@dataclass(frozen=True)
class Candidate:
    spec: CipherSpec
    module: VerilogModule
    roles: Roles
    first_byte: FirstByte
    #: Where the core looks for the files that it reads.
    home: Path
    scratch: Path

    @property
    def result_bits(self) -> int:
        return self.roles.pins["result"].port.bits

    @property
    def words(self) -> int:
        """That make a whole answer."""
        return 1 if self.spec.modes else 8 * KEYSTREAM_BYTES // self.result_bits

    @property
    def _order(self) -> Literal["big", "little"]:
        return "big" if self.first_byte == "highest" else "little"

    def run(self, cases: Sequence[Case], waveform: Path | None = None) -> list[Answer]:
        """Up to the first case that gets no whole answer."""
        roles, order = self.roles, self._order
        bench = _TEMPLATES.get_template("bench.v.j2").render(
            **vars(roles),
            module=self.module.name,
            text_role=text_role(self.spec),
            cases=[[int.from_bytes(value, order) for value in case[1:]] for case in cases],
            words=self.words,
            # A stream cipher has no end, and a core with no start begins at its reset.
            resets_each=not self.spec.modes or "start" not in roles.pins,
            patience=PATIENCE_CYCLES + (roles.latency or 0),
            waveform=waveform and str(waveform),
        )
        (self.scratch / "bench.v").write_text(f"{bench}\n{self.module.text}", "utf-8")
        compile_verilog(["-s", "speckbox_check", "-o", "bench", "bench.v"], self.scratch)
        _, printed = icarus("vvp", ["-n", self.scratch / "bench"], self.home)
        answers: list[Answer] = []
        for event, *values in map(str.split, re.findall(r"(?m)^speckbox \d+ (.+)", printed)):
            if event == "begins":
                answers.append(Answer(int(values[0])))
            elif event == "gives":
                answers[-1].words.append(values[0])
                answers[-1].cycles.append(int(values[1]))
            else:
                answers[-1].silent = values[0]
        return answers or [Answer(0)]

    def result(self, answer: Answer) -> bytes | None:
        """None unless it is whole, with every bit known. Narrow words fill a byte from bit 0."""
        if len(answer.words) < self.words or set("".join(answer.words)) - set("01"):
            return None
        if self.result_bits < 8:
            return int("".join(reversed(answer.words)), 2).to_bytes(KEYSTREAM_BYTES, "little")
        size = self.result_bits // 8
        return b"".join(int(word, 2).to_bytes(size, self._order) for word in answer.words)
