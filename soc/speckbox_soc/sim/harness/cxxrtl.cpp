// The design as Yosys's CXXRTL back end compiles it.

#include "dut.h"
#include "top.cc"

static cxxrtl_design::p_top top;

const Item items[] = {{}};

void tick(Pins &pins) {
    top.p_rst.set(pins.rst);
    top.p_rx.set(pins.rx);
    top.p_clk.set(true);
    top.step();
    top.p_clk.set(false);
    top.step();
    pins.tx = top.p_tx.get<unsigned>();
    pins.busy = top.p_busy.get<unsigned>();
    pins.working = top.p_working.get<unsigned>();
}
