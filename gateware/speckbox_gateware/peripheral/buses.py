"""The ways for a CPU to reach a register file."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from litex.gen import LiteXModule
from migen import Cat, Constant, If, Mux, ResetInserter, Signal

from speckbox_gateware.export import CoreDesign
from speckbox_gateware.peripheral.register_file import RegisterFile
from speckbox_gateware.peripheral.registers import SIZE

BusName = Literal["wishbone", "axi4-lite", "cfu"]

_OFFSET_BITS = (SIZE - 1).bit_length()
#: The custom instruction's `funct3`.
FUNCTIONS = {"read": 0, "write": 1, "exchange": 2}


class Bus(LiteXModule):
    """A register file with its ports, which are `pins`, by name and in groups."""

    clock, reset, reset_active_low = "clk", "rst", False
    #: Ends the names of the module and of the driver's functions.
    suffix: ClassVar[str]
    #: For the header.
    rules: ClassVar[str]

    def __init__(self, design: CoreDesign) -> None:
        self.file = ResetInserter()(RegisterFile(design))
        self.comb += self.file.reset.eq(self.file.wipe)
        self.pins: list[dict[str, Signal]] = []

    def _group(self, prefix: str, **widths: int) -> list[Signal]:
        group = {prefix + name: Signal(bits, name=prefix + name) for name, bits in widths.items()}
        self.pins.append(group)
        return list(group.values())

    def _registers(self, **pins: Signal) -> list[Signal]:
        """One behind each of these outputs. Unlike a port, it has a value from power-on."""
        held = [Signal(len(pin), name=name) for name, pin in pins.items()]
        self.comb += [pin.eq(each) for pin, each in zip(pins.values(), held, strict=True)]
        return held

    def _add_irq(self) -> None:
        (irq,) = self._registers(raised=self._group("", irq=1)[0])
        self.sync += irq.eq(self.file.irq)


class Wishbone(Bus):
    suffix = "wb"
    rules = (
        "A Wishbone B4 classic slave. wb_adr counts words. Every access is acknowledged in the "
        "cycle after it begins. irq is a level, from a register."
    )

    def __init__(self, design: CoreDesign) -> None:
        super().__init__(design)
        cyc, stb, we, adr, sel, dat_w, dat_r, ack = self._group(
            "wb_", cyc=1, stb=1, we=1, adr=_OFFSET_BITS - 2, sel=4, dat_w=32, dat_r=32, ack=1
        )
        self._add_irq()

        # # #

        ack, dat_r = self._registers(acknowledging=ack, answer=dat_r)
        file, begins = self.file, Signal(name="access_begins")
        self.comb += [
            begins.eq(cyc & stb & ~ack),
            file.read.eq(begins & ~we),
            file.write.eq(begins & we),
            file.partial.eq(sel != 0xF),
            file.offset.eq(Cat(Constant(0, 2), adr)),
            file.value.eq(dat_w),
        ]
        self.sync += [ack.eq(begins), dat_r.eq(file.result)]


class Axi4Lite(Bus):
    clock, reset, reset_active_low = "aclk", "aresetn", True
    suffix = "axil"
    rules = (
        "An AXI4-Lite slave, with every output from a register. Writes and reads take turns, and a "
        "response that waits holds up only its own kind. It is always OKAY: see `error` in "
        "`status`. irq is a level."
    )

    def __init__(self, design: CoreDesign) -> None:
        super().__init__(design)
        awvalid, awready, awaddr = self._group("s_axi_aw", valid=1, ready=1, addr=_OFFSET_BITS)
        wvalid, wready, wdata, wstrb = self._group("s_axi_w", valid=1, ready=1, data=32, strb=4)
        bvalid, bready, bresp = self._group("s_axi_b", valid=1, ready=1, resp=2)
        arvalid, arready, araddr = self._group("s_axi_ar", valid=1, ready=1, addr=_OFFSET_BITS)
        rvalid, rready, rdata, rresp = self._group("s_axi_r", valid=1, ready=1, data=32, resp=2)
        self._add_irq()

        # # #

        awready, bvalid = self._registers(taking_write=awready, answering_write=bvalid)
        arready, rvalid = self._registers(taking_read=arready, answering_read=rvalid)
        (rdata,) = self._registers(answer=rdata)
        file, write_next = self.file, Signal(name="write_next")
        self.comb += [
            write_next.eq(awvalid & wvalid & ~awready & ~bvalid),
            wready.eq(awready),
            bresp.eq(0),
            rresp.eq(0),
            file.write.eq(awready),
            file.read.eq(arready),
            file.partial.eq(wstrb != 0xF),
            file.offset.eq(Mux(awready, awaddr, araddr)),
            file.value.eq(wdata),
        ]
        self.sync += [
            awready.eq(write_next),
            arready.eq(arvalid & ~arready & ~rvalid & ~write_next),
            bvalid.eq(awready | (bvalid & ~bready)),
            rvalid.eq(arready | (rvalid & ~rready)),
            If(arready, rdata.eq(file.result)),
        ]


class Cfu(Bus):
    reset = "reset"
    suffix = "cfu"
    rules = (
        "A custom function unit, as LiteX's add_cfu connects one to a VexRiscv: R-type "
        "instructions of the opcode custom-0. "
        "With funct3 0, rd is the register at the offset rs1. With 1, rs2 "
        "is written there. With 2, rd is a word of `output`, and rs2 takes its place in the next "
        "beat of `input`: that one waits for a result which is on its way, and no other waits."
    )

    def __init__(self, design: CoreDesign) -> None:
        super().__init__(design)
        valid, ready, self.function, self.rs1, self.rs2 = self._group(
            "cmd_",
            valid=1,
            ready=1,
            payload_function_id=10,
            payload_inputs_0=32,
            payload_inputs_1=32,
        )
        answering, answered, answer = self._group("rsp_", valid=1, ready=1, payload_outputs_0=32)
        #: What the instruction on offer would give.
        self.rd = Signal(32, name="rd")

        # # #

        answering, answer = self._registers(answering=answering, answer=answer)
        file, taken = self.file, Signal(name="instruction_taken")
        asks = {name: self.function == code for name, code in FUNCTIONS.items()}
        self.comb += [
            ready.eq((~answering | answered) & ~(asks["exchange"] & file.working)),
            taken.eq(valid & ready),
            *(getattr(file, name).eq(taken & asked) for name, asked in asks.items()),
            file.offset.eq(self.rs1[:_OFFSET_BITS]),
            file.value.eq(self.rs2),
            self.rd.eq(file.result),
        ]
        self.sync += [answering.eq(taken | (answering & ~answered)), If(taken, answer.eq(self.rd))]


BUSES: Mapping[str, type[Bus]] = {"wishbone": Wishbone, "axi4-lite": Axi4Lite, "cfu": Cfu}
