"""Running the candidates on the board, and saying what came of it."""

from pydantic import Field

from speckbox.encodings import Encoding
from speckbox.messages.options import Options
from speckbox.messages.padding import filler
from speckbox.messages.plan import find_cipher, make_plan
from speckbox.messages.presets import PRESETS
from speckbox.messages.stream import Run, Stream
from speckbox.mismatch.question import Difference
from speckbox.mismatch.search import SIGNIFICANT_BYTES, Candidate, Shortlist, agreeing
from speckbox.replies import DeviceStatus, Reply, Settings, in_hex
from speckbox_soc.errors import NotOnBoardError, SelfTestError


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
    output: str = Field(description="Hex: what the board gave.")
    expected: str = Field(description="Hex: the part of `expected` that it is compared with.")
    agreeing_bytes: int = Field(description="How many leading bytes of those two are equal.")


class Report(Reply):
    summary: str = Field(description="The outcome and what to do next, for a person.")
    matches: list[Finding]
    nearest: Finding | None = Field(description="With no match: the best partial one, if any.")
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
            finding = _run(run, shortlist, candidate, decrypt=shortlist.question.decrypt)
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
    else:  # Always by encrypting: a ciphertext that is not quite right may not decrypt at all.
        nearest = _run(run, shortlist, shortlist.nearest, decrypt=False)
        summary = _partial(nearest)
    return Report(summary=summary, matches=matches, nearest=nearest, tried=shortlist.tried)


def _run(run: Run, shortlist: Shortlist, candidate: Candidate, *, decrypt: bool) -> Finding:
    trial, plain, sealed = candidate.trial, candidate.plaintext, candidate.ciphertext
    options = trial.options.copy()
    options["padding"] = candidate.padding if trial.spec.modes else None
    options["tag"] = candidate.tag if decrypt and candidate.tag else None
    plan = make_plan(options, decrypt=decrypt)
    result = Stream(run, plan).finish(sealed if decrypt else plain)
    if not decrypt:
        output, expected = result.data + (result.tag or b"")[: len(candidate.tag)], sealed
        expected += candidate.tag
    elif candidate.padding == "zero":
        output, expected = result.data, plain + filler("zero", len(plain), trial.spec.block_bytes)
    else:
        output, expected = result.data, plain
    asked_to_decrypt = shortlist.question.decrypt
    message = sealed if asked_to_decrypt else plain
    data, encoding = (None, None) if message == shortlist.message else _editable(message)
    settings = MatchSettings(
        **Settings.used(result),
        iv=in_hex(result.iv),
        aad=plan.setup.aad.hex() if plan.setup.tag_bytes else None,
        tag=candidate.tag.hex() if asked_to_decrypt and candidate.tag else None,
        key=plan.setup.key.hex() if trial.rekeyed else None,
        data=data,
        input_encoding=encoding,
    )
    return Finding(
        settings=settings,
        differences=list(candidate.differences),
        adoptable=output == expected and not trial.swapped,
        presets=[] if trial.swapped or trial.rekeyed else _presets(options),
        output=output.hex(),
        expected=expected.hex(),
        agreeing_bytes=agreeing(output, expected),
    )


def _presets(options: Options) -> list[str]:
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
