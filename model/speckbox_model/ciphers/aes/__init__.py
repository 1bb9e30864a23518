"""AES-128 (FIPS 197)."""

from speckbox_model.specs import PARALLEL, CipherSpec

SPEC = CipherSpec("aes128", "AES-128", "aes", 128, 128, 10, architectures={"parallel": PARALLEL})
SPECS = (SPEC,)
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
