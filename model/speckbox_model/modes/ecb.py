"""Electronic codebook (NIST SP 800-38A)."""

from collections.abc import Iterator

from speckbox_model.modes.mode import BlockFunction, Mode, Output, Parameters


class Ecb(Mode):
    name = "ecb"
    description = "Each block alone, so patterns show through"
    code = 4
    cipher_input = "block"
    iv = "none"
    whole_blocks = parallel = True
    caution = (
        "ECB turns equal blocks into equal blocks, so patterns show. Keep it for test vectors."
    )

    def run(self, cipher: BlockFunction, given: Parameters, data: bytes) -> Output:
        return Output(b"".join(map(cipher, given.blocks(data))))

    def next_iv(self, given: Parameters, data: bytes, output: bytes) -> bytes:
        return b""

    def cipher_inputs(
        self, cipher: BlockFunction, given: Parameters, data: bytes, output: bytes
    ) -> Iterator[bytes]:
        return given.blocks(data)
