"""A folded core's round and key step, for every value of the registers that feed them."""

from speckbox_gateware.interfaces import BlockCore
from speckbox_proofs.families.speck.specification import Speck
from speckbox_proofs.properties.logic import equal
from speckbox_proofs.prover.system import Property, System, Term, substitute


def round_function(system: System, core: BlockCore) -> Property:
    wanted = _stated(core).round(system["state"], system["schedule"], system["index"])
    return equal(system, "the round is the specification's", system["round_result"], wanted)


def key_step(system: System, core: BlockCore) -> Property:
    wanted = _stated(core).step(system["schedule"], system["index"])
    return equal(system, "the key step is the specification's", system["step_next"], wanted)


def inverse_round(system: System, _core: BlockCore) -> Property:
    [undone] = substitute([system["unround_result"]], [(system["state"], system["round_result"])])
    return equal(system, "the inverse round undoes the round", undone, system["state"])


def inverse_key_step(system: System, _core: BlockCore) -> Property:
    stored = mirrored(system, system["step_next"])
    stepped = [(system["schedule"], stored), (system["countdown"], system["index"])]
    [undone] = substitute([system["unstep_next"]], stepped)
    return equal(system, "the inverse key step undoes the key step", undone, system["schedule"])


def _stated(core: BlockCore) -> Speck:
    return Speck(core.spec.block_bits, core.spec.key_bits)


def mirrored(system: System, schedule: Term) -> Term:
    """A decrypting core may keep its schedule mirrored; this goes to that order, and back."""
    return substitute([system["unstep_schedule"]], [(system["schedule"], schedule)])[0]
