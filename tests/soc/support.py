"""What the SoC's tests share."""

import shutil
from functools import cache
from random import Random

import pytest

from speckbox_model.catalog import CATALOG
from speckbox_model.modes import ALL_MODES
from speckbox_model.setup import Setup, iv_size
from speckbox_soc.sim.build import build_simulator, simulated_config

needs_verilator = pytest.mark.skipif(not shutil.which("verilator"), reason="no Verilator on PATH")

#: De Meyer and Ross's own example.
SONNET = Setup(
    CATALOG["speck48-96"],
    bytes.fromhex("1a19181211100a0908020100"),
    bytes.fromhex("735e10b6445d"),
    byte_order="big",
)
SONNET_TEXT = b"Shall I compare"
SONNET_CIPHERTEXT = bytes.fromhex("8b85d9bf32f18a3a433a67d8c491de")


@cache
def board_of(*ciphers, simulator=None):
    return build_simulator(simulated_config(ciphers), simulator)


def some_setup(cipher="speck48-96", mode="ofb", seed=0, **fields):
    spec, random = CATALOG[cipher], Random(f"setup {seed}")
    mode = mode and ALL_MODES[str(mode)]
    iv = random.randbytes(iv_size(spec, mode))
    return Setup(spec, random.randbytes(spec.key_bytes), iv, mode, **fields)


def some_data(size, seed=0):
    return Random(seed).randbytes(size)
