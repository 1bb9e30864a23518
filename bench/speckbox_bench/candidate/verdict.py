"""Whether a candidate is right, and if not, why not."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from speckbox_bench.candidate.cases import BYTES_REVERSED, Case, MixUp, cases, expected, mix_up
from speckbox_bench.candidate.roles import text_role
from speckbox_bench.candidate.simulate import PATIENCE_CYCLES, Answer, Candidate


class Failure(NamedTuple):
    #: For a person.
    lines: list[str]
    #: A waveform of the cases up to the first that fails.
    waveform: bytes
    began_ns: int


def judge(candidate: Candidate) -> list[Answer] | Failure:
    """The answers, if all are right."""
    spec = candidate.spec
    given = cases(spec, candidate.roles.pins["key"].port.bits // 8)
    answers = candidate.run(given)
    results = [candidate.result(answer) for answer in answers]
    wanted = [expected(spec, case.key, case.text) for case in given]
    at = next((n for n, result in enumerate(results) if result != wanted[n]), None)
    if at is None:
        return answers
    case, got = given[at], results[at]
    values = {"key": case.key, text_role(spec): case.text, "expected": wanted[at], "got": got}
    lines = [
        f"{candidate.module.name} fails case {at + 1} of {len(given)}, {case.name}.",
        *(f"  {name:9}{value.hex()}" for name, value in values.items() if value is not None),
        _no_result(candidate, answers[at]) if got is None else _why(candidate, given, results, at),
    ]
    file = candidate.scratch / "wave.vcd"
    candidate.run(given[: at + 1], file)
    return Failure(lines, file.read_bytes() if file.exists() else b"", answers[at].began_ns)


def _no_result(candidate: Candidate, answer: Answer) -> str:
    pins = candidate.roles.pins
    polarity = "An active-low port takes a `!`, as in --ports reset=!rst_n."
    if answer.silent:
        port, inverted = pins[answer.silent]
        return (
            f"The core never answers: {port.name} did not go {'low' if inverted else 'high'} in "
            f"{PATIENCE_CYCLES:,} cycles. Check start, reset and {answer.silent}. {polarity}"
        )
    if len(answer.words) < candidate.words:
        return "The simulation ended early. Take any $finish or $stop out of the core."
    return (
        f"{pins['result'].port.name} has unknown bits, x or z. Look for a register that is never "
        f"reset or loaded, or a wire that nothing drives. {polarity}"
    )


def _why(candidate: Candidate, given: Sequence[Case], results: list[bytes | None], at: int) -> str:
    whole = [result for result in results if result is not None]
    port_bytes = max(1, candidate.result_bits // 8)
    if len(whole) == len(given) and (found := mix_up(candidate.spec, given, whole, port_bytes)):
        return " ".join(_explained(candidate, found))
    case = given[at]
    alone = candidate.result(candidate.run([case])[0])
    if alone == expected(candidate.spec, case.key, case.text):
        return "Straight after a reset it is right, so something is left from the case before."
    return "No order of bytes, words or bits explains it."


def _explained(candidate: Candidate, found: MixUp) -> Iterator[str]:
    values = {"key": found.key, text_role(candidate.spec): found.text, "result": found.result}
    if wrong := [f"the {role} has its {how}" for role, how in values.items() if how]:
        yield f"It is a byte-order mistake: {'; '.join(wrong)}. But for that, every case is right."
    if found.decrypts:
        yield "The core decrypts: set its direction to encrypt, as in --ports decrypt=0."
    narrow = candidate.result_bits <= 8 and not found.result
    if found.key == found.text == BYTES_REVERSED and (narrow or found.result == BYTES_REVERSED):
        other = "lowest" if candidate.first_byte == "highest" else "highest"
        yield f"If that is meant, give --first-byte {other}."
