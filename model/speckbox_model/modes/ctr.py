"""Counter mode (NIST SP 800-38A), in which the whole block counts, and wraps."""

from speckbox_model.modes.mode import BlockFunction, Mode, Output, Parameters, xor


class Ctr(Mode):
    name = "ctr"
    description = "Counter"
    code = 1
    cipher_input = "counter"
    self_inverse = parallel = has_counter = True

    def run(self, cipher: BlockFunction, given: Parameters, data: bytes) -> Output:
        blocks = enumerate(given.blocks(data))
        return Output(b"".join(xor(block, cipher(_count(given, at))) for at, block in blocks))

    def next_iv(self, given: Parameters, data: bytes, output: bytes) -> bytes:
        return _count(given, len(data) // given.block_bytes)


def _count(given: Parameters, blocks: int) -> bytes:
    count = int.from_bytes(given.iv, given.counter) + blocks
    return (count % (1 << 8 * given.block_bytes)).to_bytes(given.block_bytes, given.counter)
