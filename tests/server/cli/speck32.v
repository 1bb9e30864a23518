// SPECK32/64 as a student might write it, for `speckbox check`.
module speck (
    input clk, input rst_n, input go, input [63:0] key, input [31:0] pt,
    output [31:0] ct, output reg busy
);
    reg [15:0] x, y, k, l0, l1, l2, i;
    wire [15:0] next_x = ({x[6:0], x[15:7]} + y) ^ k;
    wire [15:0] next_l = ({l0[6:0], l0[15:7]} + k) ^ i;
    assign ct = {x, y};
    always @(posedge clk)
        if (!rst_n) begin
            busy <= 0;
        end else if (go) begin
            {x, y} <= pt;
            {l2, l1, l0, k} <= key;
            i <= 0;
            busy <= 1;
        end else if (busy) begin
            x <= next_x;
            y <= {y[13:0], y[15:14]} ^ next_x;
            {l2, l1, l0, k} <= {next_l, l2, l1, {k[13:0], k[15:14]} ^ next_l};
            i <= i + 1;
            busy <= i != 21;
        end
endmodule
