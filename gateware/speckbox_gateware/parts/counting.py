"""What the block-wide cores of EAX, GCM and CCM share."""

from typing import Any

from litex.soc.interconnect import stream
from migen import If, Mux, Replicate, Signal

from speckbox_gateware.interfaces import AuthenticatedCore, BlockCore
from speckbox_gateware.parts.frame import Frame, UsedBytes

#: For the header of an exported core.
PARTS_USAGE = (
    "After its set-up, each message takes its nonce, then its associated data, then its data. "
    "An empty one is one last beat of no bytes. The next set-up is taken once the tag has been."
    " Never use a nonce twice under one key."
)


class CountingCore(AuthenticatedCore):
    """Takes nonce, associated data and data in turn, and gives the data XOR a keystream.

    It obeys `setup.decrypt` only if built with `decrypt`; neither way takes the inverse cipher.
    A beat passes from `sink` to `source` combinationally. `source.data` is zero past `count` and
    without `valid`.

    A mode drives `core.sink.data`, the inputs of `frame`, and:
        crypting: the block in the core is the keystream, which stays until its beat is `taken`.
        taking: `beat` may be taken; in the data, only while `crypting`. Hold it until `taken`.
        part_ends: a pulse that passes the turn on, from `in_nonce` to `in_aad` to `in_data`, and
            back for the next message.
    """

    def __init__(self, core: BlockCore, *, decrypt: bool, lengths: bool = False) -> None:
        super().__init__(core.spec, lengths=lengths)
        self.core = core
        sink, source = self.sink, self.source
        self.frame = Frame(core, self.setup, self.tag)
        #: From the stream whose turn it is.
        self.beat = beat = stream.Endpoint(sink.description, name="beat")
        self.used = UsedBytes(beat)
        self.in_nonce = in_nonce = Signal(reset=1, name="in_nonce")
        self.in_aad = in_aad = Signal(name="in_aad")
        self.in_data = in_data = Signal(name="in_data")
        self.crypting, self.part_ends = Signal(name="crypting"), Signal(name="part_ends")
        self.taking, self.taken = Signal(name="taking_beat"), Signal(name="beat_taken")
        self._decrypting = Signal(name="decrypting") if decrypt else None

        # # #

        streams = (self.nonce, self.aad, sink)
        for field in ("valid", "count", "last", "data"):
            of_nonce, of_aad, of_data = (getattr(each, field) for each in streams)
            chosen = Mux(in_nonce, of_nonce, Mux(in_aad, of_aad, of_data))
            self.comb += getattr(beat, field).eq(chosen)
        shown = self.used.bits & Replicate(source.valid, len(source.data))
        self.comb += [
            self.nonce.ready.eq(self.taking & in_nonce),
            self.aad.ready.eq(self.taking & in_aad),
            sink.ready.eq(self.taking & in_data & core.source.valid & source.ready),
            self.taken.eq(beat.valid & (self.nonce.ready | self.aad.ready | sink.ready)),
            core.source.ready.eq(~self.crypting | self.taken),
            source.valid.eq(self.taking & in_data & core.source.valid & sink.valid),
            source.data.eq((sink.data ^ core.source.data) & shown),
            source.count.eq(sink.count),
            source.last.eq(sink.last),
        ]
        self.sync += If(
            self.part_ends, in_aad.eq(in_nonce), in_data.eq(in_aad), in_nonce.eq(in_data)
        )
        if self._decrypting is not None:
            self.sync += If(self.frame.opening, self._decrypting.eq(self.setup.decrypt))

    def ciphertext(self) -> Any:
        """While a beat is `taken`, its ciphertext; outside the data, its own bytes in use."""
        encrypting = self.in_data if self._decrypting is None else self.in_data & ~self._decrypting
        return Mux(encrypting, self.source.data, self.used.data)

    def plaintext(self) -> Any:
        """Likewise, its plaintext."""
        if self._decrypting is None:
            return self.used.data
        return Mux(self.in_data & self._decrypting, self.source.data, self.used.data)
