"""CCM (NIST SP 800-38C, RFC 3610): a CBC-MAC of the plaintext, and CTR."""

from collections.abc import Sequence

from speckbox_model.modes.counting import CountingMode
from speckbox_model.modes.mode import BlockFunction, Parameters, xor


class Ccm(CountingMode):
    name = "ccm"
    description = "Authenticated, as in Bluetooth, Zigbee and Wi-Fi"
    code = 9
    block_sizes = (16,)
    nonce_sizes = range(7, 14)
    nonce_bytes = 12
    needs_lengths = True

    def tag_sizes(self, block_bytes: int) -> Sequence[int]:
        return range(4, 17, 2)

    def longest(self, given: Parameters) -> int:
        """The length shares a block with the nonce."""
        return (1 << 8 * _length_bytes(given)) - 1

    def sections(self, given: Parameters, length: int) -> list[bytes]:
        """Counter block 0, and all that is authenticated before the data."""
        return [_counter(given, 0), _header(given, length)]

    def first_counter(self, cipher: BlockFunction, given: Parameters) -> bytes:
        return _counter(given, 1)

    def tag(self, cipher: BlockFunction, given: Parameters, plain: bytes, sealed: bytes) -> bytes:
        state = bytes(16)
        for block in given.blocks(given.filled(_header(given, len(plain))) + given.filled(plain)):
            state = cipher(xor(state, block))
        return xor(state, cipher(_counter(given, 0)))

    def cipher_calls(self, given: Parameters, length: int) -> int:
        header = super().cipher_calls(given, len(_header(given, length)))
        return 1 + header + 2 * super().cipher_calls(given, length)

    def iv_for(self, cipher: BlockFunction, inverse: BlockFunction, first: bytes) -> None:
        return None


def _length_bytes(given: Parameters) -> int:
    return 15 - len(given.iv)


def _counter(given: Parameters, count: int, flags: int = 0) -> bytes:
    size = _length_bytes(given)
    return bytes([flags | size - 1]) + given.iv + count.to_bytes(size)


def _header(given: Parameters, length: int) -> bytes:
    """Block B0, then any associated data behind its length."""
    aad, size = given.aad, len(given.aad)
    first = _counter(given, length, bool(aad) << 6 | ((given.short_tag or 16) - 2) // 2 << 3)
    if not aad:
        return first
    return first + (size.to_bytes(2) if size < 0xFF00 else b"\xff\xfe" + size.to_bytes(4)) + aad
