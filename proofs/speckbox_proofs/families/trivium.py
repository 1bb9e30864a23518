"""Trivium's broken core, which stands for those of all stream ciphers."""

from collections.abc import Iterator
from typing import Any

from migen import If

from speckbox_gateware.export import CoreDesign
from speckbox_model.specs import CipherSpec
from speckbox_proofs.families.family import (
    Family,
    Fault,
)


def _faults(spec: CipherSpec) -> Iterator[Fault]:
    design = CoreDesign(spec, None, architecture="64-bit")
    yield Fault("balks at odd keys", "timing", design, _balks_at_odd_keys)


def _balks_at_odd_keys(core: Any) -> None:
    core.comb += If(core.setup.key[0], core.setup.ready.eq(0))


TRIVIUM = Family(faults=_faults)
