"""Cipher feedback of whole blocks (NIST SP 800-38A)."""

from speckbox_model.modes.mode import BlockFunction, Mode, Output, Parameters, xor


class Cfb(Mode):
    name = "cfb"
    description = "Cipher feedback, in whole blocks"
    code = 2
    cipher_input = "ciphertext"

    def run(self, cipher: BlockFunction, given: Parameters, data: bytes) -> Output:
        result = bytearray()
        for segment in given.blocks(data, self.segment_bytes):
            result += (out := xor(segment, cipher(given.iv)))
            given = given._replace(iv=self.next_iv(given, segment, out))
        return Output(bytes(result))
