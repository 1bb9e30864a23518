"""SKINNY's sizes and tables (Beierle et al., CRYPTO 2016). Cells are numbered row by row."""

from speckbox_model.specs import PARALLEL, Architecture, CipherSpec

CELLS = 16
SBOX_4 = (0xC, 0x6, 0x9, 0x0, 0x1, 0xA, 0x2, 0xB, 0x3, 0x8, 0x5, 0xD, 0x4, 0xE, 0x7, 0xF)
#: After each layer of the 8-bit S-box, bit i takes the value of the bit named here.
SBOX_8_WIRING = (*[(5, 3, 0, 4, 6, 7, 1, 2)] * 3, (0, 2, 1, 3, 4, 5, 6, 7))
#: By the width of a cell.
SBOX_OF_ZERO = {4: SBOX_4[0], 8: 0x65}
#: In these two, cell i takes the value of the cell named here.
SHIFT_ROWS = (0, 1, 2, 3, 7, 4, 5, 6, 10, 11, 8, 9, 13, 14, 15, 12)
TWEAKEY_PERMUTATION = (9, 15, 8, 13, 10, 14, 12, 11, 0, 1, 2, 3, 4, 5, 6, 7)
#: Added to cell 8 in every round.
FIXED_CONSTANT = 0x2
#: A round's low four bits go to cell 0, and its high two to cell 4.
ROUND_CONSTANTS = tuple(
    bytes.fromhex(
        "01 03 07 0f 1f 3e 3d 3b 37 2f 1e 3c 39 33 27 0e 1d 3a 35 2b"
        "16 2c 18 30 21 02 05 0b 17 2e 1c 38 31 23 06 0d 1b 36 2d 1a"
    )
)


def cell_bits(spec: CipherSpec) -> int:
    return spec.block_bits // CELLS


def cell_place(spec: CipherSpec, cell: int) -> int:
    """Where a cell lies in a block or key, in cells from the lowest bit: high nibbles go first."""
    return cell ^ 1 if cell_bits(spec) == 4 else cell


def _skinny(block_bits: int, key_bits: int, rounds: int) -> CipherSpec:
    serial = Architecture(f"a cell of {block_bits // CELLS} bits a clock")
    return CipherSpec(
        id=f"skinny{block_bits}-{key_bits}",
        name=f"SKINNY-{block_bits}-{key_bits}",
        family="skinny",
        block_bits=block_bits,
        key_bits=key_bits,
        rounds=rounds,
        architectures={"parallel": PARALLEL, "serial": serial},
    )


SPECS: tuple[CipherSpec, ...] = (_skinny(64, 64, 32), _skinny(64, 128, 36), _skinny(128, 128, 40))
