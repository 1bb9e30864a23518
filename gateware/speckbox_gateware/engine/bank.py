"""Block cores of any sizes behind one byte-addressed register."""

from collections.abc import Sequence

from litex.gen import LiteXModule
from migen import Array, Case, If, Signal

from speckbox_gateware.interfaces import BlockCore
from speckbox_gateware.parts.words import split


class CoreBank(LiteXModule):
    """The block register, and the cores that it can be put through. Byte 0 is the lowest.

    Ports:
        select: the core in use; steady throughout a message.
        last_byte: the index of the last byte of that core's block.
        address, read_data: the addressed byte, one cycle later.
        write, write_data: replaces the addressed byte.
        load_key, inverse: hold until `done`; the register becomes the core's key.
        cipher: hold until `done`; the register becomes its own encryption, or decryption.
        again, entering: while `again`, `cipher` goes on: as each block leaves the core for the
            register, the register's old value is `entering` it.
    """

    def __init__(self, cores: Sequence[BlockCore]) -> None:
        self.block_bytes = max(core.spec.block_bytes for core in cores)
        size = max(self.block_bytes, *(core.spec.key_bytes for core in cores))
        self.select = Signal(max=max(len(cores), 2))
        self.last_byte = Signal(max=self.block_bytes)
        self.address = Signal(max=size)
        self.read_data = Signal(8)
        self.write = Signal()
        self.write_data = Signal(8)
        self.load_key = Signal()
        self.inverse = Signal()
        self.cipher = Signal()
        self.again = Signal()
        self.entering = Signal()
        self.done = Signal()

        # # #

        register = Signal(8 * size, name="block_register")
        result = Signal(8 * self.block_bytes)
        key_taken, block_taken, result_valid = Signal(), Signal(), Signal()
        inside = Signal()
        offering = self.cipher & (~inside | self.again)

        ports = {}
        for number, core in enumerate(cores):
            setattr(self, core.spec.id.replace("-", "_"), core)
            chosen = self.select == number
            self.comb += [
                core.key.valid.eq(self.load_key & chosen),
                core.key.data.eq(register),
                core.key.decrypt.eq(self.inverse),
                core.sink.valid.eq(offering & chosen),
                core.sink.data.eq(register),
                core.source.ready.eq(1),
            ]
            ports[number] = [
                self.last_byte.eq(core.spec.block_bytes - 1),
                key_taken.eq(core.key.ready),
                block_taken.eq(core.sink.ready),
                result_valid.eq(core.source.valid),
                result.eq(core.source.data),
            ]
        self.comb += [
            Case(self.select, ports).makedefault(),
            self.done.eq((self.load_key & key_taken) | (result_valid & ~self.again)),
            self.entering.eq(offering & block_taken),
        ]

        lanes = split(register, 8)
        readable = Array(lanes[: self.block_bytes])
        self.sync += [
            self.read_data.eq(readable[self.address[: len(self.last_byte)]]),
            If(
                self.write,
                Case(self.address, {i: b.eq(self.write_data) for i, b in enumerate(lanes)}),
            ),
            If(result_valid, register[: len(result)].eq(result), inside.eq(0)),
            If(self.entering, inside.eq(1)),
        ]
