"""Output feedback (NIST SP 800-38A)."""

from speckbox_model.modes.mode import BlockFunction, Mode, Output, Parameters, xor


class Ofb(Mode):
    name = "ofb"
    description = "Output feedback"
    code = 0
    cipher_input = "keystream"
    self_inverse = True

    def run(self, cipher: BlockFunction, given: Parameters, data: bytes) -> Output:
        keystream, result = given.iv, bytearray()
        for block in given.blocks(data):
            keystream = cipher(keystream)
            result += xor(block, keystream)
        return Output(bytes(result))

    def next_iv(self, given: Parameters, data: bytes, output: bytes) -> bytes:
        return xor(data[-given.block_bytes :], output[-given.block_bytes :])
