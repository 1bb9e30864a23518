"""The exported file: what it says, and that it runs alone."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import product

import pytest

from speckbox_gateware.export import CoreDesign, ExportError, export
from speckbox_gateware.export.bare import bare_beats
from speckbox_gateware.export.timing import Timing, count_cycles
from speckbox_model import modes, reference
from speckbox_model.catalog import CATALOG
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_model.setup import Setup, iv_size
from speckbox_model.specs import BYTE_ORDERS
from tests.gateware.designs import (
    ARCHITECTURES,
    AXI,
    BLOCK_CIPHERS,
    DESIGNS,
    Messages,
    by_name,
    needs_icarus,
)
from tests.gateware.messages import beats, send_message
from tests.gateware.simulators import icarus
from tests.gateware.streams import Streams

pytestmark = pytest.mark.slow

SPECK48 = CoreDesign(CATALOG["speck48-96"], byte_order="big")
CBC = CoreDesign(CATALOG["speck32-64"], modes.CBC, decrypt=True)
EAX = CoreDesign(CATALOG["speck128-128"], modes.EAX, decrypt=True)
GCM, CCM = (replace(EAX, mode=mode, decrypt=False) for mode in (modes.GCM, modes.CCM))
CMAC = CoreDesign(CATALOG["speck64-96"], modes.CMAC, short_tag=4)
CFB8 = CoreDesign(CATALOG["speck32-64"], modes.CFB8)
CTR = CoreDesign(CATALOG["speck32-64"], modes.CTR)
RING = CoreDesign(CATALOG["speck48-96"], modes.ECB, stages=2, decrypt=True)
WIDENED = CoreDesign(CATALOG["simeck32-64"], modes.CBC, decrypt=True)
BARE = CoreDesign(CATALOG["simon32-64"], None, decrypt=True)
SERIAL = CoreDesign(CATALOG["skinny64-64"], None, architecture="serial")
ASCON = CoreDesign(CATALOG["ascon-aead128"], None, decrypt=True)
PHELIX = CoreDesign(CATALOG["phelix"], None, decrypt=True)
SALSA = CoreDesign(CATALOG["salsa20"], None)
TRIVIUM = CoreDesign(CATALOG["trivium"], None, architecture="4-bit")


def told_timing(design, decrypt):
    """The header's counts, by the first two words after each."""
    rows = re.findall(r"^// +([\d.]+(?: +[\d.]+)?)  (\w+ \w+)", export(design), re.M)
    return {words: float(counts.split()[decrypt]) for counts, words in rows}


def in_each_direction(*designs):
    return [
        pytest.param(design, decrypt, id=f"{design.name}-{decrypt}")
        for design in designs
        for decrypt in sorted({False, design.directed})
    ]


def run_exported(design, key, iv, data, expected):
    """Check the exported text in Icarus, and return the cycles in which beats moved."""
    with icarus(replace(design.verilog(), text=export(design))) as simulator:
        streams = Streams(simulator)
        send_message(streams, Setup(design.spec, key, iv), data)
        wanted = beats(expected, design.spec.block_bytes)
        assert streams.receive(len(wanted)) == wanted
        return streams.moved


@needs_icarus
@pytest.mark.parametrize("cipher", BLOCK_CIPHERS)
def test_the_first_keystream_block_is_the_designers_answer(cipher):
    key, plaintext, ciphertext = KNOWN_ANSWERS[cipher][:3]
    spec = CATALOG[cipher]
    design = CoreDesign(spec, byte_order="big" if spec.byte_orders else "little")
    run_exported(design, key, plaintext, bytes(len(plaintext)), ciphertext)


@needs_icarus
def test_a_known_message_comes_out_when_the_header_says():
    key, iv = bytes.fromhex("1a19181211100a0908020100"), bytes.fromhex("735e10b6445d")
    expected = bytes.fromhex("8b85d9bf32f18a3a433a67d8c491de")
    moved = run_exported(SPECK48, key, iv, b"Shall I compare", expected)
    setup, latency, block = map(
        int, re.findall(r"^// +(\d+)  (?:for|from) ", export(SPECK48), re.M)
    )
    assert moved["setup"] == [setup - 1]
    assert moved["source"] == [setup - 1 + latency + n * block for n in range(3)]


