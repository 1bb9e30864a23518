"""Running the candidates on the board, and saying what came of it."""

from dataclasses import replace
from typing import cast

from pydantic import Field

from speckbox.encodings import Encoding
from speckbox.messages.options import Options
from speckbox.messages.plan import Plan, find_cipher
from speckbox.messages.presets import PRESETS
from speckbox.messages.stream import Run, Stream
from speckbox.mismatch.layouts import AS_IT_IS
from speckbox.mismatch.question import Difference, Question, as_sent
from speckbox.mismatch.search import SIGNIFICANT_BYTES, Candidate, Shortlist, agreeing
from speckbox.replies import DeviceStatus, Reply, Settings, in_hex
from speckbox_soc.errors import NotOnBoardError, SelfTestError

_ZEROS_DROPPED = Difference(
    "zeros_dropped",
    "The other tool drops the zeros that pad the plaintext, and Speckbox keeps them. Have that "
    "tool remove no padding.",
)
#: Differences in the other tool's output itself, which no setting gives.
_BEYOND_ENCRYPTION = {"salted"}
_BEYOND_DECRYPTION = {"newline", "line_ends", "terminator", "bom", "utf16", _ZEROS_DROPPED.code}


class MatchSettings(Settings):
    """Fields for `/encrypt` or `/decrypt`. What the cipher or mode has no use for is null."""

    iv: str | None = Field(description="Hex.")
    aad: str | None = Field(description="Hex.")
    tag: str | None = Field(description="Hex: the tag to decrypt with.")
    key: str | None = Field(description="Hex; null if the key stays as it was sent.")
    data: str | None = Field(description="Null if the message stays as it was sent.")
    input_encoding: Encoding | None = Field(description="Of `data`; null if that is.")


class Finding(Reply):
    """Settings that were run on the board, and how far its output agrees."""

    settings: MatchSettings
    differences: list[Difference] = Field(description="Empty if the request matches as it is.")
    adoptable: bool = Field(
        description="Whether `settings` give the other tool's very bytes. If a match is not "
        "adoptable, its `differences` say what to change in that tool."
    )
    presets: list[str] = Field(description="Names of the presets that have these conventions.")
    output: str = Field(description="Hex: what the board gave, in the other tool's order.")
    expected: str = Field(description="Hex: the part of `expected` that it is compared with.")
    agreeing_bytes: int = Field(description="How many leading bytes of those two are equal.")


class Report(Reply):
    summary: str = Field(description="The outcome and what to do next, for a person.")
    matches: list[Finding]
    nearest: Finding | None = Field(description="With no match: the best partial one, if any.")
    causes: list[Difference] = Field(
        description="With neither: likely reasons that no board can confirm, as in `summary`."
    )
    tried: int = Field(description="Combinations that the reference model ruled in or out.")


class MismatchReply(Report):
    """The settings that give the other tool's output, fewest differences first."""

    device: DeviceStatus


def confirm(shortlist: Shortlist, run: Run) -> Report:
    """Report only what the board gives. Raises `NotOnBoardError` if it can run no candidate."""
    matches: list[Finding] = []
    missing = None
    for candidate in shortlist.matches:
        try:
            finding = _run(run, shortlist.question, candidate, exact=True)
        except NotOnBoardError as error:
            missing = NotOnBoardError(f"The model has a match that is not confirmed. {error}")
            continue
        if finding.output != finding.expected:
            raise SelfTestError("The board and the model disagree. Run `speckbox doctor`.")
        matches.append(finding)
    nearest = None
    if matches:
        summary = _matched(matches)
    elif missing:
        raise missing
    elif shortlist.nearest is None:
        summary = _nothing(shortlist)
    else:
        nearest = _run(run, shortlist.question, shortlist.nearest, exact=False)
        summary = _partial(nearest)
    causes, tried = shortlist.causes, shortlist.tried
    return Report(summary=summary, matches=matches, nearest=nearest, causes=causes, tried=tried)


