"""The search, in the reference model. What it finds is only a candidate until the board agrees."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from speckbox.messages.options import as_bytes
from speckbox.messages.plan import make_plan
from speckbox.mismatch.causes import likely_causes
from speckbox.mismatch.counters import counters
from speckbox.mismatch.layouts import AS_IT_IS
from speckbox.mismatch.question import LEADING_ZEROS, Difference, Guess, Question, read
from speckbox.mismatch.sieve import Pair, Sieve
from speckbox.mismatch.trials import Trial, distance, trials
from speckbox_model import reference
from speckbox_model.modes import Output
from speckbox_model.setup import Setup, tag_size, tag_sizes

#: The bound on the work of following up trials that start right.
MAX_MODEL_BLOCKS = 60_000
MAX_MATCHES = 4
#: Among thousands of tries, fewer bytes than this often agree by chance.
SIGNIFICANT_BYTES = 4

_PROBE_BLOCKS = 8
#: How far the search goes for bytes that lost their leading zeros and run together.
_DIGITS_DISTANCE = 2
_TAG_APPENDED = Difference("tag_appended", "The tag follows the ciphertext.")


@dataclass(frozen=True, repr=False)
class Candidate:
    """Settings under which the pair's plaintext may give `ciphertext`, and `tag` if known."""

    trial: Trial
    setup: Setup
    pair: Pair
    ciphertext: bytes
    tag: bytes
    differences: tuple[Difference, ...]

    @property
    def rank(self) -> tuple[int, bool]:
        layout = self.trial.keyed.layout
        return distance(self.differences, layout), layout is not AS_IT_IS


@dataclass(repr=False)
class Shortlist:
    question: Question
    matches: list[Candidate] = field(default_factory=list)
    nearest: Candidate | None = None
    #: With neither: what may be the reason, though no board can confirm it.
    causes: list[Difference] = field(default_factory=list)
    tried: int = 0
    #: False if the bound on the work was reached.
    complete: bool = True


def agreeing(left: bytes, right: bytes) -> int:
    """How many leading bytes are equal."""
    pairs = enumerate(zip(left, right, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(left), len(right)))


def search(question: Question) -> Shortlist:
    """The candidates with the fewest differences that give the output, or else the nearest."""
    plaintexts, sealed = read(question)
    found = _search(question, plaintexts, sealed.guesses)
    if not found.matches and (whole := _with_zeros(question, plaintexts, sealed.digits)):
        found = _search(question, plaintexts, [Guess(whole, (LEADING_ZEROS,))])
    if found.matches or found.nearest:
        return found
    found.causes = likely_causes(question, sealed.guesses)
    if all(cause.code != "salted" for cause in found.causes):  # There, the key is a password.
        # A fault in the question is the better answer.
        make_plan(question.options, decrypt=question.decrypt)
        if sealed.refusal:
            raise sealed.refusal
    return found


def _search(question: Question, plaintexts: list[Guess], ciphertexts: list[Guess]) -> Shortlist:
    found, sieve = Shortlist(question), Sieve(question.options, plaintexts, ciphertexts)
    model, best = _Model(), (SIGNIFICANT_BYTES - 1, True, 0)
    for trial in trials(question.options, ciphertexts):
        if found.matches and _distance(trial) > found.matches[0].rank[0]:
            break
        for each in _candidates(question, trial, list(sieve.promising(trial))):
            if model.blocks > MAX_MODEL_BLOCKS:
                return replace(found, tried=sieve.tried, complete=False)
            if found.matches and each.rank > found.matches[0].rank:
                continue
            data, tag = model.against(each)
            as_long = len(each.pair.padded) == len(each.ciphertext)
            if as_long and data == each.ciphertext and tag.startswith(each.tag):
                _keep(found.matches, each)
            elif (rank := (agreeing(data, each.ciphertext), as_long, -each.rank[0])) > best:
                found.nearest, best = each, rank
    return replace(found, tried=sieve.tried)


def _distance(trial: Trial) -> int:
    return distance(trial.differences, trial.keyed.layout)


class _Model:
    """The reference model as the other tool would run it. It runs nothing twice."""

    def __init__(self) -> None:
        self.blocks = 0
        self._known: dict[object, Output] = {}

    def run(self, trial: Trial, setup: Setup, pair: Pair, length: int | None = None) -> Output:
        """The output for the pair's plaintext, or for its first `length` bytes."""
        layout, data = trial.keyed.layout, pair.padded[:length]
        arranged = layout.arrange(data, pair.tail)
        if (key := (setup, arranged)) not in self._known:
            step = (setup.mode and setup.mode.segment_bytes) or setup.cipher.block_bytes
            self.blocks += 1 + (len(data) + len(setup.iv) + len(setup.aad)) // step
            if setup.mode:
                self._known[key] = setup.mode.run(trial.keyed.forward, setup.parameters, arranged)
            else:
                self._known[key] = reference.run(setup, arranged)
        output, tag = self._known[key]
        return Output(layout.arrange(output, pair.tail)[: len(data)], layout.arrange(tag))

    def against(self, each: Candidate) -> Output:
        """As `run`, but only a few blocks of a long message that cannot match."""
        probe = _PROBE_BLOCKS * each.setup.cipher.block_bytes
        output = self.run(each.trial, each.setup, each.pair, probe)
        if len(each.pair.padded) == len(each.ciphertext) and each.ciphertext.startswith(
            output.data
        ):
            return self.run(each.trial, each.setup, each.pair)
        return output


