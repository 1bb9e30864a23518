"""Simon's and Simeck's broken cores."""

from collections.abc import Iterator
from typing import Any

from migen import If

from speckbox_gateware.export import CoreDesign
from speckbox_model.specs import CipherSpec
from speckbox_proofs.families.family import (
    RARE,
    Fault,
    keeps_round_key,
    skips_rare_block,
    zeroes_rare_block,
)


def faults(spec: CipherSpec) -> Iterator[Fault]:
    parallel, both_ways = CoreDesign(spec, None), CoreDesign(spec, None, decrypt=True)
    yield Fault("skips one block's round", "round", parallel, skips_rare_block)
    yield Fault("has ones for constants", "key-step", parallel, _has_ones_for_constants)
    yield Fault("zeroes one block", "inverse-round", both_ways, zeroes_rare_block)
    yield Fault("undoes with no constant", "inverse-key-step", both_ways, _undoes_with_no_constant)
    yield Fault("balks at half the keys", "timing", parallel, _balks_at_half_the_keys)
    yield Fault("keeps a round key", "reset", parallel, keeps_round_key)
    if "serial" in spec.architectures:
        serial = CoreDesign(spec, None, architecture="serial")
        yield Fault("flips a bit of one state", "round", serial, _flips_a_bit_for_rare_state)
        yield Fault("has ones for serial constants", "key-step", serial, _has_ones_for_constants)
        yield Fault("balks serially", "timing", serial, _balks_at_half_the_keys)


def _flips_a_bit_for_rare_state(core: Any) -> None:
    core.sync += If(core.state == RARE, core.state[-1].eq(~core.state[-1]))


def _has_ones_for_constants(core: Any) -> None:
    core.sequencer.comb += core.sequencer.z.eq(1)


def _undoes_with_no_constant(core: Any) -> None:
    core.comb += core.unstep.z.eq(0)


def _balks_at_half_the_keys(core: Any) -> None:
    core.sequencer.comb += If(core.schedule[-1], core.sink.ready.eq(0))
