"""Cipher feedback of whole blocks (NIST SP 800-38A)."""

from speckbox_model.modes.mode import BlockFunction, Mode, Output, Parameters, xor


class Cfb(Mode):
    name = "cfb"
    description = "Cipher feedback, in whole blocks"
    code = 2
    cipher_input = "ciphertext"

    def run(self, cipher: BlockFunction, given: Parameters, data: bytes) -> Output:
        previous, result = given.iv, bytearray()
        for block in given.blocks(data):
            result += (out := xor(block, cipher(previous)))
            previous = block if given.decrypt else out
        return Output(bytes(result))
