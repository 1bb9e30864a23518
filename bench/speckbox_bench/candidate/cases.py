"""What a candidate is given, what it must give, and the mix-ups that explain anything else."""

from collections.abc import Callable, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from speckbox_model import reference
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_model.modes import ECB
from speckbox_model.setup import Setup
from speckbox_model.specs import ByteOrder, CipherSpec, StreamSpec

#: How much of a stream cipher's keystream is checked: enough that a block counter must step.
KEYSTREAM_BYTES = 128
_RANDOM_CASES = 60
BYTES_REVERSED = "bytes in reverse order"


class Case(NamedTuple):
    """Each value is in the order that the cipher's designers print it."""

    name: str
    key: bytes
    #: The block, or a stream cipher's IV.
    text: bytes


def cases(spec: CipherSpec, key_bytes: int) -> list[Case]:
    answer, random = KNOWN_ANSWERS[spec.id], Random(0)
    text = answer.iv if isinstance(spec, StreamSpec) else answer.plaintext
    published = Case("the designers' known answer", answer.key, text)
    return [
        *[published] * (len(answer.key) == key_bytes),
        Case("all zeros", bytes(key_bytes), bytes(len(text))),
        Case("all ones", b"\xff" * key_bytes, b"\xff" * len(text)),
        *(
            Case("random", random.randbytes(key_bytes), random.randbytes(len(text)))
            for _ in range(_RANDOM_CASES)
        ),
    ]


def expected(spec: CipherSpec, key: bytes, text: bytes, *, decrypt: bool = False) -> bytes:
    if isinstance(spec, StreamSpec):
        return reference.run(Setup(spec, key, text, None), bytes(KEYSTREAM_BYTES)).data
    order: ByteOrder = "big" if spec.byte_orders else "little"
    return reference.run(Setup(spec, key, b"", ECB, order, decrypt=decrypt), text).data


def _in_pieces(size: int, change: Callable[[bytes], bytes], value: bytes) -> bytes:
    return b"".join(change(value[at : at + size]) for at in range(0, len(value), size))


def _rearrangements(spec: CipherSpec) -> dict[str, Callable[[bytes], bytes]]:
    word = spec.word_bits // 8 if spec.byte_orders else 4
    mirrored = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))

    def turned(value: bytes) -> bytes:
        return _in_pieces(word, lambda piece: piece[::-1], value)

    return {
        "": lambda value: value,
        BYTES_REVERSED: lambda value: value[::-1],
        f"{8 * word}-bit words in reverse order": lambda value: turned(value)[::-1],
        f"bytes reversed within each {8 * word}-bit word": turned,
        "bits in reverse order": lambda value: value.translate(mirrored)[::-1],
        "bits reversed within each byte": lambda value: value.translate(mirrored),
    }


class MixUp(NamedTuple):
    """For each value, what it has where the designers have otherwise; empty if it is as theirs."""

    key: str
    text: str
    result: str
    decrypts: bool


def mix_up(
    spec: CipherSpec, given: Sequence[Case], results: Sequence[bytes], port_bytes: int
) -> MixUp | None:
    """The simplest under which every result is right. Each left its port `port_bytes` at a time."""
    ways = _rearrangements(spec)

    def explains(each: MixUp) -> bool:
        return all(
            expected(spec, ways[each.key](key), ways[each.text](text), decrypt=each.decrypts)
            == _in_pieces(port_bytes, ways[each.result], result)
            for (_, key, text), result in zip(given, results, strict=True)
        )

    directions = (False, True) if spec.modes else (False,)
    every = (MixUp(*each) for each in product(ways, ways, ways, directions))
    return next(filter(explains, sorted(every, key=lambda each: sum(map(bool, each)))), None)
