"""Deliberately broken cores. A proof that passed one of these would be worth nothing.

Each fault adds a statement to a sound design before it becomes Verilog; in Migen the last
assignment wins.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from migen import If

from speckbox_proofs.designs import FOLDED, FOLDED_DECRYPT, OFB, Design

#: A value that random tests would all but never try.
RARE = 0x5BEC_B0C5


@dataclass(frozen=True)
class Fault:
    name: str
    #: The proof that must catch it.
    proof: str
    design: Design
    sabotage: Callable[[Any], None]
    #: The families whose cores it can be put into.
    families: tuple[str, ...] = ("speck",)


def _skips_rare_block(core: Any) -> None:
    core.round.comb += If(core.round.block == RARE, core.round.result.eq(core.round.block))


def _skips_last_step(core: Any) -> None:
    core.step.comb += If(core.index == core.spec.rounds - 2, core.step.result.eq(core.schedule))


def _zeroes_rare_block(core: Any) -> None:
    core.unround.comb += If(core.unround.block == RARE, core.unround.result.eq(0))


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


def _keeps_round_key(core: Any) -> None:
    core.schedule.reset_less = True


def _flips_a_bit_for_rare_state(core: Any) -> None:
    core.sync += If(core.state == RARE, core.state[-1].eq(~core.state[-1]))


def _has_ones_for_constants(core: Any) -> None:
    core.sequencer.comb += core.sequencer.z.eq(1)


def _undoes_with_no_constant(core: Any) -> None:
    core.comb += core.unstep.z.eq(0)


def _mixes_in_the_last_round(core: Any) -> None:
    core.comb += core.round.last.eq(0)


def _never_unmixes(core: Any) -> None:
    core.comb += If(core.inverse, core.round.last.eq(1))


def _repeats_a_round_constant(core: Any) -> None:
    core.comb += If(core.index == core.spec.rounds - 1, core.step.index.eq(core.index - 1))


def _steps_forwards_only(core: Any) -> None:
    core.comb += core.step.inverse.eq(0)


def _balks_at_half_the_keys(core: Any) -> None:
    control = getattr(core, "sequencer", core)
    control.comb += If(core.schedule[-1], core.sink.ready.eq(0))


def _balks_at_odd_keys(core: Any) -> None:
    core.comb += If(core.setup.key[0], core.setup.ready.eq(0))


_FEISTEL, _AES = ("simon", "simeck"), ("aes",)
_PARALLEL, _SERIAL = Design(architecture="parallel"), Design(architecture="serial")
_DECRYPT = Design(architecture="parallel", decrypt=True)

FAULTS = (
    Fault("skips one block's round", "round", FOLDED, _skips_rare_block),
    Fault("skips the last key step", "key-step", FOLDED, _skips_last_step),
    Fault("zeroes one block", "inverse-round", FOLDED_DECRYPT, _zeroes_rare_block),
    Fault("miscounts backwards", "inverse-key-step", FOLDED_DECRYPT, _miscounts_backwards),
    Fault("ends a round early", "sequencing", FOLDED, _ends_a_round_early),
    Fault("derives a step too far", "sequencing", FOLDED_DECRYPT, _derives_a_step_too_far),
    Fault("drops a stalled block", "streams", FOLDED, _drops_stalled_block),
    Fault("repeats a block", "streams", FOLDED, _repeats_block),
    Fault("runs on while stalled", "streams", FOLDED, _runs_on_while_stalled),
    Fault("takes a block while stalled", "streams", Design(stages=3), _takes_block_while_stalled),
    Fault("skips keystream", "ofb", OFB, _skips_keystream),
    Fault("repeats keystream", "ofb", OFB, _repeats_keystream),
    Fault("hurries a zero block", "timing", FOLDED, _hurries_zero_block),
    Fault("balks at one key", "timing", FOLDED, _balks_at_rare_key),
    Fault("keeps the key", "reset", FOLDED, _keeps_key),
    Fault("keeps a round key", "reset", FOLDED_DECRYPT, _keeps_round_key),
    Fault("skips one block's round", "round", _PARALLEL, _skips_rare_block, _FEISTEL + _AES),
    Fault("flips a bit of one state", "round", _SERIAL, _flips_a_bit_for_rare_state, _FEISTEL),
    Fault("has ones for constants", "key-step", _PARALLEL, _has_ones_for_constants, _FEISTEL),
    Fault("has ones for serial constants", "key-step", _SERIAL, _has_ones_for_constants, _FEISTEL),
    Fault("zeroes one block", "inverse-round", _DECRYPT, _zeroes_rare_block, _FEISTEL),
    Fault(
        "undoes with no constant", "inverse-key-step", _DECRYPT, _undoes_with_no_constant, _FEISTEL
    ),
    Fault("mixes in the last round", "round", _PARALLEL, _mixes_in_the_last_round, _AES),
    Fault("repeats a round constant", "key-step", _PARALLEL, _repeats_a_round_constant, _AES),
    Fault("never unmixes", "inverse-round", _DECRYPT, _never_unmixes, _AES),
    Fault("steps forwards only", "inverse-key-step", _DECRYPT, _steps_forwards_only, _AES),
    Fault("balks at half the keys", "timing", _PARALLEL, _balks_at_half_the_keys, _FEISTEL + _AES),
    Fault("balks serially", "timing", _SERIAL, _balks_at_half_the_keys, _FEISTEL),
    Fault("keeps a round key", "reset", _PARALLEL, _keeps_round_key, _FEISTEL),
    Fault(
        "balks at odd keys",
        "timing",
        Design(architecture="64-bit"),
        _balks_at_odd_keys,
        ("trivium",),
    ),
)
