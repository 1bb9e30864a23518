"""AES-128, after FIPS 197. The first byte of a key or block is its integer's lowest."""

from functools import reduce

from speckbox_model.ciphers.aes import ROUND_CONSTANTS, SBOX
from speckbox_model.modes import xor
from speckbox_model.specs import CipherSpec
from speckbox_model.trace import Step

_INVERSE_SBOX = bytes(map(SBOX.index, range(256)))


def _times(a: int, b: int) -> int:
    product = 0
    for bit in (3, 2, 1, 0):
        product = product << 1 ^ (0x11B if product & 0x80 else 0) ^ (a if b >> bit & 1 else 0)
    return product


_PRODUCTS = {b: bytes(_times(a, b) for a in range(256)) for b in (1, 2, 3, 9, 11, 13, 14)}


def _shift_rows(state: bytes, way: int) -> bytes:
    return bytes(state[(n + way * 4 * (n % 4)) % 16] for n in range(16))


def _mix_columns(state: bytes, row: tuple[int, ...]) -> bytes:
    turned = (bytes(state[n & 12 | n + by & 3] for n in range(16)) for by in range(4))
    return reduce(xor, (s.translate(_PRODUCTS[c]) for s, c in zip(turned, row, strict=True)))


class Cipher:
    """AES under one key."""

    words = ("state",)
    round_key_bits = 128

    def __init__(self, _spec: CipherSpec, key: int) -> None:
        schedule = key.to_bytes(16, "little")
        for constant in ROUND_CONSTANTS:
            word = xor(
                (schedule[-3:] + schedule[-4:-3]).translate(SBOX), bytes([constant, 0, 0, 0])
            )
            for _ in range(4):
                word = xor(word, schedule[-16:-12])
                schedule += word
        self._keys = [schedule[at : at + 16] for at in range(0, len(schedule), 16)]

    def trace(self, block: int, *, inverse: bool = False) -> list[Step]:
        """The first round includes the key that is added before it."""
        first, *keys = self._keys[:: -1 if inverse else 1]
        state, steps = xor(block.to_bytes(16, "little"), first), []
        for number, key in enumerate(keys, 1):
            mixes = number < len(keys)
            if inverse:
                state = xor(_shift_rows(state, -1).translate(_INVERSE_SBOX), key)
                state = _mix_columns(state, (14, 11, 13, 9)) if mixes else state
            else:
                state = _shift_rows(state.translate(SBOX), 1)
                state = xor(_mix_columns(state, (2, 3, 1, 1)) if mixes else state, key)
            steps.append(Step(int.from_bytes(state, "little"), int.from_bytes(key, "little")))
        return steps

    def encrypt(self, block: int) -> int:
        return self.trace(block)[-1].state

    def decrypt(self, block: int) -> int:
        return self.trace(block, inverse=True)[-1].state
