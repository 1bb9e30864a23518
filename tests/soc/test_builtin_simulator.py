"""The built-in simulator, held to Verilator's reading of the same Verilog."""

from dataclasses import replace
from random import Random

import pytest

from speckbox_model import reference
from speckbox_model.catalog import CATALOG
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_soc.device.selftest import self_test
from speckbox_soc.driver import Driver
from speckbox_soc.errors import BuildError
from speckbox_soc.sim.build import build_simulator, compile_design, fast_config
from speckbox_soc.sim.lockstep import LockstepPort
from tests.soc.support import board_of, needs_verilator, some_data, some_setup

pytestmark = pytest.mark.slow

WIDTHS = (1, 5, 32, 63, 64, 65, 128, 150)
PINS = "module top(input clk, rst, input [8:0] rx, output reg [8:0] tx, output busy, working);"
#: One bit of a signal that follows another, and a memory read as it is written.
ODDITIES = """
wire [2:0] chain;
assign chain[2] = chain[1] ^ x5[2]; assign chain[1] = chain[0] ^ x5[1]; assign chain[0] = x1;
reg [69:0] ram[0:3];
reg [69:0] old;
always @(posedge clk) if (x1) ram[x5[1:0]] <= x128;
always @(posedge clk) old <= ram[x5[2:1]];
"""


def expression_of(random, depth):
    """A random expression, of the kinds that LiteX writes."""
    width = random.choice(WIDTHS)
    if not depth:
        low = random.randrange(width)
        part = f"x{width}[{random.randrange(low, width)}:{low}]"
        return random.choice([f"x{width}", part, f"{width}'d{random.getrandbits(width)}"])
    a, b, c = (expression_of(random, random.randrange(depth)) for _ in range(3))
    operator = random.choice(["&", "|", "^", "+", "-", "==", "!=", "<", "<=", ">", ">="])
    shift, places = random.choice(["<<<", ">>>"]), random.choice(["x5", "8'd3", "8'd64", "8'd77"])
    return random.choice(
        [
            *[f"({a} {operator} {b})"] * 3,
            f"($signed({a}) {operator} $signed({{1'd0, {b}}}))",
            f"({a} {shift} {places})",
            f"{{$signed({a}) >>> {places}}}",
            f"(~{a})",
            f"(-{a})",
            f"({a} ? {b} : {c})",
            f"{{{a}, {b}}}",
            f"{{3{{{a}}}}}",
        ]
    )


def random_design(count=120):
    """For each byte in, it gives one out that depends on every bit of the expression named."""
    random = Random(0)
    lines = [PINS, "assign busy = 0; assign working = 0;"]
    for width in reversed(WIDTHS):
        lines.append(f"reg [{width - 1}:0] x{width} = {width}'d{random.getrandbits(width)};")
        step = f"{{x{width}, ~x{width}}} >> 1) + 150'd{random.getrandbits(150)} + (x150 >> 41"
        lines.append(f"always @(posedge clk) x{width} <= ({step});")
    lines += [ODDITIES, "reg [159:0] y; always @(*) begin y <= 0; case (rx[7:0])"]
    expressions = ["chain", "old", *(expression_of(random, 3) for _ in range(count - 2))]
    for number, expression in enumerate(expressions):
        lines.append(
            f"8'd{number}: {{y[159:100], y[{random.choice([0, 30, 99])}:0]}} <= {expression};"
        )
    folded = " ^ ".join(f"y[{low + 7}:{low}]" for low in range(0, 160, 8))
    lines += ["endcase end", f"always @(posedge clk) tx <= {{rx[8], {folded}}};", "endmodule\n"]
    return "\n".join(lines), bytes(range(count)) * 40


def compiled(verilog, simulator):
    def write(folder):
        (folder / "top.v").write_text(verilog)

    return compile_design(fast_config("speck32-64"), verilog, write, simulator)


@needs_verilator
def test_random_expressions_have_the_values_that_verilator_gives():
    verilog, questions = random_design()
    answers = []
    for simulator in ("builtin", "verilator"):
        with LockstepPort(compiled(verilog, simulator)) as port:
            port.write(questions)
            answers.append(port.read(len(questions), 1))
    assert len(set(answers[0])) == 256
    assert {n for n, *both in zip(questions, *answers, strict=True) if len(set(both)) > 1} == set()


@pytest.mark.parametrize("other", [pytest.param("verilator", marks=needs_verilator), "cxxrtl"])
def test_the_soc_takes_the_same_cycles_under_another_simulator(other):
    setup, data = some_setup("speck48-96", "cbc", decrypt=True), some_data(1200)
    runs = []
    for simulator in ("builtin", other):
        with LockstepPort(board_of("speck48-96", simulator=simulator)) as port:
            runs.append((Driver(port).run(setup, data), port.now()))
    assert runs[0] == runs[1]
    assert runs[0][0] == reference.run(setup, data)


@pytest.mark.parametrize("cipher", {spec.family: name for name, spec in CATALOG.items()}.values())
def test_each_family_agrees_with_its_model(cipher):
    spec = CATALOG[cipher]
    setup, data = KNOWN_ANSWERS[cipher].setup(spec), some_data(96 * 22)
    with LockstepPort(build_simulator(fast_config(cipher), "builtin")) as port:
        self_test(driver := Driver(port))
        for each in (setup, replace(setup, decrypt=True)):
            assert driver.run(each, data) == reference.run(each, data)


@pytest.mark.parametrize(
    "body",
    [
        "always @(negedge clk) tx <= rx;",
        "always @(posedge clk) tx = rx;",
        "always @(posedge clk) tx <= rx / 9'd3;",
        "always @(posedge clk) tx <= rx; reg r; always @(posedge rst) r <= 1'd1;",
        "missing part();",
    ],
)
def test_other_verilog_is_refused(body):
    with pytest.raises(BuildError, match="to verilator or cxxrtl"):
        compiled(f"{PINS} {body} endmodule", "builtin")
