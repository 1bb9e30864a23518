"""Which proofs there are, and which ciphers and designs each one is about."""

from collections.abc import Iterator, Mapping, Sequence

from speckbox_gateware.export import CoreDesign
from speckbox_model.catalog import CATALOG
from speckbox_model.modes import ECB, OFB
from speckbox_model.specs import CipherSpec
from speckbox_proofs.families import FAMILIES
from speckbox_proofs.families.family import Claim, Family, Fault
from speckbox_proofs.properties import secrecy

_OF_ANY_CORE: Mapping[str, Claim] = {"timing": secrecy.timing, "reset": secrecy.reset}

PROOFS = (*{name: None for family in FAMILIES.values() for name in family.claims}, *_OF_ANY_CORE)


def proofs_of(spec: CipherSpec) -> dict[str, Claim]:
    """The proofs that a cipher has, by name."""
    return {**FAMILIES.get(spec.family, Family()).claims, **_OF_ANY_CORE}


def broken_cores(spec: CipherSpec) -> list[Fault]:
    return list(FAMILIES.get(spec.family, Family()).faults(spec))


def examples() -> list[str]:
    """A few ciphers that between them take every fault."""
    firsts: dict[object, str] = {}
    for cipher, spec in CATALOG.items():
        if spec.family in FAMILIES:
            firsts.setdefault(FAMILIES[spec.family].faults, cipher)
    return list(firsts.values())


def planned(spec: CipherSpec, stages: Sequence[int] | None = None) -> list[tuple[str, CoreDesign]]:
    """Each proof of a cipher, with each design that it is about."""
    designs = list(_designs(spec, (2, 5, spec.max_stages) if stages is None else stages))
    return [(name, one) for name in proofs_of(spec) for one in designs if _applies(name, one)]


def label(design: CoreDesign) -> str:
    """Such as `pipeline5+decrypt`. Any mode widens a narrow core to whole-block ports."""
    shape, around = design.architecture_name, "+widened"
    if design.max_stages > 1:
        shape = "folded" if design.stages == 1 else f"pipeline{design.stages}"
        around = f"+{design.mode}"
    return shape + "+decrypt" * design.decrypt + around * bool(design.mode)


def _designs(spec: CipherSpec, stages: Sequence[int]) -> Iterator[CoreDesign]:
    """Every architecture with no mode, both ways if it can; the first in a mode; the pipelines."""
    for name, architecture in spec.architectures.items():
        yield (design := CoreDesign(spec, None, architecture=name))
        if architecture.inverse or design.authenticated:
            yield CoreDesign(spec, None, decrypt=True, architecture=name)
    if "ofb" in proofs_of(spec):
        yield CoreDesign(spec, OFB)
    elif spec.modes:
        yield CoreDesign(spec, ECB, decrypt=spec.architecture().inverse)
    for length in dict.fromkeys(stages):
        if 1 < length <= spec.max_stages:
            yield CoreDesign(spec, None, stages=length)
            yield CoreDesign(spec, None, stages=length, decrypt=True)


def _applies(proof: str, design: CoreDesign) -> bool:
    if proof in _OF_ANY_CORE:
        return True
    if design.mode or proof == "ofb":
        return proof == str(design.mode)
    if design.stages > 1:
        return proof == "streams"
    return design.decrypt or not proof.startswith("inverse")
