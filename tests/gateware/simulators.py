"""Stepping a core one clock at a time from Python.

`simulate` runs the generated Verilog in Icarus Verilog. On a machine without it, Migen's own
simulator stands in, which is far slower.
"""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Protocol

from migen import ClockDomain, Module, Signal
from migen.fhdl.tools import list_targets
from migen.sim.core import Simulator as MigenKernel

from speckbox_gateware.export import CoreDesign
from speckbox_gateware.export.channels import port_groups
from speckbox_gateware.export.keyed import keyed_channels
from speckbox_gateware.export.module import VerilogModule, to_verilog
from speckbox_gateware.export.plain import PlainStreams
from speckbox_gateware.interfaces import BlockCore

HAVE_ICARUS = shutil.which("iverilog") is not None

_BENCH = """
module bench;
    reg clk = 0;
    reg [{inputs}:0] inputs, line;
    wire [{outputs}:0] outputs;
    {instance}
    initial begin
        while ($fscanf(32'h8000_0000, "%h", line) == 1) begin
            inputs = line;
            #1 $display("%h", outputs);
            $fflush;
            clk = 1;
            #1 clk = 0;
        end
        $finish;
    end
endmodule
"""


class Simulator(Protocol):
    def cycle(self, **inputs: int) -> dict[str, int]:
        """Set these inputs, and the others to zero; read every output; then give a clock edge.

        An input that the design lacks is tied low, so it may be given only as zero.
        """


class Icarus:
    """Verilog in a `vvp` process, a line in and a line out for each cycle. An X is an error."""

    def __init__(self, module: VerilogModule, process: subprocess.Popen[str]) -> None:
        self._inputs, self._outputs = module.inputs, module.outputs
        self._process = process

    def cycle(self, **inputs: int) -> dict[str, int]:
        word = 0
        for port in reversed(self._inputs):
            value = inputs.pop(port.name, 0)
            assert value >> port.bits == 0, f"{value} does not fit in {port.name}"
            word = word << port.bits | value
        assert not any(inputs.values()), f"no such inputs: {list(inputs)}"
        print(f"{word:x}", file=self._process.stdin, flush=True)
        word = int(self._process.stdout.readline(), 16)
        outputs = {}
        for port in self._outputs:
            word, outputs[port.name] = divmod(word, 1 << port.bits)
        return outputs


@contextmanager
def icarus(module: VerilogModule) -> Iterator[Icarus]:
    bench = _BENCH.format(
        inputs=sum(port.bits for port in module.inputs) - 1,
        outputs=sum(port.bits for port in module.outputs) - 1,
        instance=module.instance("inputs", "outputs"),
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bench.v").write_text(module.text + bench)
        subprocess.run(["iverilog", "-g2001", "-o", "bench", "bench.v"], cwd=folder, check=True)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(["vvp", "-n", "bench"], cwd=folder, **pipes) as process:
            yield Icarus(module, process)


class Migen:
    """A module in Migen's simulator, whose registers a test can also look into."""

    def __init__(self, module: Module, groups: Sequence[Mapping[str, Signal]]) -> None:
        ports = {name: signal for group in groups for name, signal in group.items()}
        fragment = module.get_fragment()
        domain = ClockDomain("sys")
        fragment.clock_domains.append(domain)
        driven = list_targets(fragment)
        self._registers = list_targets(fragment.sync["sys"])
        self._inputs = {"rst": domain.rst} | {n: s for n, s in ports.items() if s not in driven}
        self._outputs = {name: signal for name, signal in ports.items() if signal in driven}
        self._kernel = MigenKernel(fragment, [])
        self._evaluator = self._kernel.evaluator
        self._evaluator.execute(self._kernel.fragment.comb)

    def cycle(self, **inputs: int) -> dict[str, int]:
        for name, signal in self._inputs.items():
            self._evaluator.assign(signal, inputs.pop(name, 0))
        assert not any(inputs.values()), f"no such inputs: {list(inputs)}"
        self._kernel._commit_and_comb_propagate()
        outputs = {name: self._evaluator.eval(signal) for name, signal in self._outputs.items()}
        self._evaluator.execute(self._kernel.fragment.sync["sys"])
        return outputs

    def registers(self) -> dict[Signal, int]:
        """Every register's value after the last clock edge."""
        self._kernel._commit_and_comb_propagate()
        return {signal: self._evaluator.eval(signal) for signal in self._registers}


def in_migen(design: CoreDesign, core: Module | None = None) -> Migen:
    core = core or design.build()
    return Migen(core, port_groups(design.style, core, design.channels))


def simulate(design: CoreDesign, core: Module | None = None) -> AbstractContextManager[Simulator]:
    """The design's Verilog; or that of `core`, at the design's ports."""
    return icarus(design.verilog(core)) if HAVE_ICARUS else nullcontext(in_migen(design, core))


def simulate_block_core(core: BlockCore) -> AbstractContextManager[Simulator]:
    """A block core that no design has by itself, such as a widened one."""
    groups = port_groups(PlainStreams(), core, keyed_channels(core))
    if HAVE_ICARUS:
        return icarus(to_verilog(core, "block_core", groups))
    return nullcontext(Migen(core, groups))
