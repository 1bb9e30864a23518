"""GCM (NIST SP 800-38D): CTR in 32 bits, and GHASH of the ciphertext."""

from collections.abc import Sequence

from speckbox_model.modes.counting import CountingMode
from speckbox_model.modes.mode import BlockFunction, Parameters, xor


class Gcm(CountingMode):
    name = "gcm"
    description = "Authenticated, as in TLS and IPsec"
    code = 8
    block_sizes = (16,)
    nonce_sizes = range(1, 2**32)
    nonce_bytes = 12

    def tag_sizes(self, block_bytes: int) -> Sequence[int]:
        return (4, 8, *range(12, 17))

    def counted(self, given: Parameters) -> range:
        return range(12, 16)

    def sections(self, given: Parameters, length: int) -> list[bytes]:
        """The block of lengths, and the two parts of the nonce; then the associated data."""
        return [_lengths(len(given.aad), length) + b"".join(_nonce(given)), given.aad]

    def first_counter(self, cipher: BlockFunction, given: Parameters) -> bytes:
        start = _start(cipher, given)
        return start[:12] + ((int.from_bytes(start[12:]) + 1) % 2**32).to_bytes(4)

    def tag(self, cipher: BlockFunction, given: Parameters, plain: bytes, sealed: bytes) -> bytes:
        hashed = given.filled(given.aad) + given.filled(sealed)
        hashed += _lengths(len(given.aad), len(sealed))
        return xor(_ghash(cipher, given, hashed), cipher(_start(cipher, given)))

    def cipher_calls(self, given: Parameters, length: int) -> int:
        """CTR, the hash key and the tag's mask."""
        return super().cipher_calls(given, length) + 2

    def iv_for(self, cipher: BlockFunction, inverse: BlockFunction, first: bytes) -> bytes:
        """A nonce of one block gives J0 = (nonce * H + lengths) * H, and 1 / H is H^(2^128 - 2)."""
        power, reciprocal = int.from_bytes(cipher(bytes(16))), 1 << 127
        for _ in range(127):
            power = _times(power, power)
            reciprocal = _times(reciprocal, power)
        start = first[:12] + ((int.from_bytes(first[12:]) - 1) % 2**32).to_bytes(4)
        hashed = _times(int.from_bytes(start), reciprocal) ^ int.from_bytes(_lengths(0, 16))
        return _times(hashed, reciprocal).to_bytes(16)


def _lengths(first: int, second: int) -> bytes:
    return (8 * first).to_bytes(8) + (8 * second).to_bytes(8)


def _nonce(given: Parameters) -> tuple[bytes, bytes]:
    """J0 is the first, XOR the GHASH of the second. Only a nonce of 12 bytes is not hashed."""
    if len(given.iv) == 12:
        return given.iv + (1).to_bytes(4), b""
    return bytes(16), given.filled(given.iv) + _lengths(0, len(given.iv))


def _start(cipher: BlockFunction, given: Parameters) -> bytes:
    plain, hashed = _nonce(given)
    return xor(plain, _ghash(cipher, given, hashed))


def _ghash(cipher: BlockFunction, given: Parameters, data: bytes) -> bytes:
    key, state = int.from_bytes(cipher(bytes(16))), 0
    for block in given.blocks(data):
        state = _times(state ^ int.from_bytes(block), key)
    return state.to_bytes(16)


def _times(factor: int, other: int) -> int:
    """A block's first bit is the coefficient of 1, so times x is a shift to the right."""
    product = 0
    for bit in range(128):
        product = product >> 1 ^ (product & 1) * (0xE1 << 120) ^ (factor >> bit & 1) * other
    return product
