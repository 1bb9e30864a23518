"""What the flow needs to know of an FPGA."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from litex.build.generic_platform import IOStandard, Misc


@dataclass(frozen=True)
class Family:
    """The tools that take a design to a bitstream, for a family of FPGAs."""

    #: The Yosys command that maps a design to it.
    synthesis: str
    nextpnr: str
    #: Plain words for the cell types in nextpnr's report that are worth showing.
    resources: Mapping[str, str]
    pin_file: str
    #: Its text for one pin: `{name}`, `{pin}`, and `{settings}` as `KEY=VALUE` words.
    pin_format: str
    #: Make nextpnr read `pin_file`, and write what `packer` reads.
    nextpnr_arguments: tuple[str, ...]
    packer: str
    packer_arguments: tuple[str, ...]
    #: The file that `packer` writes.
    bitstream: str
    #: Options of `synthesis` that trade speed for area, which suits a SoC on a slow clock.
    compact: str = ""
    #: Yosys commands to the same end, to run first.
    before_compact: str = ""
    #: By a label in the script of `synthesis`, in its order: Yosys commands to run just before it.
    before: tuple[tuple[str, str], ...] = ()

    def pin_lines(self, signals: Sequence[Any]) -> Iterator[str]:
        """The pin file, for the top-level signals as LiteX resolves them."""
        for signal, pins, constraints, _ in signals:
            settings = [f"IO_TYPE={c.name}" for c in constraints if isinstance(c, IOStandard)]
            settings += [c.misc for c in constraints if isinstance(c, Misc)]
            for bit, pin in enumerate(pins):
                name = f"{signal}[{bit}]" if len(pins) > 1 else signal
                yield self.pin_format.format(name=name, pin=pin, settings=" ".join(settings))


@dataclass(frozen=True)
class Chip:
    """One FPGA, in one package and speed grade."""

    id: str
    name: str
    family: Family
    #: Tells nextpnr which it is.
    arguments: tuple[str, ...]
    #: By cell type, what the data sheet promises where nextpnr would use more.
    limits: tuple[tuple[str, int], ...] = ()
