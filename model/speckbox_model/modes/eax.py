"""EAX, by Bellare, Rogaway and Wagner: CTR, and an OMAC each of nonce, header and ciphertext."""

from collections.abc import Iterator
from math import ceil

from speckbox_model.modes.ctr import Ctr
from speckbox_model.modes.mode import BlockFunction, Mode, Output, Parameters, xor

_SIZE = 16


class Eax(Mode):
    name = "eax"
    description = "Authenticated: a tag catches any change"
    code = 5
    cipher_input = "counter"
    iv = "any"
    tag_bytes = _SIZE
    block_sizes = (_SIZE,)

    def run(self, cipher: BlockFunction, given: Parameters, data: bytes) -> Output:
        counting = _counting(cipher, given)
        out = Ctr().run(cipher, counting, data).data
        body = _omac(cipher, 2, data if given.decrypt else out)
        return Output(out, xor(xor(counting.iv, _omac(cipher, 1, given.aad)), body))

    def cipher_inputs(
        self, cipher: BlockFunction, given: Parameters, data: bytes, output: bytes
    ) -> Iterator[bytes]:
        return Ctr().cipher_inputs(cipher, _counting(cipher, given), data, output)

    def cipher_calls(self, given: Parameters, length: int) -> int:
        """CTR, the subkey, then three OMACs that each start with a tweak block."""
        omacs = sum(1 + ceil(size / _SIZE) for size in (len(given.iv), len(given.aad), length))
        return super().cipher_calls(given, length) + 1 + omacs

    def iv_for(self, cipher: BlockFunction, inverse: BlockFunction, first: bytes) -> bytes:
        """A nonce of one block gives the counter E(nonce ^ c), and a zero nonce tells c."""
        return xor(inverse(first), inverse(_omac(cipher, 0, bytes(_SIZE))))


def _counting(cipher: BlockFunction, given: Parameters) -> Parameters:
    return Parameters(_SIZE, _omac(cipher, 0, given.iv))


def _double(block: bytes) -> bytes:
    value = int.from_bytes(block) << 1
    return (value ^ (1 << 128 | 0x87) if value >> 128 else value).to_bytes(_SIZE)


def _omac(cipher: BlockFunction, tweak: int, data: bytes) -> bytes:
    *body, final = Parameters(_SIZE, b"").blocks(tweak.to_bytes(_SIZE) + data)
    subkey = _double(cipher(bytes(_SIZE)))
    if len(final) < _SIZE:
        final, subkey = (final + b"\x80").ljust(_SIZE, b"\0"), _double(subkey)
    state = bytes(_SIZE)
    for block in (*body, xor(final, subkey)):
        state = cipher(xor(state, block))
    return state
