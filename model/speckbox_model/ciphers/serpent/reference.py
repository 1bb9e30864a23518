"""Serpent, in its specification's bitslice form. The first word of a key or block is its lowest."""

from speckbox_model.ciphers.serpent import GOLDEN_RATIO, SBOXES
from speckbox_model.parts.words import rotate_left
from speckbox_model.specs import CipherSpec
from speckbox_model.trace import Step

_MASK = 0xFFFFFFFF
_INVERSES = tuple(bytes(map(box.index, range(16))) for box in SBOXES)
#: The linear transformation: a word and its rotation, or a word, two others to add, and a shift.
_LINEAR = (
    (0, 13), (2, 3), (1, 0, 2, 0), (3, 2, 0, 3), (1, 1), (3, 7),
    (0, 1, 3, 0), (2, 3, 1, 7), (0, 5), (2, 22),
)  # fmt: skip


def _split(block: int) -> list[int]:
    return [block >> 32 * n & _MASK for n in range(4)]


def _join(words: list[int]) -> int:
    return sum(word << 32 * n for n, word in enumerate(words))


def _substitute(block: int, box: bytes) -> int:
    """Bit j of each of the four words makes one nibble."""
    words, result = _split(block), [0] * 4
    for value, image in enumerate(box):
        places = _MASK
        for n, word in enumerate(words):
            places &= word if value >> n & 1 else ~word
        result = [word | places * (image >> n & 1) for n, word in enumerate(result)]
    return _join(result)


def _linear(block: int, way: int) -> int:
    x = _split(block)
    for target, *rest in _LINEAR[::way]:
        if len(rest) == 1:
            x[target] = rotate_left(x[target], way * rest[0], 32)
        else:
            x[target] ^= x[rest[0]] ^ x[rest[1]] << rest[2] & _MASK
    return _join(x)


class Cipher:
    """Serpent under one key."""

    words = ("x3", "x2", "x1", "x0")
    round_key_bits = 128

    def __init__(self, spec: CipherSpec, key: int) -> None:
        w = [*_split(key), 1, 0, 0, 0]
        for i in range(4 * spec.rounds + 4):
            w.append(rotate_left(w[-8] ^ w[-5] ^ w[-3] ^ w[-1] ^ GOLDEN_RATIO ^ i, 11, 32))
        *self._keys, self._final_key = (
            _substitute(_join(w[8 + 4 * i : 12 + 4 * i]), SBOXES[(3 - i) % 8])
            for i in range(spec.rounds + 1)
        )

    def trace(self, block: int, *, inverse: bool = False) -> list[Step]:
        """The last round has a second key in place of the linear transformation."""
        steps = []
        for i, key in list(enumerate(self._keys))[:: -1 if inverse else 1]:
            last = i == len(self._keys) - 1
            if inverse:
                block = block ^ self._final_key if last else _linear(block, -1)
                block = _substitute(block, _INVERSES[i % 8]) ^ key
            else:
                block = _substitute(block ^ key, SBOXES[i % 8])
                block = block ^ self._final_key if last else _linear(block, 1)
            steps.append(Step(block, key))
        return steps

    def encrypt(self, block: int) -> int:
        return self.trace(block)[-1].state

    def decrypt(self, block: int) -> int:
        return self.trace(block, inverse=True)[-1].state
