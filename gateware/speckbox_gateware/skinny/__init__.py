"""SKINNY in gateware."""

from functools import partial

from speckbox_gateware.entry import Architecture, Entry
from speckbox_gateware.narrow import NarrowCore
from speckbox_gateware.skinny.parallel import ParallelSkinny
from speckbox_gateware.skinny.reversible import ReversibleSkinny
from speckbox_gateware.skinny.serial import SerialSkinny
from speckbox_model.constants.skinny import SPECS, cell_bits
from speckbox_model.specs import CipherSpec


def _parallel(spec: CipherSpec, *, decrypt: bool) -> NarrowCore:
    return ReversibleSkinny(spec) if decrypt else ParallelSkinny(spec)


def _entry(spec: CipherSpec) -> Entry:
    parallel = Architecture("a round a clock", partial(_parallel, spec), inverse=True)
    serial = Architecture(f"a cell of {cell_bits(spec)} bits a clock", partial(SerialSkinny, spec))
    return Entry(spec, {"parallel": parallel, "serial": serial})


ENTRIES = tuple(map(_entry, SPECS))
