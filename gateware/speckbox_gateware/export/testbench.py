"""A self-checking Verilog test bench for an exported core."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple
from math import ceil

from speckbox_gateware.export.beats import port_beats
from speckbox_gateware.export.channels import Beat, Channel
from speckbox_gateware.export.design import CoreDesign
from speckbox_gateware.export.header import LICENCE, command, comment, paragraph
from speckbox_model.modes import Output
from speckbox_model.setup import Setup

#: A title, a set-up, the data, and what the core must give. No core may run the reference model,
#: so these come from the caller: see `speckbox_model.examples`.
Message = tuple[str, Setup, bytes, Output]

_FRAME = """\
module {name}_tb;

localparam LONG_PAUSE = {long_pause};  // long enough that results have to wait
localparam LONGEST    = {longest};  // the largest count in the core's header
localparam PATIENCE   = 10 * LONG_PAUSE + 4 * LONGEST;

reg     clock = 0;
reg     resetting = 1;
integer seed = 1;
integer quiet = 0;  // cycles since a beat last moved

always #5 clock = !clock;

// A random length of pause in the second run, and none in the first.
function integer pause(input second_run);
    integer roll;
    begin
        roll  = $random(seed) & 15;
        pause = !second_run || roll > 5 ? 0 : roll == 0 ? LONG_PAUSE : roll;
    end
endfunction

{channels}
{name} core (
{connections}
);

initial begin
{tables}
end

always @(posedge clock) begin
    quiet <= {moving} ? 0 : quiet + 1;
    if (quiet > PATIENCE) $fatal(1, "FAIL: the core hangs");
end

initial begin
    repeat (2) @(posedge clock);
    resetting <= 0;
    wait ({finished});
    repeat (LONG_PAUSE + LONGEST) @(posedge clock);  // in which no further beat may come
    $display("PASS: {name}, {count} messages without stalls and with");
    $finish;
end

endmodule
"""

_SENDER = """\
always @(posedge clock) if (!resetting && (!{valid} || {ready})) begin
    if ({valid}) begin
        {name}_moved = {name}_moved + 1;
        {name}_pause = pause({name}_moved >= {NAME}_BEATS);
    end
    if ({name}_pause == 0 && {name}_moved < 2 * {NAME}_BEATS{due}) begin
        {valid} <= 1;
        {payload} <= {name}_beats[{name}_moved % {NAME}_BEATS];
    end else begin
        {valid} <= 0;
        {payload} <= {{{words}{{$random(seed)}}}};
        if ({name}_pause > 0) {name}_pause = {name}_pause - 1;
    end
end
"""

_KEY_ORDER = """
// A key waits until the blocks before it have left, and a block until its key is taken.
integer first_block [0:KEY_BEATS-1];

function integer blocks_before(input integer key);
    blocks_before = first_block[key % KEY_BEATS] + key / KEY_BEATS * SINK_BEATS;
endfunction

function key_due(input integer key);
    key_due = source_moved == blocks_before(key);
endfunction

function sink_due(input integer block);
    sink_due = block < blocks_before(key_moved);
endfunction
"""

_CHECKER = """\
reg {name}_stalled = 0;

