"""Simon's parameter table and constant sequences (Beaulieu et al., ePrint 2013/404, section 3)."""

from speckbox_model.ciphers.feistel import WITH_SERIAL, FeistelSpec
from speckbox_model.specs import PARALLEL

#: The block and key sizes that have a serial core too.
_SERIAL = ((32, 64), (48, 96), (64, 128), (128, 128))
_U = tuple(map(int, "1111101000100101011000011100110"))
_V = tuple(map(int, "1000111011111001001100001011010"))
_W = tuple(map(int, "1000010010110011111000110111010"))


def _alternated(sequence: tuple[int, ...]) -> tuple[int, ...]:
    """`sequence` XOR 0101..., which has twice its period."""
    return tuple(bit ^ at % 2 for at, bit in enumerate(sequence * 2))


Z = (_U, _V, _alternated(_U), _alternated(_V), _alternated(_W))


def _simon(block_bits: int, key_bits: int, rounds: int, sequence: int) -> FeistelSpec:
    return FeistelSpec(
        id=f"simon{block_bits}-{key_bits}",
        name=f"Simon{block_bits}/{key_bits}",
        family="simon",
        block_bits=block_bits,
        key_bits=key_bits,
        rounds=rounds,
        rotations=(1, 8, 2),
        sequence=Z[sequence],
        architectures=WITH_SERIAL if (block_bits, key_bits) in _SERIAL else {"parallel": PARALLEL},
    )


SPECS: tuple[FeistelSpec, ...] = (
    _simon(32, 64, 32, 0),
    _simon(48, 72, 36, 0),
    _simon(48, 96, 36, 1),
    _simon(64, 96, 42, 2),
    _simon(64, 128, 44, 3),
    _simon(96, 96, 52, 2),
    _simon(96, 144, 54, 3),
    _simon(128, 128, 68, 2),
    _simon(128, 192, 69, 3),
    _simon(128, 256, 72, 4),
)
