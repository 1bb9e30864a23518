"""The search, in the reference model. What it finds is only a candidate until the board agrees."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from speckbox.errors import InputError
from speckbox.messages.options import Options, as_bytes, choose
from speckbox.messages.padding import Padding, default_padding, filler
from speckbox.messages.plan import make_plan
from speckbox.mismatch.question import Difference, Guess, Question, read
from speckbox.mismatch.trials import Trial, stated_mode, swap_halves, trials
from speckbox_model import reference
from speckbox_model.setup import Setup

#: The bound on the work: a few seconds of the model. Each run also pays for its key schedule.
MAX_MODEL_BLOCKS = 60_000
MAX_MATCHES = 4
#: Among thousands of tries, fewer bytes than this often agree by chance.
SIGNIFICANT_BYTES = 4

_PROBE_BLOCKS = 8
_PADDINGS: tuple[Padding, ...] = ("none", "pkcs7", "zero")
_TAG_APPENDED = Difference("tag_appended", "The tag follows the ciphertext.")


@dataclass(frozen=True, repr=False)
class Candidate:
    """Settings under which `plaintext` may encrypt to `ciphertext` and, if one is known, `tag`."""

    trial: Trial
    padding: Padding
    plaintext: bytes
    ciphertext: bytes
    tag: bytes
    differences: tuple[Difference, ...]


@dataclass(repr=False)
class Shortlist:
    question: Question
    #: The message as the question has it.
    message: bytes
    matches: list[Candidate] = field(default_factory=list)
    nearest: Candidate | None = None
    tried: int = 0
    #: False if the bound on the work was reached.
    complete: bool = True


def agreeing(left: bytes, right: bytes) -> int:
    """How many leading bytes are equal."""
    pairs = enumerate(zip(left, right, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(left), len(right)))


def search(question: Question) -> Shortlist:
    """The candidates with the fewest differences that give the output, or else the nearest."""
    plaintexts, ciphertexts = read(question)
    found = Shortlist(question, (ciphertexts if question.decrypt else plaintexts)[0].value)
    model, best = _Model(), (SIGNIFICANT_BYTES - 1, 0)
    for trial in trials(question.options, ciphertexts):
        if found.matches and len(trial.differences) > len(found.matches[0].differences):
            break
        if model.spent():
            found.complete = False
            break
        try:
            model.set_up(make_plan(trial.options, decrypt=False).setup)
        except InputError:
            continue
        paddings = _paddings(question.options, trial)
        found.tried += len(plaintexts) * len(ciphertexts) * len(paddings)
        for each, padded in _promising(question, trial, model, plaintexts, ciphertexts, paddings):
            data, tag = model.against(padded, each.ciphertext)
            if len(data) == len(padded) and data == each.ciphertext and each.tag in (b"", tag):
                _keep(found.matches, each)
            elif (rank := (agreeing(data, each.ciphertext), -len(each.differences))) > best:
                found.nearest, best = each, rank
    if not found.matches and not found.nearest:
        make_plan(question.options, decrypt=question.decrypt)  # A fault here is the better answer.
    return found


class _Model:
    """The reference model under one set-up at a time. It runs nothing twice, and counts blocks."""

    setup: Setup

    def __init__(self) -> None:
        self._blocks = 0
        self._known: dict[bytes, tuple[bytes, bytes]] = {}

    def set_up(self, setup: Setup) -> None:
        self.setup, self._known = setup, {}

    def spent(self) -> bool:
        return self._blocks > MAX_MODEL_BLOCKS

    def run(self, data: bytes) -> tuple[bytes, bytes]:
        if data not in self._known:
            setup = self.setup
            length = len(data) * (2 if setup.tag_bytes else 1) + len(setup.iv) + len(setup.aad)
            self._blocks += 1 + length // setup.cipher.block_bytes
            self._known[data] = reference.run(setup, data)
        return self._known[data]

    def against(self, data: bytes, target: bytes) -> tuple[bytes, bytes]:
        """As `run`, but only a few blocks of a long message that cannot come to `target`."""
        probe = data[: _PROBE_BLOCKS * self.setup.cipher.block_bytes]
        output = self.run(probe)
        if probe == data or (len(data) == len(target) and target.startswith(output[0])):
            return self.run(data)
        return output

    def start(self, data: bytes, size: int) -> bytes:
        """How the output starts. One byte of keystream serves every message."""
        head = data[:size]
        if self.setup.whole_blocks:
            return self.run(head)[0]
        keystream = self.run(bytes(1))[0]
        return bytes([head[0] ^ keystream[0]]) if head else b""


def _promising(
    question: Question,
    trial: Trial,
    model: _Model,
    plaintexts: list[Guess],
    ciphertexts: list[Guess],
    paddings: list[tuple[Padding, tuple[Difference, ...]]],
) -> Iterator[tuple[Candidate, bytes]]:
    """Candidates whose output starts right, each with its padded plaintext."""
    setup, size = model.setup, trial.spec.block_bytes
    if trial.skip:
        ciphertexts = [Guess(each.value[trial.skip :], each.differences) for each in ciphertexts]

    def arranged(data: bytes) -> bytes:
        return swap_halves(data, size) if trial.swapped else data

    heads = [arranged(each.value[:size]) for each in ciphertexts]
    for plain in plaintexts:
        for padding, padded_so in paddings:
            fill = filler(padding, len(plain.value), size)
            if setup.whole_blocks and (len(plain.value) + len(fill)) % size:
                continue
            head = arranged((plain.value[:size] + fill)[:size])
            start = model.start(head, size)
            for sealed, sealed_head in zip(ciphertexts, heads, strict=True):
                if not sealed_head.startswith(start) or model.spent():
                    continue
                if head and agreeing(model.run(head)[0], sealed_head) < min(len(head), 2):
                    continue
                padded = arranged(plain.value + fill)
                # Padding comes before the swap, so it is then a part of the message.
                message, kind = (padded, _PADDINGS[0]) if trial.swapped else (plain.value, padding)
                differences = trial.differences + plain.differences + sealed.differences + padded_so
                for body, tag, split in _tags(question, setup, arranged(sealed.value)):
                    yield Candidate(trial, kind, message, body, tag, differences + split), padded


def _tags(
    question: Question, setup: Setup, sealed: bytes
) -> Iterator[tuple[bytes, bytes, tuple[Difference, ...]]]:
    """`sealed` as ciphertext and tag. Decryption needs a tag; encryption can do without."""
    size, given = setup.tag_bytes, question.options.get("tag")
    if not size or not question.decrypt:
        yield sealed, b"", ()
    elif given:
        yield sealed, as_bytes(given, "tag"), ()
    if size and len(sealed) >= size:
        yield sealed[:-size], sealed[-size:], (_TAG_APPENDED,)


def _paddings(asked: Options, trial: Trial) -> list[tuple[Padding, tuple[Difference, ...]]]:
    """Each padding. The one that was asked for is no difference, nor is another mode's default."""
    if not trial.spec.modes:
        return [("none", ())]
    usual = default_padding(trial.mode)
    if asked.get("padding") and usual == default_padding(stated_mode(asked)):
        usual = choose("padding", asked["padding"], _PADDINGS)
    return [(usual, ())] + [
        (padding, (Difference("padding", f"The padding is {padding}, not {usual}."),))
        for padding in _PADDINGS
        if padding != usual
    ]


def _keep(matches: list[Candidate], new: Candidate) -> None:
    """Keep the simplest explanations, and only one for each set-up."""
    if matches and len(new.differences) < len(matches[0].differences):
        matches.clear()
    if matches and len(new.differences) > len(matches[0].differences):
        return
    if len(matches) < MAX_MATCHES and all(each.trial is not new.trial for each in matches):
        matches.append(new)
