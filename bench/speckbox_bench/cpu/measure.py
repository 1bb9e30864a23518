"""Running the bench's firmware on the example SoC."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from string import Template

from speckbox_bench.cores.designs import label
from speckbox_bench.cpu.figures import SCENARIOS, OnCpu, Scenario
from speckbox_bench.cpu.stateless import with_stateless_functions
from speckbox_gateware.export import CoreDesign
from speckbox_gateware.peripheral import PeripheralDesign, WishboneCipher, files
from speckbox_model import reference
from speckbox_model.examples import known_answer
from speckbox_model.setup import Setup, iv_size
from speckbox_model.specs import CipherSpec
from speckbox_soc.device import Progress
from speckbox_soc.errors import BoardError, BuildError
from speckbox_soc.example.build import Example
from speckbox_soc.example.firmware import c_bytes, compile_firmware, tool_versions

#: Those that the bench has software for, in firmware/.
CIPHERS = ("trivium", "speck128-128", "salsa20", "phelix")
#: Half of the CPU's data cache.
MESSAGE_BYTES = 2048

_SOURCES = Path(__file__).with_name("firmware")
#: As in the paper. The others are their cipher's default.
_ARCHITECTURES = {"trivium": "64-bit"}


def peripheral(spec: CipherSpec) -> WishboneCipher:
    """A block cipher is in CTR, and counts as a little-endian CPU does."""
    if spec.modes:
        return WishboneCipher(spec.id, "ctr", counter="little")
    return WishboneCipher(spec.id, architecture=_ARCHITECTURES.get(spec.id))


def bare(design: CoreDesign) -> CoreDesign:
    """Its cipher's core among the results."""
    return CoreDesign(design.spec, None, architecture=design.architecture)


def measure_cpu(spec: CipherSpec, progress: Progress) -> list[OnCpu]:
    """Each scenario that there is for this cipher. Only right bytes count."""
    cipher = peripheral(spec)
    design, unit = cipher.design.core, replace(cipher.design, bus="cfu")
    progress(f"Compiling and running the firmware for {spec.id}")
    firmware = compile_firmware(_sources(cipher.design, unit))
    lines = Example(cipher, with_stateless_functions(unit), firmware).simulate(progress)
    counts = {name: [int(n, 16) for n in rest] for name, *rest in map(str.split, lines)}
    if wrong := [name for name, (faults, *_) in counts.items() if faults]:
        raise BoardError(f"{spec.id} gave wrong bytes as {wrong[0]}. Please report this as a bug.")
    cycles = {name: warm - empty for name, (_, empty, warm, _) in counts.items()}

    def figures(scenario: Scenario) -> OnCpu:
        _, empty, _, uncached = counts[scenario]
        software = cycles.get("software")
        return OnCpu(
            cipher=spec.id,
            label=label(design),
            core=bare(design).name,
            scenario=scenario,
            way=SCENARIOS[scenario],
            cycles_per_byte=round(cycles[scenario] / MESSAGE_BYTES, 3),
            uncached_cycles_per_byte=round((uncached - empty) / MESSAGE_BYTES, 3),
            setup_cycles=empty,
            speedup=software and round(software / cycles[scenario], 2),
        )

    return [figures(scenario) for scenario in SCENARIOS if scenario in counts]


def measure_if_able(specs: Sequence[CipherSpec], progress: Progress) -> list[OnCpu]:
    """Nothing, and a note, without the `cpu` extra."""
    try:
        tool_versions()
    except BuildError as error:
        progress(f"Leaving out the CPU's figures. {error}")
        return []
    return [each for spec in specs for each in measure_cpu(spec, progress)]


def _sources(on_bus: PeripheralDesign, unit: PeripheralDesign) -> dict[str, str]:
    """Each scenario is a file of its own, so that the compiler knows no key."""
    core = on_bus.core
    sources = {name: (_SOURCES / name).read_text() for name in ("main.c", "scenario.h", "words.h")}
    for scenario, design, base in (("bus", on_bus, "CIPHER_BASE, "), ("instruction", unit, "")):
        sources[f"{scenario}.h"] = files.driver(design)
        sources[f"{scenario}.c"] = Template((_SOURCES / "driven.c.in").read_text()).substitute(
            scenario=scenario,
            driver=design.name,
            base=base,
            message="NULL, 0, in, out, length, tag" if core.authenticated else "in, out, length",
        )
    if core.spec.id in CIPHERS:
        software = (_SOURCES / f"{core.spec.family}.c").read_text()
        sources["software.c"] = f"#define SCENARIO software\n{software}"
        sources["stateless.c"] = f"#define SCENARIO stateless\n#define STATELESS\n{software}"
    named = [name for name in SCENARIOS if f"{name}.c" in sources]
    each = " ".join(f"DO({name})" for name in named)
    return sources | {"answer.h": f"#define EACH_SCENARIO(DO) {each}\n{_answer(core)}"}


def _answer(core: CoreDesign) -> str:
    """A message that begins with the designers' known answer, less any associated data, and
    goes on as the model has it."""
    spec, mode = core.spec, core.mode
    blank = Setup(
        spec, bytes(spec.key_bytes), bytes(iv_size(spec, mode)), mode, counter=core.counter
    )
    published = next(known_answer(blank))
    setup = replace(published.setup, aad=b"", position=0)
    message = (published.data + Random(0).randbytes(MESSAGE_BYTES))[:MESSAGE_BYTES]
    output = reference.run(setup, message)
    values = {"KEY": setup.key, "IV": setup.iv, "MESSAGE": message, "WANTED": output.data}
    values |= {"TAG": output.tag, "EMPTY_TAG": reference.run(setup, b"").tag}
    return "".join(c_bytes(*item) for item in values.items())
