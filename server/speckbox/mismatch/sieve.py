"""Which pairs of plaintext and ciphertext a trial could join, by their first block alone.

Thousands of trials come this way, so each costs about one call of its cipher, whatever the number
of pairs.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, get_args

from speckbox.messages.options import Options, choose
from speckbox.messages.padding import Padding, default_padding, filler
from speckbox.mismatch.layouts import Layout, Tail
from speckbox.mismatch.question import Difference, Guess
from speckbox.mismatch.trials import Trial, stated_mode
from speckbox_model import reference
from speckbox_model.modes import Mode, xor
from speckbox_model.modes.mode import Parameters

_COMPARED_BYTES = 3


class Pair(NamedTuple):
    plaintext: bytes
    padding: Padding
    padded: bytes
    tail: Tail
    #: The ciphertext, and any tag behind it.
    sealed: bytes
    differences: tuple[Difference, ...]


class _Opening(NamedTuple):
    """The first block of each text as the cipher sees it, and places that both are known at."""

    plain: bytes
    sealed: bytes
    known: tuple[int, ...]


class Sieve:
    def __init__(self, asked: Options, plaintexts: list[Guess], ciphertexts: list[Guess]) -> None:
        self._asked, self._plaintexts, self._ciphertexts = asked, plaintexts, ciphertexts
        self._openings: dict[object, dict[_Opening, list[Pair]]] = {}
        #: How many combinations of a trial and a pair it has judged.
        self.tried = 0

    def pairs(self, trial: Trial) -> list[Pair]:
        """All that go with this trial's mode."""
        return [pair for pairs in self._openings_for(trial).values() for pair in pairs]

    def promising(self, trial: Trial) -> Iterator[Pair]:
        """Those whose ciphertext starts as this trial would have it."""
        mode, openings = trial.start.mode, self._openings_for(trial)
        self.tried += sum(map(len, openings.values()))
        size = trial.keyed.setup.cipher.block_bytes
        given = Parameters(size, trial.iv, trial.start.aad)
        if mode and mode.whole_blocks:
            given = given._replace(decrypt=True)
            blocks = {each.sealed for each in openings if len(each.sealed) == size}
            opened = {each: mode.run(trial.keyed.inverse, given, each).data for each in blocks}
            fitting = [each for each in openings if opened.get(each.sealed) == each.plain]
        else:
            fitting = _by_keystream(trial, given, list(openings))
        return (pair for each in fitting for pair in openings[each])

    def _openings_for(self, trial: Trial) -> dict[_Opening, list[Pair]]:
        mode, skip, layout = trial.start.mode, trial.start.skip, trial.keyed.layout
        size = trial.keyed.setup.cipher.block_bytes
        kind = (size, mode and mode.whole_blocks, skip, layout.unit)
        if kind not in self._openings:
            openings = self._openings[kind] = defaultdict(list)
            for pair in self._pairs(mode, size, skip, layout):
                openings[_opening(pair, size, layout)].append(pair)
        return self._openings[kind]

    def _pairs(self, mode: Mode | None, size: int, skip: int, layout: Layout) -> Iterator[Pair]:
        for plain, (padding, padded_so) in product(self._plaintexts, self._paddings(mode)):
            padded = plain.value + filler(padding, len(plain.value), size)
            if mode and mode.whole_blocks and len(padded) % size:
                continue
            for sealed, tail in product(self._ciphertexts, layout.tails(len(padded))):
                differences = plain.differences + sealed.differences + padded_so
                yield Pair(plain.value, padding, padded, tail, sealed.value[skip:], differences)

    def _paddings(self, mode: Mode | None) -> list[tuple[Padding, tuple[Difference, ...]]]:
        """The padding that was asked for is no difference, nor is another mode's default."""
        if not mode:
            return [("none", ())]
        usual, paddings = default_padding(mode), get_args(Padding)
        if self._asked.get("padding") and usual == default_padding(stated_mode(self._asked)):
            usual = choose("padding", self._asked["padding"], paddings)
        return [(usual, ())] + [
            (padding, (Difference("padding", f"The padding is {padding}, not {usual}."),))
            for padding in paddings
            if padding != usual
        ]


def _opening(pair: Pair, size: int, layout: Layout) -> _Opening:
    plain = pair.padded[:size]
    sealed = pair.sealed[: len(plain)]
    places = layout.places(len(plain), pair.tail)
    known = tuple(at for at, place in enumerate(places) if place < len(sealed))[:_COMPARED_BYTES]
    if layout.difference:
        sealed = layout.arrange(sealed.ljust(len(plain), b"\0"), pair.tail)
    return _Opening(layout.arrange(plain, pair.tail), sealed, known)


def _by_keystream(trial: Trial, given: Parameters, openings: list[_Opening]) -> list[_Opening]:
    mode, zeros = trial.start.mode, bytes(given.block_bytes)
    if not mode:
        keystream = reference.run(trial.setup(), zeros).data
    else:
        cipher = trial.keyed.forward
        keystream = cipher(next(mode.cipher_inputs(cipher, given, zeros, zeros)))

    def fits(plain: bytes, sealed: bytes, known: tuple[int, ...]) -> bool:
        if not known:
            return not plain and bool(trial.keyed.setup.tag_bytes or (mode and mode.authenticates))
        if plain[known[0]] ^ sealed[known[0]] != keystream[known[0]]:
            return False
        if mode and mode.segment_bytes:  # Only the first segment has that keystream.
            output = mode.run(cipher, given, plain[: known[-1] + 1]).data
        else:
            output = xor(plain, keystream)
        return all(output[at] == sealed[at] for at in known)

    return [each for each in openings if fits(*each)]
