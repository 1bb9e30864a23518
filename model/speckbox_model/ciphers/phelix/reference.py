"""Phelix, after its designers' paper, for messages under 2^31 words."""

from speckbox_model.ciphers.phelix import AAD_MARK, MIXING_BLOCKS, ROTATIONS, TAG_MARK
from speckbox_model.modes import Output, xor
from speckbox_model.parts.words import rotate_left, to_bytes, to_words
from speckbox_model.setup import Setup


def _half_block(state: list[int], first: int, second: int) -> list[int]:
    w = list(state)

    def turn(word: int, which: int) -> None:
        w[word] = rotate_left(w[word], ROTATIONS[word][which], 32)

    w[0] += w[3] ^ first
    turn(3, 0)
    w[1] += w[4]
    turn(4, 0)
    w[2] ^= w[0]
    turn(0, 0)
    w[3] ^= w[1]
    turn(1, 0)
    w[4] += w[2]
    turn(2, 0)
    w[0] ^= w[3] + second
    turn(3, 1)
    w[1] ^= w[4]
    turn(4, 1)
    w[2] += w[0]
    turn(0, 1)
    w[3] += w[1]
    turn(1, 1)
    w[4] ^= w[2]
    turn(2, 1)
    return [word & 0xFFFFFFFF for word in w]


def _working_key(key: bytes) -> list[int]:
    words = to_words(key.ljust(32, b"\0"), 4)
    for _ in range(MIXING_BLOCKS):
        mixed = _half_block(_half_block([*words[:4], len(key) + 64], 0, 0), 0, 0)
        words = [a ^ b for a, b in zip(words[4:], mixed, strict=False)] + words[:4]
    return words


class _State:
    def __init__(self, key: bytes, nonce: bytes) -> None:
        self._key, self._key_bytes = _working_key(key), len(key)
        n = to_words(nonce, 4)
        self._nonce = n + [k - word for k, word in enumerate(n)]
        self.z = [self._key[3 + k] ^ n[k] for k in range(4)] + [self._key[7]]
        self._old, self._count = [0] * 4, 0

    def block(self, given: bytes, *, decrypt: bool = False) -> bytes:
        """Take up to four bytes, and give them XORed with the keystream."""
        i, j = self._count, self._count % 8
        middle = _half_block(self.z, 0, self._key[j])
        got = xor(given, to_bytes([middle[4] + self._old[i % 4]], 4))
        plain = int.from_bytes(got if decrypt else given, "little")
        bump = 4 * self._key_bytes if i % 4 == 1 else 0
        self.z = _half_block(middle, plain, self._key[j - 4] + self._nonce[j] + bump + i)
        self._old[i % 4], self._count = self.z[4], i + 1
        return got

    def blocks(self, data: bytes, *, decrypt: bool = False) -> bytes:
        return b"".join(
            self.block(data[at : at + 4], decrypt=decrypt) for at in range(0, len(data), 4)
        )


def run(setup: Setup, data: bytes) -> Output:
    state = _State(setup.key, setup.iv)
    state.blocks(bytes(4 * MIXING_BLOCKS))
    state.z[1] ^= AAD_MARK
    state.blocks(setup.aad)
    state.z[1] ^= AAD_MARK
    out = state.blocks(data, decrypt=setup.decrypt)
    state.z[0] ^= TAG_MARK
    state.z[4] ^= len(setup.aad) & 0xFFFFFFFF
    state.z[2] ^= len(setup.aad) >> 32
    return Output(out, state.blocks(to_bytes([len(data) % 4] * (MIXING_BLOCKS + 4), 4))[-16:])
