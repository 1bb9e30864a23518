"""EAX, by Bellare, Rogaway and Wagner: CTR, and a CMAC each of nonce, header and ciphertext."""

from math import ceil

from speckbox_model.modes.cmac import Cmac, cmac
from speckbox_model.modes.counting import CountingMode
from speckbox_model.modes.mode import BlockFunction, Parameters, xor


class Eax(CountingMode):
    name = "eax"
    description = "Authenticated: a tag catches any change"
    code = 5
    block_sizes = Cmac.block_sizes

    def first_counter(self, cipher: BlockFunction, given: Parameters) -> bytes:
        return _tweaked(cipher, given, 0, given.iv)

    def tag(self, cipher: BlockFunction, given: Parameters, plain: bytes, sealed: bytes) -> bytes:
        parts = enumerate((given.iv, given.aad, sealed))
        nonce, header, body = (_tweaked(cipher, given, *part) for part in parts)
        return xor(xor(nonce, header), body)

    def cipher_calls(self, given: Parameters, length: int) -> int:
        """CTR, the subkey, then three CMACs that each start with a tweak block."""
        sizes = (len(given.iv), len(given.aad), length, length)
        return 4 + sum(ceil(size / given.block_bytes) for size in sizes)

    def iv_for(self, cipher: BlockFunction, inverse: BlockFunction, first: bytes) -> bytes:
        """A nonce of one block gives the counter E(nonce ^ c), and a zero nonce tells c."""
        zero = Parameters(len(first), bytes(len(first)))
        return xor(inverse(first), inverse(self.first_counter(cipher, zero)))


def _tweaked(cipher: BlockFunction, given: Parameters, tweak: int, data: bytes) -> bytes:
    return cmac(cipher, given, tweak.to_bytes(given.block_bytes) + data)
