"""The files of an exported peripheral: its Verilog, C driver, test bench and FuseSoC core."""

from collections.abc import Iterator, Sequence
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from speckbox_gateware.export.header import LICENCE, about, comment, heading, paragraph, sectioned
from speckbox_gateware.export.testbench import Message
from speckbox_gateware.peripheral import registers
from speckbox_gateware.peripheral.buses import BUSES, FUNCTIONS
from speckbox_gateware.peripheral.design import PeripheralDesign
from speckbox_gateware.peripheral.script import script
from speckbox_model.setup import Setup, iv_size

_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_PARTS = {"nonce": "the nonce", "aad": "the associated data", "sink": "the data"}


def verilog(design: PeripheralDesign) -> str:
    """The whole file: a header, then the module."""
    order = ", then ".join(_PARTS.get(part, "the message") for part in registers.parts(design.core))
    use = (
        f"Write the key and the rest of the set-up, then `start`. Then give {order}, beat by beat: "
        "wait for `input_ready`, write `last` if the beat ends its part, and write all of the "
        "beat's words. "
        + "After each beat of data, wait for `output_ready` and read it. "
        * design.core.encrypts
        + "Byte n of each value is bits [8n+7:8n] of its words, the lowest word first. Write whole "
        "words. What is only written reads as zero."
    )
    sections = {
        "Ports": paragraph(BUSES[design.bus].rules),
        "Registers": list(_register_table(design)),
        "A message": paragraph(use),
        **about(design.core),
    }
    title = heading(design.module_name, design.core, design.command)
    return f"{comment([*title, *sectioned(sections)])}\n{design.verilog().text}"


def driver(design: PeripheralDesign) -> str:
    core, spec, mode = design.core, design.core.spec, design.core.mode
    blank = Setup(spec, bytes(spec.key_bytes), bytes(iv_size(spec, mode)), mode)
    counted = core.counter_bytes
    return _render(
        "driver.h",
        design,
        functions=FUNCTIONS,
        iv_bytes=len(blank.iv),
        nonce_sizes=mode.nonce_sizes if mode and mode.iv == "any" else None,
        whole_blocks=blank.whole_blocks,
        longest=spec.block_bytes * 256**counted if counted and counted < 4 else None,
    )


def testbench(design: PeripheralDesign, messages: Sequence[Message]) -> str:
    """A module that sends `messages` twice, misuses the registers, and stops at the first fault."""
    module = design.verilog()
    return _render("bench.v", design, module=module, script=list(script(design, messages)))


def fusesoc_core(design: PeripheralDesign, **paths: str | None) -> str:
    """`paths` has `verilog`, `driver` and `testbench`, from the core file's folder."""
    return _render("fusesoc.core", design, **paths)


def _render(template: str, design: PeripheralDesign, **values: Any) -> str:
    core = design.core
    cycles = (count or 0 for timing in core.timings for count in vars(timing).values())
    return _TEMPLATES.get_template(f"{template}.j2").render(
        design=design,
        core=core,
        registers=design.registers,
        parts=registers.parts(core),
        identity=registers.identity(core),
        # No wait is longer than the whole of a short message.
        patience=1000 + 4 * round(sum(cycles)),
        licence=LICENCE,
        **values,
    )


def _register_table(design: PeripheralDesign) -> Iterator[str]:
    for name, register in design.registers.items():
        label = f"{name}[{len(register.offsets)}]" if len(register.offsets) > 1 else name
        start = f"{register.offset:#04x}  {register.access:4}{label:13}"
        yield from paragraph(start + register.meaning, indent=len(start))
        for number, (flag, meaning) in enumerate(register.bits.items()):
            start = f"{'':6}bit {number}  {flag:14}"
            yield from paragraph(start + meaning, indent=len(start))
