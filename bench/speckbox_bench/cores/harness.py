"""The harness in which a core's clock is measured."""

from speckbox_gateware.export.module import VerilogModule


def harness(module: VerilogModule) -> str:
    """The core inside a module `top` of three pins, with a register on every port.

    Every input, the reset included, is a stage of one shift register, so no key is a constant that
    synthesis could fold in. Every output is registered and then mixed into a second shift register,
    so none is unused. Paths through the core from port to port are timed like any other. The core
    stays a module of its own, so the cells that are counted are the very ones that are routed.
    """
    inputs = sum(port.bits for port in module.inputs)
    outputs = sum(port.bits for port in module.outputs)
    return f"""{module.text}
module top (input wire clk, input wire serial_in, output wire serial_out);
    reg  [{inputs - 1}:0] inputs;
    wire [{outputs - 1}:0] outputs;
    reg  [{outputs - 1}:0] captured, signature;

    always @(posedge clk) begin
        inputs    <= {{inputs, serial_in}};
        captured  <= outputs;
        signature <= (signature << 1) ^ captured;
    end
    assign serial_out = signature[{outputs - 1}];

    (* keep_hierarchy *) {module.instance("inputs", "outputs")}
endmodule
"""
