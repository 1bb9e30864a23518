"""Runs that the rig times by itself. The UART only loads them and fetches what came of them."""

import struct
from itertools import chain

from speckbox_bench.link.interfaces.program import LEAD, TAIL, Program, Run, Transfer
from speckbox_bench.link.interfaces.uart import reply, request
from speckbox_bench.link.rig.registers import ENTRY, register_map
from speckbox_bench.link.rig.stopwatch import span
from speckbox_model.specs import CipherSpec
from speckbox_soc.driver import Transport


def _entry(transfer: Transfer) -> tuple[int, int]:
    """The two words that tell the master of one transfer, high word first."""
    fields = {
        "value": transfer.value,
        "address": transfer.address >> 2,
        "earlier": transfer.earlier or 0,
        "chained": transfer.earlier is not None,
        "write": transfer.kind == "write",
        "poll": transfer.kind == "poll",
    }
    entry = 0
    for name, bits in reversed(ENTRY):
        entry = entry << bits | fields[name]
    return divmod(entry, 1 << 32)


def _timed(port: Transport, transfers: list[Transfer], stopwatch: int) -> Run:
    transfers = [*transfers, Transfer("read", stopwatch)]
    port.write(request(transfers))
    *log, cycles = reply(port, transfers)
    return Run(struct.pack(f">{len(log)}I", *log), cycles)


def at_core(port: Transport, program: Program, spec: CipherSpec) -> Run:
    """Time the blocks as they leave the core."""
    at, blocks = register_map(spec), program.batch_bytes // spec.block_bytes
    timed = span(LEAD * blocks, (len(program.batches) - TAIL) * blocks)
    transfers = [Transfer("write", at["core_span"].address, timed), *chain(*program.batches)]
    return _timed(port, transfers, at["core_cycles"].address)


def on_bus(port: Transport, program: Program, spec: CipherSpec) -> Run:
    """Have the ideal master play the program, and time the words as they reach it."""
    at = register_map(spec)
    words = (word for transfer in chain(*program.batches) for word in _entry(transfer))
    timed = span(program.ends[LEAD - 1], program.ends[-1 - TAIL])
    transfers = [
        Transfer("write", at["bus_span"].address, timed),
        *(Transfer("write", at["program"].address, word) for word in words),
        Transfer("write", at["run"].address),
        # The master holds the bus until it ends, so these wait for it.
        *[Transfer("read", at["log"].address)] * program.ends[-1],
    ]
    return _timed(port, transfers, at["bus_cycles"].address)
