"""Simeck's parameter table and constant sequences (Yang et al., CHES 2015)."""

from speckbox_model.ciphers.feistel import WITH_SERIAL, FeistelSpec


def _m_sequence(degree: int, tap: int) -> tuple[int, ...]:
    """One period of the sequence of X^degree + X^tap + 1, from a state of all ones."""
    bits = [1] * degree
    while len(bits) < 2**degree - 1:
        bits.append(bits[-degree] ^ bits[tap - degree])
    return tuple(bits)


Z = (_m_sequence(5, 2), _m_sequence(6, 1))


def _simeck(block_bits: int, key_bits: int, rounds: int, sequence: int) -> FeistelSpec:
    return FeistelSpec(
        id=f"simeck{block_bits}-{key_bits}",
        name=f"Simeck{block_bits}/{key_bits}",
        family="simeck",
        block_bits=block_bits,
        key_bits=key_bits,
        rounds=rounds,
        rotations=(0, 5, 1),
        sequence=Z[sequence],
        architectures=WITH_SERIAL,
    )


SPECS: tuple[FeistelSpec, ...] = (
    _simeck(32, 64, 32, 0),
    _simeck(48, 96, 36, 0),
    _simeck(64, 128, 44, 1),
)
