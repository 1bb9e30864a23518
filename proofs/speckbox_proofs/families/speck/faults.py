"""SPECK's broken cores."""

from collections.abc import Iterator
from typing import Any

from migen import If

from speckbox_gateware.export import CoreDesign
from speckbox_model.modes import OFB
from speckbox_model.specs import CipherSpec
from speckbox_proofs.families.family import (
    RARE,
    Fault,
    keeps_round_key,
    skips_rare_block,
    zeroes_rare_block,
)


def faults(spec: CipherSpec) -> Iterator[Fault]:
    folded, both_ways = CoreDesign(spec, None), CoreDesign(spec, None, decrypt=True)
    ring, ofb = CoreDesign(spec, None, stages=3), CoreDesign(spec, OFB)
    yield Fault("skips one block's round", "round", folded, skips_rare_block)
    yield Fault("skips the last key step", "key-step", folded, _skips_last_step)
    yield Fault("zeroes one block", "inverse-round", both_ways, zeroes_rare_block)
    yield Fault("miscounts backwards", "inverse-key-step", both_ways, _miscounts_backwards)
    yield Fault("ends a round early", "sequencing", folded, _ends_a_round_early)
    yield Fault("derives a step too far", "sequencing", both_ways, _derives_a_step_too_far)
    yield Fault("drops a stalled block", "streams", folded, _drops_stalled_block)
    yield Fault("repeats a block", "streams", folded, _repeats_block)
    yield Fault("runs on while stalled", "streams", folded, _runs_on_while_stalled)
    yield Fault("takes a block while stalled", "streams", ring, _takes_block_while_stalled)
    yield Fault("skips keystream", "ofb", ofb, _skips_keystream)
    yield Fault("repeats keystream", "ofb", ofb, _repeats_keystream)
    yield Fault("hurries a zero block", "timing", folded, _hurries_zero_block)
    yield Fault("balks at one key", "timing", folded, _balks_at_rare_key)
    yield Fault("keeps the key", "reset", folded, _keeps_key)
    yield Fault("keeps a round key", "reset", both_ways, keeps_round_key)


def _skips_last_step(core: Any) -> None:
    core.step.comb += If(core.index == core.spec.rounds - 2, core.step.result.eq(core.schedule))


def _miscounts_backwards(core: Any) -> None:
    core.comb += core.unstep.index.eq(core.countdown + 1)


def _ends_a_round_early(core: Any) -> None:
    early = ~core.boundary & (core.index == core.spec.rounds - 3)
    core.sync += If(early, core.boundary.eq(1), core.done.eq(1))


def _derives_a_step_too_far(core: Any) -> None:
    core.sync += If(core.deriving & core.done, core.master.eq(core.step.result))


def _drops_stalled_block(core: Any) -> None:
    core.sync += If(core.done, core.done.eq(0))


def _repeats_block(core: Any) -> None:
    core.sync += If(core.done & ~core.sink.valid, core.done.eq(1))


def _runs_on_while_stalled(core: Any) -> None:
    core.sync += If(core.done & ~core.source.ready, core.state.eq(core.source.data))


def _takes_block_while_stalled(core: Any) -> None:
    core.comb += If(core.source.valid, core.sink.ready.eq(1))


def _skips_keystream(ofb: Any) -> None:
    ofb.comb += ofb.core.source.ready.eq(ofb.source.ready)


def _repeats_keystream(ofb: Any) -> None:
    ofb.comb += ofb.core.sink.data.eq(ofb.setup.iv)


def _hurries_zero_block(core: Any) -> None:
    core.sync += If(core.sink.ready & (core.sink.data == 0), core.index.eq(1))


def _balks_at_rare_key(core: Any) -> None:
    core.comb += If(core.master == RARE, core.key.ready.eq(0))


def _keeps_key(core: Any) -> None:
    core.master.reset_less = True
