"""The optional part of a reference cipher: its state, round by round."""

from typing import NamedTuple, Protocol, runtime_checkable


class Step(NamedTuple):
    """The block after a round, and the key that the round used."""

    state: int
    key: int


@runtime_checkable
class Traceable(Protocol):
    """A block cipher that can show its rounds."""

    #: Names of the equal parts that the state is shown in, highest first.
    words: tuple[str, ...]
    round_key_bits: int

    def trace(self, block: int, *, inverse: bool = False) -> list[Step]:
        """Each round in the order it runs. The last state is the cipher's output."""
