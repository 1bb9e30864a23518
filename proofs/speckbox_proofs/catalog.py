"""Which proofs there are, and which ciphers and designs each one is about."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from speckbox_model.catalog import CATALOG
from speckbox_model.specs import CipherSpec
from speckbox_proofs.designs import FOLDED, FOLDED_DECRYPT, OFB, Design
from speckbox_proofs.engine.system import Property, System
from speckbox_proofs.faults import FAULTS, Fault
from speckbox_proofs.properties import aes, datapath, feistel, secrecy, sequencing, streams

#: Makes a property from a design, and the core in it.
Claim = Callable[[System, Any], Property]

_OF_ANY_CORE: Mapping[str, Claim] = {"timing": secrecy.timing, "reset": secrecy.reset}


def _datapath(layout: Any) -> dict[str, Claim]:
    return {
        "round": layout.round_function,
        "key-step": layout.key_step,
        "inverse-round": layout.inverse_round,
        "inverse-key-step": layout.inverse_key_step,
    }


_BY_FAMILY: Mapping[str, Mapping[str, Claim]] = {
    "speck": {
        **_datapath(datapath),
        "sequencing": sequencing.sequencing,
        "streams": streams.block_streams,
        "ofb": streams.ofb_streams,
    },
    "simon": _datapath(feistel),
    "simeck": _datapath(feistel),
    "aes": _datapath(aes),
}

PROOFS = (*_BY_FAMILY["speck"], *_OF_ANY_CORE)


def proofs_of(spec: CipherSpec) -> dict[str, Claim]:
    """The proofs that a cipher has, by name."""
    return {**_BY_FAMILY.get(spec.family, {}), **_OF_ANY_CORE}


def plan(spec: CipherSpec, stages: Sequence[int] | None = None) -> list[tuple[str, Design]]:
    """Each proof of a cipher, with each design that it is about."""
    designs = _designs(spec, stages)
    return [(name, one) for name in proofs_of(spec) for one in designs if _applies(name, one)]


def broken_cores(spec: CipherSpec) -> list[Fault]:
    """The faults that can be put into a cipher's designs."""
    return [
        fault
        for fault in FAULTS
        if spec.family in fault.families
        and fault.design.architecture in (None, *spec.architectures)
        and fault.design.stages <= spec.max_stages
    ]


def examples() -> list[str]:
    """A few ciphers that between them take every fault."""
    firsts = {spec.family: cipher for cipher, spec in reversed(list(CATALOG.items()))}
    families = dict.fromkeys(fault.families[0] for fault in FAULTS)
    return [firsts[family] for family in families if family in firsts]


def _designs(spec: CipherSpec, stages: Sequence[int] | None) -> list[Design]:
    if spec.family == "speck":
        return [FOLDED, FOLDED_DECRYPT, OFB, *pipelines(spec, stages)]
    bare = [
        Design(architecture=name, decrypt=decrypt)
        for name, architecture in spec.architectures.items()
        for decrypt in ((False, True) if architecture.inverse else (False,))
    ]
    if not spec.modes:
        return bare
    return [*bare, replace(bare[0], decrypt=spec.architecture().inverse, widened=True)]


def _applies(proof: str, design: Design) -> bool:
    if proof in _OF_ANY_CORE:
        return True
    if design.ofb or proof == "ofb":
        return design.ofb and proof == "ofb"
    if design.stages > 1:
        return proof == "streams"
    return not design.widened and (design.decrypt or not proof.startswith("inverse"))


def pipelines(spec: CipherSpec, stages: Sequence[int] | None = None) -> list[Design]:
    """A cipher's pipelines of these lengths: by default two short rings, and the longest."""
    lengths = dict.fromkeys((2, 5, spec.max_stages) if stages is None else stages)
    return [
        Design(decrypt=decrypt, stages=length)
        for length in lengths
        if 1 < length <= spec.max_stages
        for decrypt in (False, True)
    ]
