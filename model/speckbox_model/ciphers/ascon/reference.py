"""Ascon-AEAD128, after NIST SP 800-232. The state is 40 bytes, in five little-endian words."""

from speckbox_model.ciphers.ascon import INITIAL_WORD, OUTER_ROUNDS, ROTATIONS, SPEC
from speckbox_model.modes import Output, xor
from speckbox_model.parts.words import rotate_left, to_bytes, to_words
from speckbox_model.setup import Setup

_RATE = SPEC.block_bytes


def _permute(state: bytes, rounds: int) -> bytes:
    x = to_words(state, 8)
    for number in range(OUTER_ROUNDS - rounds, OUTER_ROUNDS):
        x[2] ^= 0xF0 - 0x0F * number
        x[0], x[2], x[4] = x[0] ^ x[4], x[2] ^ x[1], x[4] ^ x[3]
        x = [x[n] ^ ~x[(n + 1) % 5] & x[(n + 2) % 5] for n in range(5)]
        x = [x[0] ^ x[4], x[1] ^ x[0], ~x[2], x[3] ^ x[2], x[4]]
        x = [
            word ^ rotate_left(word, -a, 64) ^ rotate_left(word, -b, 64)
            for word, (a, b) in zip(x, ROTATIONS, strict=True)
        ]
    return to_bytes(x, 8)


def _add(state: bytes, data: bytes, at: int = 0) -> bytes:
    return xor(state, (bytes(at) + data).ljust(len(state), b"\0"))


def run(setup: Setup, data: bytes) -> Output:
    key = setup.key
    state = _permute(to_bytes([INITIAL_WORD], 8) + key + setup.iv, OUTER_ROUNDS)
    state = _add(state, key, 24)
    aad = setup.aad and setup.aad + b"\x01"
    for at in range(0, len(aad), _RATE):
        state = _permute(_add(state, aad[at : at + _RATE]), SPEC.rounds)
    state, out = _add(state, b"\x80", 39), b""
    for at in range(0, len(data) + 1, _RATE):
        given = data[at : at + _RATE]
        got = xor(given, state)
        out += got
        state = _add(state, got if setup.decrypt else given)
        whole = len(given) == _RATE
        state = _permute(state, SPEC.rounds) if whole else _add(state, b"\x01", len(given))
    return Output(out, xor(_permute(_add(state, key, 16), OUTER_ROUNDS)[24:], key))
