"""What EAX, GCM and CCM share."""

from abc import abstractmethod
from collections.abc import Iterator

from speckbox_model.modes.ctr import Ctr
from speckbox_model.modes.mode import BlockFunction, Mode, Output, Parameters


class CountingMode(Mode):
    """A mode that encrypts in CTR, from a counter block of its own making, and adds a tag."""

    cipher_input = "counter"
    iv = "any"
    authenticates = True

    @abstractmethod
    def first_counter(self, cipher: BlockFunction, given: Parameters) -> bytes:
        """The counter block of the first block of data."""

    @abstractmethod
    def tag(self, cipher: BlockFunction, given: Parameters, plain: bytes, sealed: bytes) -> bytes:
        """The whole tag of this plaintext and its ciphertext."""

    def run(self, cipher: BlockFunction, given: Parameters, data: bytes) -> Output:
        out = Ctr().run(cipher, self._counting(cipher, given), data).data
        return Output(
            out, self.tag(cipher, given, *((out, data) if given.decrypt else (data, out)))
        )

    def cipher_inputs(
        self, cipher: BlockFunction, given: Parameters, data: bytes, output: bytes
    ) -> Iterator[bytes]:
        return Ctr().cipher_inputs(cipher, self._counting(cipher, given), data, output)

    def _counting(self, cipher: BlockFunction, given: Parameters) -> Parameters:
        first = self.first_counter(cipher, given)
        return Parameters(given.block_bytes, first, counter_bytes=len(self.counted(given)))
