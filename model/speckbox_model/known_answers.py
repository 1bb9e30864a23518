"""The designers' published test vectors: for tests, and for a board's self-test."""

from collections.abc import Mapping
from importlib import import_module
from typing import NamedTuple

from speckbox_model.catalog import CATALOG
from speckbox_model.modes import ECB
from speckbox_model.setup import Setup
from speckbox_model.specs import ByteOrder, CipherSpec


class KnownAnswer(NamedTuple):
    """One block, in the `big` byte order where there is a choice; or one short message."""

    key: bytes
    plaintext: bytes
    ciphertext: bytes
    iv: bytes = b""
    aad: bytes = b""
    tag: bytes = b""

    def setup(self, spec: CipherSpec) -> Setup:
        """What turns `plaintext` into `ciphertext`."""
        order: ByteOrder = "big" if spec.byte_orders else "little"
        return Setup(spec, self.key, self.iv, ECB if spec.modes else None, order, aad=self.aad)


def _answer(spec: CipherSpec) -> KnownAnswer:
    published = import_module(f"speckbox_model.ciphers.{spec.family}.known_answers").ANSWERS
    return KnownAnswer(*map(bytes.fromhex, published[spec.id]))


KNOWN_ANSWERS: Mapping[str, KnownAnswer] = {spec.id: _answer(spec) for spec in CATALOG.values()}
