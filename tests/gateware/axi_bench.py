"""Runs inside Icarus Verilog, under cocotb: cocotbext-axi drives an exported core.

Packets here are plain bytes, so that none of our code maps them onto ports. `test_axi.py` starts
it, and names the design in the environment.
"""

import json
import logging
import os
import struct
from random import Random

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles
from cocotbext.axi import AxiStreamBus, AxiStreamFrame, AxiStreamSink, AxiStreamSource

from speckbox_model.catalog import CATALOG
from speckbox_model.examples import examples
from speckbox_model.modes import ALL_MODES


def pauses(seed):
    """Runs of work and of rest, some longer than a block takes."""
    random = Random(seed)
    while True:
        yield from [False] * random.choice((1, 1, 2, 8, 40))
        yield from [True] * random.choice((1, 1, 2, 3, 80))


def packet(data):
    """An empty packet is one beat with no byte kept."""
    return AxiStreamFrame(data) if data else AxiStreamFrame(b"\xa5", tkeep=[0])


@cocotb.test(timeout_time=200_000, timeout_unit="step")
async def packets_agree_with_the_model(dut):
    choices = json.loads(os.environ["DESIGN"])
    spec = CATALOG[choices.pop("cipher")]
    mode = ALL_MODES.get(choices.pop("mode"))
    messages = examples(spec, mode, **choices)
    nonced, tagged = mode and mode.iv == "any", bool(messages[0].output.tag)
    encrypts = not mode or mode.encrypts
    logging.getLogger(f"cocotb.{dut._name}").setLevel(logging.WARNING)

    def attach(kind, prefix):
        end = kind(AxiStreamBus.from_prefix(dut, prefix), dut.aclk, dut.aresetn, False)
        end.set_pause_generator(pauses(prefix))
        return end

    dut.aresetn.value = 0
    Clock(dut.aclk, 2, unit="step").start()
    await ClockCycles(dut.aclk, 2)
    setups, data_in = attach(AxiStreamSource, "s_axis_setup"), attach(AxiStreamSource, "s_axis")
    if encrypts:
        data_out = attach(AxiStreamSink, "m_axis")
    if nonced:
        nonces = attach(AxiStreamSource, "s_axis_nonce")
    if tagged:
        aads = attach(AxiStreamSource, "s_axis_aad") if encrypts else data_in
        tags = attach(AxiStreamSink, "m_axis_tag")
    await ClockCycles(dut.aclk, 2)
    dut.aresetn.value = 1
    await ClockCycles(dut.aclk, 1)

    for _, setup, data, _ in messages:
        words = setup.key.ljust(spec.key_bytes, b"\xa5") + (b"" if nonced else setup.wire_iv)
        if mode and mode.needs_lengths:
            words += struct.pack("<II", len(setup.aad), len(data))
        flags = [setup.decrypt] if choices["decrypt"] else []
        flags.append(len(setup.key) < spec.key_bytes)
        setups.send_nowait(AxiStreamFrame(words, tuser=sum(f << n for n, f in enumerate(flags))))
        if encrypts:
            data_in.send_nowait(packet(data))
        if nonced:
            nonces.send_nowait(packet(setup.iv))
        if tagged:
            aads.send_nowait(packet(setup.aad))
    for title, _, _, output in messages:
        if encrypts:
            assert bytes((await data_out.recv()).tdata) == output.data, title
        if tagged:
            assert bytes((await tags.recv()).tdata) == output.tag, title
    await ClockCycles(dut.aclk, 200)
    assert (data_out if encrypts else tags).empty()
    assert data_in.idle()