always @(posedge clock) if (!resetting) begin
    if ({valid} !== 0) begin
        if ({name}_moved == 2 * {NAME}_BEATS)
            $fatal(1, "FAIL: {name} gave a beat too many");
        if ({{{valid}, {fields}}} !== {{1'b1, {name}_beats[{name}_moved % {NAME}_BEATS]}}) begin
            $display("got       {formats}", {fields});
            {expected} = {name}_beats[{name}_moved % {NAME}_BEATS];
            $display("expected  {formats}", {expected_fields});
            $fatal(1, "FAIL: {name}_beats[%0d] is wrong", {name}_moved % {NAME}_BEATS);
        end
        if ({ready}) {name}_moved = {name}_moved + 1;
    end else if ({name}_stalled)
        $fatal(1, "FAIL: {name} withdrew a beat");
    {name}_stalled <= {valid} && !{ready};
    {name}_pause = {name}_pause > 0 ? {name}_pause - 1 : pause({name}_moved >= {NAME}_BEATS);
    {ready} <= {name}_pause == 0;
end
"""


def write_testbench(design: CoreDesign, messages: Sequence[Message]) -> str:
    """A module that sends `messages` through the core twice, and stops at the first fault."""
    module, style = design.verilog(), design.style
    widths = {port.name: port.bits for port in module.ports}
    tables: dict[Channel, list[Beat]] = {channel: [] for channel in design.channels}
    lines = []
    for title, setup, data, output in messages:
        lines += ["", f"    // {title}"]
        if design.keyed:
            keys, blocks, _ = map(len, tables.values())
            lines.append(f"    first_block[{keys}] = {blocks};")
        for channel, beats in port_beats(design, setup, data, output).items():
            table = tables[channel]
            for ports in beats:
                values = ", ".join(_literal(value, widths[port]) for port, value in ports.items())
                lines.append(f"    {channel.name}_beats[{len(table)}] = {{{values}}};")
                table.append(ports)

    reset, *ports_of_streams = widths
    pins = {
        module.clock: "clock",
        reset: "!resetting" if style.reset_active_low else "resetting",
        **{port: port for port in ports_of_streams},
    }
    return _opening(design) + _FRAME.format(
        name=design.name,
        count=len(messages),
        long_pause=_long_pause(design),
        longest=max(ceil(count or 0) for timing in design.timings for count in astuple(timing)),
        channels="\n".join(_channel(design, *item, widths) for item in tables.items())
        + (_KEY_ORDER if design.keyed else ""),
        connections=",\n".join(f"    .{port}({wire})" for port, wire in pins.items()),
        tables="\n".join(lines[1:]),
        moving="\n        || ".join(" && ".join(style.handshake(channel)) for channel in tables),
        finished="\n        && ".join(
            f"{channel.name}_moved == 2 * {channel.name.upper()}_BEATS" for channel in tables
        ),
    )


def _long_pause(design: CoreDesign) -> int:
    """Twice the time that a beat takes; in a pipeline, that a burst of them takes."""
    beats = len(design.narrow.key_chunks) if design.narrow else 1
    return max(16, ceil(2 * design.stages * design.timings[0].block / beats))


def _opening(design: CoreDesign) -> str:
    about = (
        "It sends each message twice: first with no stalls, then with random ones on every stream. "
        "It checks every beat, and that a stalled beat holds steady. It prints PASS, or stops at "
        "the first fault with a non-zero exit status. In the tables, a beat's ports stand in the "
        "order of their declarations, and a value's first byte is its rightmost."
    )
    lines = [
        f"{design.name}_tb: a self-checking test bench",
        "",
        LICENCE,
        "",
        "For the core from",
        f"  {command(design)}",
        "",
        "To run it in Icarus Verilog",
        "  iverilog -o bench CORE.v THIS_FILE.v && vvp bench",
        "",
        *paragraph(about),
    ]
    return comment(lines) + "\n"


def _channel(
    design: CoreDesign, channel: Channel, table: Sequence[Beat], widths: Mapping[str, int]
) -> str:
    """The declarations of one channel, and the process that sends or checks its beats."""
    name, ports = channel.name, list(table[0])
    valid, ready = design.style.handshake(channel)
    bits = sum(widths[port] for port in ports)
    expected = [f"expected_{port}" for port in ports]

    def declare(port: str, *, driven: bool, label: str = "") -> str:
        vector = f"[{widths[port] - 1}:0] " if widths[port] > 1 else ""
        return f"reg  {vector}{label or port} = 0;" if driven else f"wire {vector}{port};"

    lines = [
        f"// {design.style.prefix(name)}: {'checked' if channel.output else 'sent'}",
        declare(valid, driven=not channel.output),
        declare(ready, driven=channel.output),
        *(declare(port, driven=not channel.output) for port in ports),
        *(
            declare(port, driven=True, label=label)
            for port, label in zip(ports, expected, strict=True)
            if channel.output
        ),
        f"localparam {name.upper()}_BEATS = {len(table)};",
        f"reg  [{bits - 1}:0] {name}_beats [0:{name.upper()}_BEATS-1];",
        f"integer {name}_moved = 0, {name}_pause = 0;",
    ]
    process = (_CHECKER if channel.output else "\n" + _SENDER).format(
        name=name,
        NAME=name.upper(),
        valid=valid,
        ready=ready,
        due=f" && {name}_due({name}_moved)" if design.keyed else "",
        words=-(-bits // 32),
        fields=", ".join(ports),
        payload=f"{{{', '.join(ports)}}}",
        formats=" ".join(["%h"] * len(ports)),
        expected_fields=", ".join(expected),
        expected=f"{{{', '.join(expected)}}}",
    )
    return "\n".join([*lines, process])


def _literal(value: int, bits: int) -> str:
    return f"{bits}'h{value:0{-(-bits // 4)}x}"
