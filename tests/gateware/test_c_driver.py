"""The exported C driver, compiled for this host, on the exported Verilog in Icarus."""

import ctypes
import shutil
import subprocess
from contextlib import contextmanager
from dataclasses import replace

import pytest

from speckbox.cli.export import sample_messages
from speckbox_gateware.export import CoreDesign
from speckbox_gateware.peripheral import PeripheralDesign, files
from speckbox_model import modes, reference
from speckbox_model.catalog import CATALOG
from speckbox_model.setup import Setup
from tests.gateware.designs import by_name, needs_icarus
from tests.gateware.simulators import icarus

pytestmark = [needs_icarus, pytest.mark.skipif(not shutil.which("cc"), reason="no cc on PATH")]

OK, BAD_LENGTH, BAD_TAG, WRONG_CORE, NO_KEY, BUSY, REFUSED, TIMEOUT = range(8)
ACCESS = ctypes.CFUNCTYPE(ctypes.c_uint32, ctypes.c_int, ctypes.c_uint32, ctypes.c_uint32)
PRELUDE = """
#include <stdint.h>
uint32_t (*bus)(int, uint32_t, uint32_t);
#define SPECKBOX_READ(address) bus(0, (uint32_t)(address), 0)
#define SPECKBOX_WRITE(address, word) bus(1, (uint32_t)(address), word)
#define SPECKBOX_CFU(funct3, rd, rs1, rs2) rd = bus(funct3, rs1, rs2)
#define SPECKBOX_CFU_ENABLE()
"""


def peripheral(cipher, mode, bus="wishbone", **choices):
    return PeripheralDesign(CoreDesign(CATALOG[cipher], mode, **choices), bus)


CCM = peripheral("speck128-128", modes.CCM, "cfu", decrypt=True, short_tag=6)
CBC = peripheral("speck48-96", modes.CBC, decrypt=True)
CMAC = peripheral("speck64-96", modes.CMAC)
CTR = peripheral("speck32-64", modes.CTR, counter_bytes=1)


