"""A folded core's round and key step, for every value of the registers that feed them."""

from speckbox_gateware.interfaces import BlockCore
from speckbox_proofs.engine.system import Property, System, Term, substitute
from speckbox_proofs.properties.logic import equal
from speckbox_proofs.specifications import statement_of


def round_function(design: System, core: BlockCore) -> Property:
    wanted = statement_of(core.spec).round(design["state"], design["schedule"], design["index"])
    return equal(design, "the round is the specification's", design["round_result"], wanted)


def key_step(design: System, core: BlockCore) -> Property:
    wanted = statement_of(core.spec).step(design["schedule"], design["index"])
    return equal(design, "the key step is the specification's", design["step_next"], wanted)


def inverse_round(design: System, _core: BlockCore) -> Property:
    [undone] = substitute([design["unround_result"]], [(design["state"], design["round_result"])])
    return equal(design, "the inverse round undoes the round", undone, design["state"])


def inverse_key_step(design: System, _core: BlockCore) -> Property:
    stored = mirrored(design, design["step_next"])
    stepped = [(design["schedule"], stored), (design["countdown"], design["index"])]
    [undone] = substitute([design["unstep_next"]], stepped)
    return equal(design, "the inverse key step undoes the key step", undone, design["schedule"])


def mirrored(design: System, schedule: Term) -> Term:
    """A decrypting core may keep its schedule mirrored; this goes to that order, and back."""
    return substitute([design["unstep_schedule"]], [(design["schedule"], schedule)])[0]