def _candidates(question: Question, trial: Trial, pairs: list[Pair]) -> Iterator[Candidate]:
    """Each pair with each counter and tag. Where the lengths differ, only with the likeliest."""
    counting: dict[int, list[tuple[Setup, tuple[Difference, ...]]]] = {}
    for pair in sorted(pairs, key=lambda each: len(each.differences)):
        if (length := len(pair.padded)) not in counting:
            found = counters(question.options, trial.setup(), trial.keyed.layout, length)
            counting[length] = list(found)
        for setup, counted in counting[length][: None if length == len(pair.sealed) else 1]:
            for tagged, ciphertext, tag, split in _tags(question, setup, pair):
                differences = trial.differences + counted + pair.differences + split
                if length <= (tagged.longest or length):
                    yield Candidate(trial, tagged, pair, ciphertext, tag, differences)


def _tags(
    question: Question, setup: Setup, pair: Pair
) -> Iterator[tuple[Setup, bytes, bytes, tuple[Difference, ...]]]:
    """The pair's ciphertext and tag. Decryption needs a tag; encryption can do without."""
    whole, sizes = tag_size(setup.cipher, setup.mode), tag_sizes(setup.cipher, setup.mode)
    stated = question.options.get("tag_bytes") or whole
    usual = replace(setup, short_tag=stated) if stated in sizes else setup
    sealed, length, given = pair.sealed, len(pair.padded), question.options.get("tag")
    splits: list[tuple[bytes, bytes, tuple[Difference, ...]]] = []
    if not whole or not question.decrypt:
        yield usual, sealed, b"", ()
    elif given:
        splits.append((sealed, as_bytes(given, "tag"), ()))
    if whole and 0 < len(sealed) - length <= whole:
        splits.append((sealed[:length], sealed[length:], (_TAG_APPENDED,)))
    elif whole and len(sealed) > whole:  # No match, but it may be the nearest.
        splits.append((sealed[: -usual.tag_bytes], sealed[-usual.tag_bytes :], (_TAG_APPENDED,)))
    for ciphertext, tag, split in splits:
        if len(tag) in sizes:
            short = Difference("tag_bytes", f"The tag has {len(tag)} bytes, not {stated}.")
            split_so = split + (short,) * (len(tag) != stated)
            yield replace(setup, short_tag=len(tag)), ciphertext, tag, split_so
        if 0 < len(tag) < whole:
            detail = (
                f"The tag of {whole} bytes is cut to {len(tag)} afterwards, which is not what the "
                "standard means by a short tag. Have the other tool keep all of it, or ask its "
                "library for a tag of a standard length."
            )
            yield setup, ciphertext, tag, (*split, Difference("tag_cut", detail))


def _keep(matches: list[Candidate], new: Candidate) -> None:
    """Keep the simplest explanations, and only one for each trial. A few bytes prove little."""
    evidence = len(new.ciphertext) + len(new.tag)
    if evidence < SIGNIFICANT_BYTES and evidence < new.rank[0]:
        return
    if matches and new.rank < matches[0].rank:
        matches.clear()
    if len(matches) < MAX_MATCHES and all(each.trial != new.trial for each in matches):
        matches.append(new)


def _with_zeros(question: Question, plaintexts: list[Guess], digits: str) -> bytes | None:
    """The bytes of `5A3F`. Where each one ends is not known, so outputs are printed likewise."""
    if len(digits) < 2 * SIGNIFICANT_BYTES:
        return None
    sieve, model = Sieve(question.options, plaintexts, [Guess(b"")]), _Model()

    def printed(data: bytes) -> str:
        return "".join(f"{byte:x}" for byte in data)

    for trial in takewhile(
        lambda t: _distance(t) <= _DIGITS_DISTANCE, trials(question.options, [])
    ):
        setup = trial.setup()
        for pair in sieve.pairs(trial):
            length = len(pair.padded)
            # One byte in sixteen loses a digit.
            likely = any(
                1.5 * n - 2 <= len(digits) < 2 * n for n in (length, length + setup.tag_bytes)
            )
            if not likely or _distance(trial) + len(pair.differences) > _DIGITS_DISTANCE:
                continue
            head = model.run(trial, setup, pair, setup.cipher.block_bytes).data
            if not digits.startswith(printed(head)) or model.blocks > MAX_MODEL_BLOCKS:
                continue
            for counting, _ in counters(question.options, setup, trial.keyed.layout, length):
                data, tag = model.run(trial, counting, pair)
                if whole := next((b for b in (data, data + tag) if printed(b) == digits), None):
                    return whole
    return None
