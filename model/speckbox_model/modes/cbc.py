"""Cipher block chaining (NIST SP 800-38A)."""

from collections.abc import Iterator

from speckbox_model.modes.mode import BlockFunction, Mode, Output, Parameters, xor


class Cbc(Mode):
    name = "cbc"
    description = "Cipher block chaining"
    code = 3
    cipher_input = "chained"
    whole_blocks = True

    def run(self, cipher: BlockFunction, given: Parameters, data: bytes) -> Output:
        if given.decrypt:
            return Output(xor(b"".join(map(cipher, given.blocks(data))), given.iv + data))
        previous, result = given.iv, bytearray()
        for block in given.blocks(data):
            result += (previous := cipher(xor(block, previous)))
        return Output(bytes(result))

    def cipher_inputs(
        self, cipher: BlockFunction, given: Parameters, data: bytes, output: bytes
    ) -> Iterator[bytes]:
        if given.decrypt:
            return given.blocks(data)
        return map(xor, given.blocks(data), given.blocks(given.iv + output))
