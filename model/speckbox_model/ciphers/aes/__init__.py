"""AES-128, AES-192 and AES-256 (FIPS 197)."""

from speckbox_model.specs import PARALLEL, Architecture, CipherSpec

_ARCHITECTURES = {
    "parallel": PARALLEL,
    "compact": Architecture(
        "a column a clock, through four S-boxes in block RAM", inverse=True, on_boards=True
    ),
    "table": Architecture("a round a clock, with S-box tables for 6-input LUTs", inverse=True),
}
SPECS = tuple(
    CipherSpec(f"aes{bits}", f"AES-{bits}", "aes", 128, bits, rounds, architectures=_ARCHITECTURES)
    for bits, rounds in ((128, 10), (192, 12), (256, 14))
)
ROUND_CONSTANTS = bytes.fromhex("01020408102040801b36")


def _sbox() -> bytes:
    """The inverse in GF(2^8), by way of the powers of 3, then the affine map."""
    powers = [1]
    for _ in range(254):
        powers.append(powers[-1] ^ powers[-1] << 1 ^ (0x11B if powers[-1] & 0x80 else 0))
    inverses = {0: 0} | {value: powers[-exponent] for exponent, value in enumerate(powers)}
    spread = (b ^ b << 1 ^ b << 2 ^ b << 3 ^ b << 4 for _, b in sorted(inverses.items()))
    return bytes((b ^ b >> 8 ^ 0x63) & 0xFF for b in spread)


SBOX = _sbox()
INVERSE_SBOX = bytes(map(SBOX.index, range(256)))
