"""SPECK's parameter table (Beaulieu et al., ePrint 2013/404)."""

from dataclasses import dataclass, replace

from speckbox_model.specs import BYTE_ORDERS, PARALLEL, CipherSpec


@dataclass(frozen=True)
class SpeckSpec(CipherSpec):
    """One row of the table: `alpha` and `beta` are the round's rotations."""

    alpha: int
    beta: int
    byte_orders = BYTE_ORDERS


def _speck(block_bits: int, key_bits: int, rounds: int) -> SpeckSpec:
    alpha, beta = (7, 2) if block_bits == 32 else (8, 3)
    return SpeckSpec(
        id=f"speck{block_bits}-{key_bits}",
        name=f"SPECK{block_bits}/{key_bits}",
        family="speck",
        block_bits=block_bits,
        key_bits=key_bits,
        rounds=rounds,
        alpha=alpha,
        beta=beta,
        architectures={"parallel": replace(PARALLEL, max_stages=rounds)},
    )


SPECS: tuple[SpeckSpec, ...] = (
    _speck(32, 64, 22),
    _speck(48, 72, 22),
    _speck(48, 96, 23),
    _speck(64, 96, 26),
    _speck(64, 128, 27),
    _speck(96, 96, 28),
    _speck(96, 144, 29),
    _speck(128, 128, 32),
    _speck(128, 192, 33),
    _speck(128, 256, 34),
)
