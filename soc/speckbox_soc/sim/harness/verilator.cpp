// The design as Verilator compiles it.

#include "dut.h"
#include "model.h"

const Item items[] = {{}};

void tick(Pins &pins) {
    static Vtop top;
    top.rst = pins.rst;
    top.rx = pins.rx;
    top.clk = 0;
    top.eval();
    top.clk = 1;
    top.eval();
    pins.tx = top.tx;
    pins.busy = top.busy;
    pins.working = top.working;
}
