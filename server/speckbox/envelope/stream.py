"""What sealing and opening share: pieces in, pieces out, and an end."""

from abc import ABC, abstractmethod
from typing import Self

from speckbox.messages.stream import Data, data_bytes


class EnvelopeStream(ABC):
    """`update` any number of times, then `finish`. Any error ends it, as `reset` does."""

    _ended = False

    def update(self, data: Data) -> bytes:
        """Feed a piece, and get all the output that can be released so far."""
        return self._guarded(data, last=False)

    def finish(self, data: Data = b"") -> bytes:
        """End the envelope, with a last piece if there is one, and get the rest of the output."""
        rest = self._guarded(data, last=True)
        self.reset()
        return rest

    def reset(self) -> None:
        """Abandon the envelope and forget its keys."""
        self._ended = True
        self._forget()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.reset()

    def _guarded(self, data: Data, *, last: bool) -> bytes:
        if self._ended:
            raise ValueError("This envelope has ended. Start another.")
        try:
            return self._feed(data_bytes(data), last=last)
        except BaseException:
            # Going on would skip the segments that this call counted but never returned.
            self.reset()
            raise

    @abstractmethod
    def _feed(self, piece: bytes, *, last: bool) -> bytes: ...

    @abstractmethod
    def _forget(self) -> None: ...


def take_segments(held: bytearray, size: int) -> list[bytes]:
    """Remove each whole segment that a further byte shows not to be the last."""
    ready = max(len(held) - 1, 0) // size * size
    segments = [bytes(held[at : at + size]) for at in range(0, ready, size)]
    del held[:ready]
    return segments
