"""Trivium, a bit at a time, in the bit order of its eSTREAM test vectors."""

from collections.abc import Iterator
from itertools import islice

from speckbox_model.modes import Output, xor
from speckbox_model.setup import Setup


def _bits(key: bytes, iv: bytes) -> Iterator[int]:
    def load(value: bytes, length: int) -> list[int]:
        return [int(bit) for bit in f"{int.from_bytes(value, 'little'):080b}".ljust(length, "0")]

    # Numbered from 1, as in the specification.
    s = [0, *load(key, 93), *load(iv, 84), *[0] * 108, 1, 1, 1]
    while True:
        t1, t2, t3 = s[66] ^ s[93], s[162] ^ s[177], s[243] ^ s[288]
        yield t1 ^ t2 ^ t3
        t1 ^= s[91] & s[92] ^ s[171]
        t2 ^= s[175] & s[176] ^ s[264]
        t3 ^= s[286] & s[287] ^ s[69]
        s = [0, t3, *s[1:93], t1, *s[94:177], t2, *s[178:288]]


def run(setup: Setup, data: bytes) -> Output:
    bits = islice(_bits(setup.key, setup.iv), setup.cipher.rounds, None)
    return Output(xor(data, bytes(sum(next(bits) << n for n in range(8)) for _ in data)))
