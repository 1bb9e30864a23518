"""CMAC (NIST SP 800-38B), which authenticates and does not encrypt."""

from speckbox_model.modes.mode import BlockFunction, Mode, Output, Parameters, xor

#: By the bytes in a block: x to the power of its bits, in the field of the subkeys.
POLYNOMIALS = {8: 0x1B, 16: 0x87}


class Cmac(Mode):
    name = "cmac"
    description = "A tag alone, with no encryption"
    code = 10
    cipher_input = "chained"
    iv = "none"
    authenticates = True
    encrypts = False
    block_sizes = tuple(POLYNOMIALS)

    def run(self, cipher: BlockFunction, given: Parameters, data: bytes) -> Output:
        return Output(b"", cmac(cipher, given, given.aad))

    def longest(self, given: Parameters) -> int:
        return 0


def cmac(cipher: BlockFunction, given: Parameters, message: bytes) -> bytes:
    size = given.block_bytes
    *body, final = list(given.blocks(message)) or [b""]
    subkey = _double(cipher(bytes(size)))
    if len(final) < size:
        final, subkey = given.filled(final + b"\x80"), _double(subkey)
    state = bytes(size)
    for block in (*body, xor(final, subkey)):
        state = cipher(xor(state, block))
    return state


def _double(block: bytes) -> bytes:
    carry, value = divmod(int.from_bytes(block) << 1, 1 << 8 * len(block))
    return (value ^ carry * POLYNOMIALS[len(block)]).to_bytes(len(block))