@needs_icarus
@pytest.mark.parametrize(
    ("design", "decrypt"),
    in_each_direction(CBC, CFB8, EAX, GCM, CCM, RING, WIDENED, ASCON, PHELIX, SALSA, TRIVIUM),
)
def test_every_timing_in_the_header_is_what_icarus_shows(design, decrypt):
    told, mode = told_timing(design, decrypt), design.model_mode
    spec, size, burst = design.spec, design.beat_bytes, design.stages
    with icarus(replace(design.verilog(), text=export(design))) as simulator:
        for aad_blocks in (1, 3) if design.authenticated else (0,):
            iv, aad = bytes(iv_size(spec, mode)), bytes(aad_blocks * size)
            setup = Setup(spec, bytes(spec.key_bytes), iv, mode, aad=aad, decrypt=decrypt)
            run = Messages(design, simulator)
            run.send(setup, bytes(3 * burst * size))
            run.check()
            (taken,), left = run.streams.moved["setup"], run.streams.moved["source"]
            further = max(aad_blocks - 1, 0) * told.get("more for", 0)
            assert taken + 1 == told["for a"]
            assert left[0] - taken == told["from then"] + further
            assert left[2 * burst] - left[0] == 2 * burst * told["from each"]
            if aad_blocks:
                assert run.tag_cycles == [left[-1] + told["from the"]]


@needs_icarus
def test_the_header_tells_what_other_nonces_cost_in_gcm():
    told = told_timing(GCM, False)
    with icarus(GCM.verilog()) as simulator:
        for length, further in ((1, 0), (16, 0), (33, 2)):
            run = Messages(GCM, simulator)
            run.send(Setup(GCM.spec, bytes(16), bytes(length), modes.GCM, aad=bytes(16)), bytes(16))
            run.check()
            (taken,), (left,) = run.streams.moved["setup"], run.streams.moved["source"]
            assert (
                left - taken == told["from then"] + told["extra for"] + further * told["more for"]
            )


@needs_icarus
def test_a_macs_header_tells_its_timing():
    told = told_timing(CMAC, False)
    with icarus(CMAC.verilog()) as simulator:
        run = Messages(CMAC, simulator)
        run.send(Setup(CMAC.spec, bytes(12), mode=modes.CMAC, aad=bytes(32), short_tag=4), b"")
        run.check()
    (opened,), taken = run.streams.moved["setup"], run.streams.moved["message"]
    assert taken == [opened + told["from then"] + n * told["from each"] for n in range(4)]
    assert run.tag_cycles == [taken[-1] + told["from the"]]


@needs_icarus
@pytest.mark.parametrize(("design", "decrypt"), in_each_direction(BARE, SERIAL))
def test_a_bare_cores_header_tells_its_chunks_and_timing(design, decrypt):
    spec, core, told = design.spec, design.narrow, told_timing(design, decrypt)
    setup = Setup(spec, bytes(range(spec.key_bytes)), mode=modes.ECB, decrypt=decrypt)
    data = bytes(range(3 * spec.block_bytes))
    sent, wanted = bare_beats(core, setup, data, reference.run(setup, data)).values()
    with icarus(replace(design.verilog(), text=export(design))) as simulator:
        streams = Streams(simulator)
        streams.send("sink", [{f: beat[f] for f in design.channels[0].fields} for beat in sent])
        assert streams.receive(len(wanted)) == wanted
    firsts = streams.moved["source"][:: len(core.result_chunks)]
    assert firsts[0] - streams.moved["sink"][0] == told["from the"]
    assert firsts[2] - firsts[1] == told["from each"]

    prose = " ".join(export(design).replace("//", "").split())
    listed = []
    for run in re.search(r"in sink_block, beat by beat: (.*?)\.", prose)[1].split(", "):
        numbers = list(map(int, re.findall(r"\d+", run)))
        listed += [None] * numbers[0] if "none" in run else range(numbers[0], numbers[-1] + 1)
    assert listed == list(core.block_chunks)


@pytest.mark.skipif(not shutil.which("verilator"), reason="Verilator is not installed")
@pytest.mark.parametrize("design", DESIGNS + ARCHITECTURES, ids=by_name)
def test_verilator_has_no_warning(design, tmp_path):
    file = tmp_path / "core.v"
    file.write_text(design.verilog().text)
    lint = subprocess.run(["verilator", "--lint-only", file], capture_output=True, text=True)
    assert (lint.returncode, lint.stderr) == (0, "")


def test_no_two_designs_share_a_name():
    designs = [
        CoreDesign(SPECK48.spec, mode, order, stages, decrypt, counter, ports)
        for mode, decrypt, counter in (
            (modes.ECB, False, "big"),
            (modes.ECB, True, "big"),
            (modes.CTR, False, "big"),
            (modes.CTR, False, "little"),
        )
        for order, stages, ports in product(BYTE_ORDERS, (1, 2), ("stream", "axi4-stream"))
    ]
    designs += [
        replace(CTR, counter=counter, counter_bytes=size, counter_offset=offset)
        for counter, size, offset in product(("big", "little"), (1, 2), (0, 1, 2))
    ]
    designs += [CCM, replace(CCM, short_tag=4), replace(CCM, short_tag=8), *ARCHITECTURES]
    assert len({design.name for design in designs}) == len(designs)


def test_only_a_core_that_was_asked_to_decrypt_can():
    assert "setup_decrypt" in export(CBC)
    assert "decrypt" not in replace(CBC, decrypt=False).verilog().text
    assert export(replace(SPECK48, decrypt=True)) == export(SPECK48)
    assert export(replace(CMAC, decrypt=True)) == export(CMAC)


