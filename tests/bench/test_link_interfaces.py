"""The ladders: cycles counted in simulated gateware, of bytes that the model has checked."""

import json
import shutil
from dataclasses import replace
from functools import cache

import pytest
from rich.console import Console
from typer.testing import CliRunner

from speckbox.cli import app
from speckbox_bench.link import report
from speckbox_bench.link.interfaces import BAUD, CIPHERS, chip, measure_interfaces, scenarios, uart
from speckbox_bench.link.interfaces.ladder import INTERFACES, TIMED_BATCHES, cycles_per_block
from speckbox_bench.link.rig.build import build_rig
from speckbox_bench.link.rig.registers import LOG_WORDS, PROGRAM_ENTRIES, register_map
from speckbox_bench.link.rig.subject import fits_rig
from speckbox_model.catalog import CATALOG
from speckbox_soc.errors import BoardError
from speckbox_soc.registers import DATA_PORT
from speckbox_soc.sim.lockstep import LockstepPort

pytestmark = pytest.mark.slow

SPECK, TRIVIUM, SALSA = (CATALOG[cipher] for cipher in CIPHERS)
CLOCK_HZ = 24_000_000
BYTE_CYCLES = 10 * CLOCK_HZ // BAUD


@cache
def measured(ciphers=CIPHERS, **options):
    return measure_interfaces(lambda _: None, ciphers, **options)


def cycles(ladder):
    return [step.cycles_per_block for step in ladder.steps]


@cache
def rig(spec):
    return build_rig(spec, BAUD)


def test_the_bare_cores_run_at_their_documented_rates():
    bare = [ladder.steps[0] for ladder in measured().ladders]
    assert [step.cycles_per_block for step in bare] == [SPECK.rounds, 1, SALSA.rounds]
    assert [step.mbit_s for step in bare] == [50.09, 1536, 614.4]


def test_every_ladder_has_the_same_steps_and_none_gains_on_an_earlier_one():
    for ladder in measured().ladders:
        assert [step.label for step in ladder.steps] == [step.label for step in INTERFACES]
        core, stream, csr, reloaded, *over_uart = cycles(ladder)
        assert core <= stream <= csr < reloaded < over_uart[0] < over_uart[1] < over_uart[2]
        assert ladder.steps[5].mbit_s < ladder.csr_ahead_mbit_s < ladder.steps[4].mbit_s


def test_what_the_steps_add_multiplies_up_to_the_slowdown():
    for ladder in measured().ladders:
        for step in ladder.steps[1:]:
            before = ladder.steps[step.against]
            assert step.slowdown == pytest.approx(before.slowdown * step.added, rel=0.01)
            assert step.slowdown == pytest.approx(ladder.steps[0].mbit_s / step.mbit_s, rel=0.01)


def test_the_bus_wastes_no_cycle():
    """Where the bus is the limit, a block costs two cycles for each word, and for one poll."""
    _, trivium, salsa = measured().ladders
    assert cycles(trivium)[1:4] == [2 * 4, 2 * (4 + 1), 2 * (4 + 1 + 9 + 9)]
    assert cycles(salsa)[1:4] == [2 * 32, 2 * (32 + 1), 2 * (32 + 1 + 8 + 4)]


