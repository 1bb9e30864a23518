"""AES, after FIPS 197. The first byte of a key or block is its integer's lowest."""

from functools import reduce

from speckbox_model.ciphers.aes import INVERSE_SBOX, ROUND_CONSTANTS, SBOX
from speckbox_model.modes import xor
from speckbox_model.specs import CipherSpec
from speckbox_model.trace import Step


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

    def __init__(self, spec: CipherSpec, key: int) -> None:
        size = spec.key_bytes
        schedule = key.to_bytes(size, "little")
        while len(schedule) < 16 * (spec.rounds + 1):
            word, (turn, place) = schedule[-4:], divmod(len(schedule), size)
            if place == 0:
                constant = bytes([ROUND_CONSTANTS[turn - 1], 0, 0, 0])
                word = xor((word[1:] + word[:1]).translate(SBOX), constant)
            elif (size, place) == (32, 16):
                word = word.translate(SBOX)
            schedule += xor(word, schedule[-size:][:4])
        self._keys = [schedule[at : at + 16] for at in range(0, len(schedule), 16)]

    def trace(self, block: int, *, inverse: bool = False) -> list[Step]:
        """The first round includes the key that is added before it."""
        first, *keys = self._keys[:: -1 if inverse else 1]
        state, steps = xor(block.to_bytes(16, "little"), first), []
        for number, key in enumerate(keys, 1):
            mixes = number < len(keys)
            if inverse:
                state = xor(_shift_rows(state, -1).translate(INVERSE_SBOX), key)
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