def _run(run: Run, question: Question, candidate: Candidate, *, exact: bool) -> Finding:
    """Decryption is tried only where it can work: it releases nothing of a near miss."""
    keyed, pair, setup = candidate.trial.keyed, candidate.pair, candidate.setup
    layout, differences = keyed.layout, list(candidate.differences)
    whole_tag = len(candidate.tag) in (0, setup.tag_bytes)
    expressible = exact and layout is AS_IT_IS and whole_tag
    plain, padding = pair.plaintext, pair.padding
    if layout is not AS_IT_IS:  # Padding comes first, and is moved with the message.
        plain, padding = layout.arrange(pair.padded, pair.tail), "none"
    if question.decrypt and expressible:
        plan = Plan(replace(setup, decrypt=True), padding, candidate.tag)
        result = Stream(run, plan).finish(candidate.ciphertext)
        output, expected = result.data, pair.padded if padding == "zero" else plain
        differences += [_ZEROS_DROPPED] * (expected != plain)
    else:
        result = Stream(run, Plan(setup, padding)).finish(plain)
        output = layout.arrange(result.data, pair.tail)[: len(pair.padded)]
        output += layout.arrange(result.tag or b"")[: len(candidate.tag)]
        expected = candidate.ciphertext + candidate.tag
    message = layout.arrange(candidate.ciphertext, pair.tail) if question.decrypt else plain
    data, encoding = (None, None) if message == as_sent(question) else _editable(message)
    settings = MatchSettings(
        **Settings.used(result),
        iv=in_hex(result.iv),
        aad=setup.aad.hex() if setup.tag_bytes else None,
        tag=candidate.tag.hex() if question.decrypt and candidate.tag else None,
        key=setup.key.hex() if keyed.rekeyed else None,
        data=data,
        input_encoding=encoding,
    )
    beyond = _BEYOND_DECRYPTION if question.decrypt else _BEYOND_ENCRYPTION
    return Finding(
        settings=settings,
        differences=differences,
        adoptable=expressible and not beyond & {each.code for each in differences},
        presets=[] if layout is not AS_IT_IS or keyed.rekeyed else _presets(settings),
        output=output.hex(),
        expected=expected.hex(),
        agreeing_bytes=agreeing(output, expected),
    )


def _presets(settings: MatchSettings) -> list[str]:
    if settings.counter_bytes not in (None, find_cipher(settings.cipher).block_bytes):
        return []
    options = cast(Options, dict(settings))
    return [preset.name for preset in PRESETS if preset.describes(options)]


def _editable(message: bytes) -> tuple[str, Encoding]:
    """As text if a text box would keep it as it is, else as hex."""
    text = message.decode(errors="surrogateescape")
    return (text, "utf8") if text.replace("\n", "").isprintable() else (message.hex(), "hex")


def _matched(matches: list[Finding]) -> str:
    first, count = matches[0], len(matches[0].differences)
    if not count:
        return "The bytes match already: the board gives this output with the settings as they are."
    summary = "One difference explains it." if count == 1 else f"{count} differences explain it."
    if not first.adoptable:
        summary += " No settings give these very bytes, so change the other tool."
    if first.agreeing_bytes < SIGNIFICANT_BYTES:
        return f"{summary} So few bytes may match by chance: try a longer message."
    if len(matches) > 1:
        return f"{summary} More than one answer fits; three blocks or more would tell them apart."
    return summary


def _partial(nearest: Finding) -> str:
    same, ours, theirs = (
        nearest.agreeing_bytes,
        len(nearest.output) // 2,
        len(nearest.expected) // 2,
    )
    if same == theirs:
        why = f"The other tool's ends there, and the board's has {ours}: it may be cut short."
    elif same == ours:
        why = f"The other tool's has {theirs - ours} more: padding, a tag or more plaintext."
    elif nearest.settings.aad is not None and ours == theirs and same >= ours - 16:
        why = "If only the tag differs, check the associated data."
    else:
        why = (
            f"So key and cipher are right. Compare the plaintexts from byte {same + 1}; if they "
            "are equal, the tool pads, counts or chains blocks in a way of its own."
        )
    return f"No exact match, but the first {same} bytes of the ciphertext agree. {why}"


def _nothing(shortlist: Shortlist) -> str:
    if shortlist.causes:
        return " ".join(["No settings give these bytes.", *(c.detail for c in shortlist.causes)])
    bound = "" if shortlist.complete else " The search stopped at its limit: use a shorter message."
    has_modes = find_cipher(shortlist.question.options.get("cipher")).modes
    simplest = (
        "one block of zeros in ECB, which leaves only the cipher and the key"
        if has_modes
        else "a message of zeros, which leaves only the cipher, the key and the nonce"
    )
    return (
        f"None of {shortlist.tried:,} combinations gives even the first {SIGNIFICANT_BYTES} bytes."
        f"{bound} Check that both tools have the same key and IV, and that the other does not "
        f"derive its key from a password. Then try {simplest}."
    )
