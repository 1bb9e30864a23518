"""Messages and their answers, for the test bench of an exported core."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from random import Random
from typing import NamedTuple

from speckbox_model import reference
from speckbox_model.known_answers import KNOWN_ANSWERS
from speckbox_model.modes import CounterOrder, Mode, Output, xor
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
    short_tag: int | None = None,
    counter_bytes: int | None = None,
    counter_offset: int | None = None,
) -> list[Example]:
    """The designers' answer, then the model's for random messages: the same on every call.

    The longest has `blocks` blocks. With `decrypt`, each is followed by its undoing. Lengths lie
    around multiples of `beat_bytes`, which by default is a block. A stream cipher has no `mode`.
    """
    iv = bytes(iv_size(cipher, mode))
    blank = Setup(cipher, bytes(cipher.key_bytes), iv, mode, byte_order, counter)
    blank = replace(
        blank, short_tag=short_tag, counter_bytes=counter_bytes, counter_offset=counter_offset
    )
    forward = [*known_answer(blank), *_from_the_model(blank, blocks, beat_bytes)]
    if not decrypt:
        return forward
    return [both for example in forward for both in (example, _undone(example))]


def counting_from(setup: Setup, first: bytes) -> Setup | None:
    """`setup` with the IV that makes `first` the keystream's first input, if there is one."""
    assert setup.mode
    cipher, inverse = (reference.block_function(setup, inverse=way) for way in (False, True))
    iv = setup.mode.iv_for(cipher, inverse, first)
    return None if iv is None else replace(setup, iv=iv)


def known_answer(blank: Setup) -> Iterator[Example]:
    """A message whose ciphertext, or else whose tag, is the published one, if the mode has any.

    Only the tag of a mode that also encrypts comes from the model.
    """
    answer, mode = KNOWN_ANSWERS[blank.cipher.id], blank.mode
    if mode is None:
        setup = replace(answer.setup(blank.cipher), short_tag=blank.short_tag)
        published = Output(answer.ciphertext, answer.tag[: setup.tag_bytes])
        yield Example(_PUBLISHED, setup, answer.plaintext, published)
        return
    key, plaintext, ciphertext = answer.key, answer.plaintext, answer.ciphertext
    if blank.cipher.byte_orders:
        # Each order's way to the little-endian key is also the way back from it.
        key = replace(blank, key=key[::-1]).little_endian_key
        if not blank.big_endian_blocks:
            plaintext, ciphertext = plaintext[::-1], ciphertext[::-1]
    setup = replace(blank, key=key)
    if mode.whole_blocks:
        yield Example(_PUBLISHED, setup, plaintext, Output(ciphertext))
    elif not mode.encrypts:
        # One block has the tag E(block ^ subkey), so a block of zeros tells the subkey.
        of_zeros = reference.run(replace(setup, aad=bytes(len(plaintext)), short_tag=None), b"").tag
        subkey = reference.block_function(setup, inverse=True)(of_zeros)
        setup = replace(setup, aad=xor(plaintext, subkey))
        yield Example(_PUBLISHED, setup, b"", Output(b"", ciphertext[: setup.tag_bytes]))
    elif counting := counting_from(setup, plaintext):
        data = bytes(mode.segment_bytes or len(plaintext))
        output = Output(ciphertext[: len(data)], reference.run(counting, data).tag)
        yield Example(_PUBLISHED, counting, data, output)


def _iv_lengths(blank: Setup, edges: Sequence[int]) -> Sequence[int]:
    """All that an IV may have, if they are few; otherwise the usual one and the legal `edges`."""
    usual = len(blank.iv)
    legal = blank.mode.iv_sizes(blank.cipher.block_bytes) if blank.mode else [usual]
    if len(legal) <= len(edges):
        return legal
    # The second ends as the usual one does, and must not be taken for it.
    return [usual, blank.cipher.block_bytes + usual, *(edge for edge in edges if edge in legal)]


def _from_the_model(blank: Setup, blocks: int, beat_bytes: int | None) -> Iterator[Example]:
    cipher, mode = blank.cipher, blank.mode
    random, size = Random(cipher.id), beat_bytes or cipher.block_bytes
    # Two short of a block is what fits behind the length of CCM's associated data.
    edges = (1, 0, size - 2, size - 1, size, size + 1, 2 * size)
    key_sizes, iv_sizes = cycle(cipher.key_sizes), cycle(_iv_lengths(blank, edges))
    aad_sizes = cycle(edges if blank.tag_bytes else [0])

    def fresh() -> Setup:
        key, iv, aad = (random.randbytes(next(sizes)) for sizes in (key_sizes, iv_sizes, aad_sizes))
        return replace(blank, key=key, iv=iv, aad=aad)

    def example(setup: Setup, length: int, remark: str = "") -> Example:
        data = random.randbytes(length)
        if mode and not mode.encrypts:
            setup, data = replace(setup, aad=data), b""
        title = f"From the reference model: length {length}{remark}"
        return Example(title, setup, data, reference.run(setup, data))

    partial = () if blank.whole_blocks else (1, size - 1, size + 1, 2 * size + size // 2)
    for length in dict.fromkeys((size, 0, blocks * cipher.block_bytes, *partial, 2 * size)):
        yield example(fresh(), length)
    counts = mode and mode.cipher_input == "counter"
    if counts and (wrapping := counting_from(fresh(), b"\xff" * size)):
        yield example(wrapping, 3 * size, ", the counter wraps")
    if isinstance(cipher, StreamSpec) and cipher.position_bytes:
        far = replace(fresh(), position=256 ** (cipher.position_bytes // 2) - 1)
        yield example(far, 2 * cipher.block_bytes, ", the position carries")


def _undone(example: Example) -> Example:
    setup, (ciphertext, tag) = replace(example.setup, decrypt=True), example.output
    return Example("The same, decrypted", setup, ciphertext, Output(example.data, tag))