class Driver:
    def __init__(self, design, library, simulator):
        self.design, self._library, self._simulator = design, library, simulator
        #: A test may put another in its place.
        self.access = self._instruction if design.bus == "cfu" else self._on_bus
        self._callback = ACCESS(lambda *asked: self.access(*asked))
        ctypes.c_void_p.in_dll(library, "bus").value = ctypes.cast(
            self._callback, ctypes.c_void_p
        ).value

    def _on_bus(self, write, offset, value):
        pins = {"cyc": 1, "stb": 1, "we": write, "sel": 15, "adr": offset // 4, "dat_w": value}
        pins = {f"wb_{name}": level for name, level in pins.items()}
        return [self._simulator.cycle(**pins) for _ in range(2)][-1]["wb_dat_r"]

    def _instruction(self, function, rs1, rs2):
        pins = {"function_id": function, "inputs_0": rs1, "inputs_1": rs2}
        pins = {f"cmd_payload_{name}": level for name, level in pins.items()}
        while not self._simulator.cycle(cmd_valid=1, rsp_ready=1, **pins)["cmd_ready"]:
            pass
        return self._simulator.cycle(rsp_ready=1)["rsp_payload_outputs_0"]

    def call(self, name, *arguments):
        given = [0] * (self.design.bus != "cfu") + list(arguments)
        typed = (ctypes.c_size_t(each) if isinstance(each, int) else each for each in given)
        return getattr(self._library, f"{self.design.name}_{name}")(*typed)

    def message(self, setup, data, tag=b"", skew=0):
        """In place, `skew` bytes off a word. Gives the outcome, the data and the tag."""
        core, kept = self.design.core, ctypes.create_string_buffer(tag, 16)
        memory = ctypes.create_string_buffer(bytes(skew) + data, len(data) + 32)
        text = ctypes.byref(memory, skew)
        iv = [setup.iv, len(setup.iv)] if setup.mode and setup.mode.iv == "any" else [setup.iv]
        if core.encrypts:
            name = "decrypt" if setup.decrypt else "encrypt"
            given = iv * bool(setup.takes_iv) + [setup.aad, len(setup.aad)] * core.authenticated
            given += [text, text, len(data)]
        else:
            name, given = "verify" if tag else "mac", [setup.aad, len(setup.aad)]
        outcome = self.call(name, *given, *[kept] * core.authenticated)
        assert not any(memory.raw[skew + len(data) :] + kept.raw[core.tag_bytes :])
        return outcome, memory.raw[skew : skew + len(data)], kept.raw[: core.tag_bytes]


@contextmanager
def driven(design, folder):
    header = files.driver(design)
    (folder / "alone.c").write_text(header)
    (folder / "driver.c").write_text(PRELUDE + header.replace("static inline ", ""))
    strict = ["cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Werror"]
    subprocess.run(
        [*strict, "-Wno-unused-function", "-fsyntax-only", "alone.c"], cwd=folder, check=True
    )
    subprocess.run([*strict, "-shared", "-fPIC", "driver.c", "-o", "d.so"], cwd=folder, check=True)
    with icarus(design.verilog()) as simulator:
        yield Driver(design, ctypes.CDLL(str(folder / "d.so")), simulator)


@pytest.mark.parametrize(
    "design",
    [
        CCM,
        CBC,
        CMAC,
        CTR,
        peripheral("speck32-64", modes.ECB, "cfu", decrypt=True, stages=3),
        peripheral("speck128-128", modes.GCM, byte_order="big"),
        peripheral("trivium", None, "cfu"),
        peripheral("salsa20", None, "cfu"),
        peripheral("phelix", None, decrypt=True),
    ],
    ids=by_name,
)
@pytest.mark.slow
def test_it_gives_the_models_bytes(design, tmp_path):
    messages = [each for each in sample_messages(design.core) if not each.setup.position]
    if design.core.encrypts:
        setup, long = messages[0].setup, bytes(range(240))
        messages += [("", setup, long, reference.run(setup, long))] * 2
    with driven(design, tmp_path) as driver:
        for number, (_, setup, data, output) in enumerate(messages):
            assert driver.call("set_key", setup.key, len(setup.key)) == OK
            tag = output.tag * setup.decrypt
            assert driver.message(setup, data, tag, skew=number % 2) == (OK, *output)


@pytest.mark.parametrize("design", [CCM, CMAC], ids=by_name)
def test_a_wrong_tag_leaves_no_plaintext(design, tmp_path):
    _, setup, data, (sealed, tag) = max(sample_messages(design.core), key=lambda m: len(m.data))
    setup = replace(setup, decrypt=design.core.encrypts)
    with driven(design, tmp_path) as driver:
        driver.call("set_key", setup.key, len(setup.key))
        forged = tag[:-1] + bytes([tag[-1] ^ 0x80])
        assert driver.message(setup, sealed, forged)[:2] == (BAD_TAG, bytes(len(data)))
        assert driver.message(setup, sealed, tag)[:2] == (OK, data)


def test_lengths_that_the_mode_cannot_take_are_refused(tmp_path_factory):
    out = ctypes.create_string_buffer(16)
    refused = {
        CBC: [("set_key", bytes(11), 11), ("encrypt", bytes(6), out, out, 7)],
        CTR: [("encrypt", bytes(4), out, out, 4 * 256 + 1)],
        CCM: [
            ("encrypt", out, n, out, 0, out, out, size, out) for n, size in ((6, 1), (13, 2**16))
        ],
    }
    for design, calls in refused.items():
        with driven(design, tmp_path_factory.mktemp("driver")) as driver:
            assert {driver.call(*call) for call in calls} == {BAD_LENGTH}


def test_each_fault_has_its_answer_and_no_wait_is_endless(tmp_path):
    setup, at = Setup(CTR.core.spec, bytes(8), bytes(4), modes.CTR), CTR.registers
    with driven(CTR, tmp_path) as driver:
        sound = driver.access

        def outcome(access=sound):
            driver.access = access
            given = driver.message(setup, b"hello")[0]
            driver.access = sound
            return given

        def losing(name):
            return lambda write, offset, value: (
                0 if offset == at[name].offset else sound(write, offset, value)
            )

        def doubling(write, offset, value):
            sound(write, offset, value)
            return sound(write, offset, value)

        assert outcome() == NO_KEY
        for access, wanted in ((losing("input"), TIMEOUT), (doubling, REFUSED)):
            assert driver.call("set_key", setup.key, 8) == OK
            assert (outcome(), outcome(access), outcome()) == (OK, wanted, NO_KEY)
        driver.call("set_key", setup.key, 8)
        assert outcome(losing("id")) == WRONG_CORE
        sound(1, at["command"].offset, 1)
        assert outcome() == BUSY
