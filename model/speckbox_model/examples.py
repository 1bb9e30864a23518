"""Messages and their answers, for the test bench of an exported core."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from random import Random
from typing import NamedTuple

from speckbox_model import reference
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_model.modes import CounterOrder, Mode, Output
from speckbox_model.setup import Setup, iv_size
from speckbox_model.specs import ByteOrder, CipherSpec, StreamSpec

_PUBLISHED = "The designers' known answer"


class Example(NamedTuple):
    title: str
    setup: Setup
    data: bytes
    output: Output


def examples(
    cipher: CipherSpec,
    mode: Mode | None,
    byte_order: ByteOrder = "little",
    counter: CounterOrder = "big",
    *,
    decrypt: bool = False,
    blocks: int = 4,
    beat_bytes: int | None = None,
) -> list[Example]:
    """The designers' answer, then the model's for random messages: the same on every call.

    The longest has `blocks` blocks. With `decrypt`, each is followed by its undoing. Lengths lie
    around multiples of `beat_bytes`, which by default is a block. A stream cipher has no `mode`.
    """
    iv = bytes(iv_size(cipher, mode))
    blank = Setup(cipher, bytes(cipher.key_bytes), iv, mode, byte_order, counter)
    forward = [_known_answer(blank), *_from_the_model(blank, blocks, beat_bytes)]
    if not decrypt:
        return forward
    return [both for example in forward for both in (example, _undone(example))]


def counting_from(setup: Setup, first: bytes) -> Setup:
    """`setup` with the IV that makes `first` the keystream's first input."""
    assert setup.mode
    cipher, inverse = (reference.block_function(setup, inverse=way) for way in (False, True))
    return replace(setup, iv=setup.mode.iv_for(cipher, inverse, first))


def _known_answer(blank: Setup) -> Example:
    """A message whose ciphertext is the published one. Only a mode's tag comes from the model."""
    answer = KNOWN_ANSWERS[blank.cipher.id]
    if blank.mode is None:
        published = Output(answer.ciphertext, answer.tag)
        return Example(_PUBLISHED, answer.setup(blank.cipher), answer.plaintext, published)
    key, plaintext, ciphertext = answer.key, answer.plaintext, answer.ciphertext
    if blank.cipher.byte_orders:
        # Each order's way to the little-endian key is also the way back from it.
        key = replace(blank, key=key[::-1]).little_endian_key
        if not blank.big_endian_blocks:
            plaintext, ciphertext = plaintext[::-1], ciphertext[::-1]
    setup, data = replace(blank, key=key), plaintext
    if not setup.whole_blocks:
        setup, data = counting_from(setup, plaintext), bytes(len(plaintext))
    output = Output(ciphertext, reference.run(setup, data).tag)
    return Example(_PUBLISHED, setup, data, output)


def _from_the_model(blank: Setup, blocks: int, beat_bytes: int | None) -> Iterator[Example]:
    cipher = blank.cipher
    random, size = Random(cipher.id), beat_bytes or cipher.block_bytes
    key_sizes, lengths = cycle(cipher.key_sizes), (0, 1, size - 1, size, size + 1, 2 * size)
    any_iv = blank.mode and blank.mode.iv == "any"

    def fresh() -> Setup:
        key = random.randbytes(next(key_sizes))
        iv = random.randbytes(random.choice(lengths) if any_iv else len(blank.iv))
        aad = random.randbytes(random.choice(lengths)) if blank.tag_bytes else b""
        return replace(blank, key=key, iv=iv, aad=aad)

    def example(setup: Setup, length: int, remark: str = "") -> Example:
        data = random.randbytes(length)
        title = f"From the reference model: length {length}{remark}"
        return Example(title, setup, data, reference.run(setup, data))

    partial = () if blank.whole_blocks else (1, size - 1, size + 1, 2 * size + size // 2)
    for length in dict.fromkeys((size, 0, blocks * cipher.block_bytes, *partial, 2 * size)):
        yield example(fresh(), length)
    if blank.mode and blank.mode.cipher_input == "counter":
        yield example(counting_from(fresh(), b"\xff" * size), 3 * size, ", the counter wraps")
    if isinstance(cipher, StreamSpec) and cipher.position_bytes:
        far = replace(fresh(), position=256 ** (cipher.position_bytes // 2) - 1)
        yield example(far, 2 * cipher.block_bytes, ", the position carries")


def _undone(example: Example) -> Example:
    setup, (ciphertext, tag) = replace(example.setup, decrypt=True), example.output
    return Example("The same, decrypted", setup, ciphertext, Output(example.data, tag))
