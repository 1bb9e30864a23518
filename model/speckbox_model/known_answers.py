"""The designers' published test vectors: for tests, and for a board's self-test."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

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


#: Each family's are vector lines, as `speckbox verify` reads them.
FILES = sorted(Path(__file__).parent.glob("ciphers/*/known_answers.jsonl"))
KNOWN_ANSWERS: Mapping[str, KnownAnswer] = {
    case["cipher"]: KnownAnswer(*(bytes.fromhex(case.get(f, "")) for f in KnownAnswer._fields))
    for file in FILES
    for case in map(json.loads, file.read_bytes().splitlines())
}
