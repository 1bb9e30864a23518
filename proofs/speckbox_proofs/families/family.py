"""What the proofs know of one family of ciphers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from migen import If

from speckbox_gateware.export import CoreDesign
from speckbox_model.specs import CipherSpec
from speckbox_proofs.families.statement import Statement
from speckbox_proofs.prover.system import Property, System

#: Makes a property from a design's Verilog, and the core that it came from.
Claim = Callable[[System, Any], Property]

#: A value that random tests would all but never try.
RARE = 0x5BEC_B0C5


class Fault(NamedTuple):
    """A deliberately broken core. A proof that passed it would be worth nothing."""

    name: str
    #: The proof that must catch it.
    proof: str
    design: CoreDesign
    #: Adds a statement to the sound core before it becomes Verilog. The last assignment wins.
    sabotage: Callable[[Any], None]


@dataclass(frozen=True)
class Family:
    #: For a block size and a key size, in bits.
    statement: Callable[[int, int], Statement] | None = None
    #: By name, beside those of every core.
    claims: Mapping[str, Claim] = field(default_factory=dict)
    faults: Callable[[CipherSpec], Iterable[Fault]] = lambda _: ()


def datapath_claims(datapath: Any) -> dict[str, Claim]:
    return {
        "round": datapath.round_function,
        "key-step": datapath.key_step,
        "inverse-round": datapath.inverse_round,
        "inverse-key-step": datapath.inverse_key_step,
    }


def skips_rare_block(core: Any) -> None:
    core.round.comb += If(core.round.block == RARE, core.round.result.eq(core.round.block))


def zeroes_rare_block(core: Any) -> None:
    core.unround.comb += If(core.unround.block == RARE, core.unround.result.eq(0))


def keeps_round_key(core: Any) -> None:
    core.schedule.reset_less = True