def test_over_the_uart_a_stream_fills_the_line_and_a_csr_block_is_one_round_trip():
    for ladder in measured().ladders:
        assert 0.98 < ladder.steps[4].mbit_s / (0.8e-6 * BAUD) < 1
        words = -(-ladder.block_bits // 32)
        on_the_line = (2 * 6 + 4 * (2 * words + 1)) * BYTE_CYCLES
        assert cycles(ladder)[5] - CLOCK_HZ / 1000 == pytest.approx(on_the_line, rel=0.02)


def test_latency_is_paid_by_each_csr_block_and_by_a_stream_only_once_the_fifo_is_too_small():
    usual = cycles(measured().ladders[0])
    slow = cycles(measured(CIPHERS[:1], latency=0.016).ladders[0])
    assert slow[:5] == usual[:5]
    assert slow[5:] == [each + 0.015 * CLOCK_HZ for each in usual[5:]]
    assert cycles_per_block(INTERFACES[4], SPECK, rig(SPECK), 0.04) > 1.5 * usual[4]


@pytest.mark.parametrize("step", INTERFACES, ids=lambda step: step.label)
def test_a_wrong_byte_is_caught(step):
    def planted(spec, timed):
        program = step.scenario(spec, timed)
        batch = program.batches[-2] if step.place != "core" else program.batches[0]
        data_ports = (register_map(spec)["block"].address, DATA_PORT)
        at = next(n for n, t in enumerate(batch) if t.kind == "write" and t.address in data_ports)
        batch[at] = replace(batch[at], value=batch[at].value ^ 1)
        return program

    with pytest.raises(BoardError, match=f'wrong bytes at "{step.label}"'):
        cycles_per_block(replace(step, scenario=planted), SPECK, rig(SPECK), 0.001)


@pytest.mark.parametrize(
    ("spec", "register"), [(SPECK, "key"), (SPECK, "iv"), (TRIVIUM, "state"), (SALSA, "iv")]
)
def test_a_reloaded_state_is_the_one_that_the_core_uses(spec, register):
    program, address = scenarios.csr_reloaded(spec, 2), register_map(spec)[register].address
    with LockstepPort(rig(spec)) as port:
        assert program.is_right(chip.on_bus(port, program, spec).log)
    program.batches[-1] = [
        replace(each, value=each.value ^ 1) if each.address == address else each
        for each in program.batches[-1]
    ]
    with LockstepPort(rig(spec)) as port:
        assert not program.is_right(chip.on_bus(port, program, spec).log)


class LateOnce(LockstepPort):
    """Its first reply says that the core is not done, and has a stale result."""

    late = True

    def read(self, count, timeout):
        reply = super().read(count, timeout)
        late, self.late = self.late, False
        return bytes(count) if late else reply


def test_a_poll_that_comes_too_soon_is_repeated_unless_the_next_block_has_gone():
    program = scenarios.csr_kept(SPECK, 2)
    with LateOnce(rig(SPECK)) as port:
        assert program.is_right(uart.over_uart(port, program, CLOCK_HZ).log)
    with LateOnce(rig(SPECK)) as port, pytest.raises(BoardError, match="not done in time"):
        uart.over_uart(port, program, CLOCK_HZ, in_flight=2)


def test_the_master_has_room_for_every_cipher():
    for spec in filter(fits_rig, CATALOG.values()):
        for step in (step for step in INTERFACES if step.place == "bus"):
            program = step.scenario(spec, TIMED_BATCHES)
            assert sum(map(len, program.batches)) < PROGRAM_ENTRIES
            assert program.ends[-1] <= LOG_WORDS


@pytest.mark.skipif(not shutil.which("verilator"), reason="needs Verilator beside the built-in one")
def test_both_simulators_give_the_same_figures():
    first, second = (measured(CIPHERS[:1], simulator=name) for name in ("verilator", "builtin"))
    assert first == second


def test_the_tables_fit_80_columns_with_a_line_for_each_step():
    console = Console(width=80, record=True)
    console.print(*(report.ladder_sheet(each, measured()) for each in measured().ladders))
    rows = [row for row in console.export_text().splitlines() if row[1:2].isdigit()]
    assert len(rows) == len(CIPHERS) * len(INTERFACES)
    assert not any("…" in row for row in rows)


def bench_link(*arguments):
    return CliRunner().invoke(app, ["bench", "link", "--only", "interfaces", *arguments])


def test_the_command_measures_one_ladder_alone():
    result = bench_link("--cipher", "SPECK48/96", "--latency", "16", "--json")
    expected = measured(CIPHERS[:1], latency=0.016).model_dump()
    assert json.loads(result.stdout) == {
        "interfaces": expected,
        "lines": [],
        "adapters": [],
        "host_load": None,
    }


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        (["--device", "no-such-port"], "use --device sim"),
        (["--cipher", "phelix"], "choose a block cipher"),
        (["--mode", "ctr"], "--only lines"),
        (["--baud", "9600"], "choose 115200 to 3000000"),
        (["--latency", "41"], "choose 0 to 40"),
        (["--latency", "nan"], "choose 0 to 40"),
    ],
)
def test_bad_input_names_its_fix(arguments, fix):
    result = bench_link(*arguments)
    assert result.exit_code == 2
    assert fix in " ".join(result.output.replace("│", " ").split())