def test_a_default_that_is_spelled_out_gives_the_same_core():
    assert export(replace(CCM, short_tag=16)) == export(CCM)
    assert export(replace(CTR, counter_bytes=4, counter_offset=0)) == export(CTR)


def test_the_header_tells_a_decrypting_user_to_hold_the_plaintext():
    assert "Hold all of a" in export(EAX)
    assert "Hold all of a" in export(ASCON)
    assert "does not compare tags" in export(CMAC)


def test_the_header_carries_a_ciphers_caution():
    assert PHELIX.spec.caution in export(PHELIX)


def test_cycles_are_counted():
    assert count_cycles(SPECK48.build()) == Timing(setup=2, latency=23, block=23)


@pytest.mark.parametrize(
    "design",
    [
        SPECK48,
        EAX,
        CMAC,
        replace(CCM, decrypt=True, ports=AXI),
        replace(CBC, ports=AXI),
        SALSA,
        replace(PHELIX, ports=AXI),
        BARE,
    ],
    ids=by_name,
)
def test_the_header_lists_exactly_the_modules_ports(design):
    text = export(design)
    told = re.findall(r"^//   (in|out) +(\d+)  (\w+)", text, re.M)
    declared = re.findall(r"^ +(in|out)put +\w+ +(?:\[(\d+):0\] )?(\w+)", text, re.M)
    assert len(told) >= 10
    assert told == [(way, str(int(top or 0) + 1), name) for way, top, name in declared]
    ordered = bool(design.spec.byte_orders) and not design.bare
    assert (f"The order is {design.byte_order}." in text) == ordered
    assert f"\nmodule {design.name} (" in text
    assert max(map(len, text[text.index("// Ports") :].splitlines())) <= 100


@pytest.mark.parametrize("architecture", ["parallel", "table", "compact"])
def test_aes_is_short_and_in_named_parts(architecture):
    design = CoreDesign(CATALOG["aes128"], None, architecture=architecture)
    text = export(design)
    parts = re.findall(rf"^//.*\nmodule {design.name}_(\w+) ", text, re.M)
    assert {"sbox", "round", "key_schedule"} <= set(parts)
    assert text.count("\n") < 1000


def test_the_text_is_the_same_in_another_process():
    program = (
        "from speckbox_model.catalog import find\n"
        "from speckbox_gateware.export import CoreDesign, export\n"
        "print(export(CoreDesign(find('speck48-96'), byte_order='big')), end='')"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    other = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert other == export(SPECK48)


def test_a_mode_with_no_standalone_core_is_refused():
    with pytest.raises(ExportError, match=r"Choose from ofb, .* or a cipher of 128-bit blocks"):
        CoreDesign(CATALOG["speck64-96"], modes.GCM)


@pytest.mark.parametrize(
    ("design", "choices", "field", "fix"),
    [
        (BARE, {"architecture": "tiny"}, "architecture", "(a round a clock), serial (a bit a"),
        (BARE, {"architecture": "serial"}, "decrypt", "Choose the architecture parallel, or"),
        (WIDENED, {"architecture": "serial"}, "decrypt", "Choose the architecture parallel, or"),
        (WIDENED, {"stages": 2}, "stages", "no core of 2 stages. Leave it out."),
        (BARE, {"ports": AXI}, "ports", "Leave it out, or choose a mode."),
        (BARE, {"byte_order": "big"}, "byte_order", "Leave it out, or choose a mode."),
        (SALSA, {"mode": modes.CTR}, "mode", "is a stream cipher, and has no mode. Leave it out."),
        (SALSA, {"byte_order": "big"}, "byte_order", "Leave it out."),
        (SALSA, {"counter": "little"}, "counter", "Leave it out."),
        (GCM, {"counter_bytes": 4}, "counter_bytes", "Leave it out, or choose the mode ctr."),
        (BARE, {"counter_offset": 0}, "counter_offset", "Leave it out."),
        (CTR, {"counter_bytes": 0}, "counter_bytes", "Choose 1 to 4."),
        (CTR, {"counter_bytes": 3, "counter_offset": 2}, "counter_offset", "Choose 0 to 1."),
        (CTR, {"counter_offset": 1}, "counter_offset", "or choose fewer counter bytes."),
        (CCM, {"short_tag": 5}, "tag_bytes", "Choose from 4, 6, 8, 10, 12, 14, 16."),
        (CMAC, {"mode": modes.CTR}, "tag_bytes", "or choose the mode eax or cmac."),
        (SALSA, {"short_tag": 8}, "tag_bytes", "salsa20 gives no tag. Leave it out."),
    ],
)
def test_a_choice_that_makes_no_core_gets_its_fix(design, choices, field, fix):
    with pytest.raises(ExportError, match=re.escape(fix)) as caught:
        replace(design, **choices)
    assert caught.value.field == field
