"""Counter mode (NIST SP 800-38A), in which some or all bytes of the block count, and wrap."""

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

    def longest(self, given: Parameters) -> int:
        """Any more would repeat a counter."""
        return given.block_bytes << 8 * len(given.counted)


def _count(given: Parameters, blocks: int) -> bytes:
    iv, start, stop = given.iv, given.counted.start, given.counted.stop
    count = (int.from_bytes(iv[start:stop], given.counter) + blocks) % (1 << 8 * (stop - start))
    return iv[:start] + count.to_bytes(stop - start, given.counter) + iv[stop:]
