"""The ways in which another tool may have set up its cipher: all that decides its first block."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from speckbox.encodings import parse_hex
from speckbox.errors import InputError, noun
from speckbox.messages.options import Options, choose, field_bytes, field_encoding
from speckbox.messages.plan import find_cipher, make_plan
from speckbox.mismatch.layouts import AS_IT_IS, WORD_BYTES, Layout, layouts
from speckbox.mismatch.question import Difference, Guess, distinct, guess
from speckbox_model import reference
from speckbox_model.catalog import CATALOG
from speckbox_model.modes import MODES, CounterOrder, Mode
from speckbox_model.modes.mode import BlockFunction
from speckbox_model.setup import Setup, iv_size, tag_size
from speckbox_model.specs import CipherSpec

#: The furthest that a trial departs from the question.
MAX_DISTANCE = 4

_FIRST_COUNTS: tuple[tuple[int, CounterOrder], ...] = ((1, "big"), (2, "big"), (1, "little"))
_BYTE_ORDERS = {
    "little": "key and block are little-endian, y before x and k0 first",
    "big": "key and block are big-endian, x before y and k0 last",
    "big-k0-first": "words are big-endian, x before y, and the key has k0 first",
}


@dataclass(frozen=True, repr=False, eq=False)
class Keyed:
    """A cipher under a key. Its set-up has the default mode and a zero IV."""

    setup: Setup
    layout: Layout
    differences: tuple[Difference, ...]

    @property
    def rekeyed(self) -> bool:
        """Whether the key is other bytes than the question's."""
        return self.layout.moves_key or any(d.code.startswith("key_") for d in self.differences)

    @cached_property
    def forward(self) -> BlockFunction:
        return cache(reference.block_function(self.setup))

    @cached_property
    def inverse(self) -> BlockFunction:
        return cache(reference.block_function(self.setup, inverse=True))


class Start(NamedTuple):
    """A mode and its IV."""

    mode: Mode | None
    iv: bytes
    aad: bytes
    differences: tuple[Difference, ...]
    #: If the ciphertext begins with the IV: its length.
    skip: int


class Trial(NamedTuple):
    keyed: Keyed
    start: Start

    @property
    def differences(self) -> tuple[Difference, ...]:
        return self.keyed.differences + self.start.differences

    @property
    def iv(self) -> bytes:
        """As the cipher sees it."""
        layout = self.keyed.layout
        return layout.arrange(self.start.iv) if layout.moves_iv else self.start.iv

    def setup(self) -> Setup:
        return replace(self.keyed.setup, mode=self.start.mode, iv=self.iv, aad=self.start.aad)


def distance(differences: Sequence[Difference], layout: Layout) -> int:
    """A layout counts twice, so that settings which can be adopted come before it."""
    return len(differences) + (layout is not AS_IT_IS)


def trials(asked: Options, ciphertexts: list[Guess]) -> Iterator[Trial]:
    """Every set-up worth a try, nearest to the question first."""
    ciphers = list(_ciphers(asked))
    specs = {each.setup.cipher.id: each.setup.cipher for each in ciphers}
    starts = {name: list(_starts(spec, asked, ciphertexts)) for name, spec in specs.items()}
    for far, keyed in product(range(MAX_DISTANCE + 1), ciphers):
        rest = far - distance(keyed.differences, keyed.layout)
        for start in starts[keyed.setup.cipher.id] if rest >= 0 else ():
            if len(start.differences) == rest:
                yield Trial(keyed, start)


def stated_mode(asked: Options) -> Mode | None:
    modes = find_cipher(asked.get("cipher")).modes
    return MODES[choose("mode", asked.get("mode") or None, list(MODES))] if modes else None


def _ciphers(asked: Options) -> Iterator[Keyed]:
    stated = find_cipher(asked.get("cipher"))
    if asked.get("key") is None or asked.get("passphrase") is not None:
        keys = [Guess(make_plan({**asked, "tag": None}, decrypt=False).setup.key)]
    else:
        keys = _spellings(asked, "key")
    for spec in dict.fromkeys([stated, *CATALOG.values()]):
        kin, like = spec.family == stated.family, spec.block_bits == stated.block_bits
        if not (kin or like or not (spec.modes or stated.modes)):
            continue
        detail = f"The cipher is {spec.name}, not {stated.name}."
        other = (Difference("cipher", detail),) * (spec != stated)
        fitting = [key for key in keys if len(key.value) in spec.key_sizes]
        if kin and like:
            fitting += [_fitted(key, "key", spec.key_bytes) for key in keys]
        for key in distinct(fitting):
            yield from _orders(spec, asked, Guess(key.value, other + key.differences))


def _spellings(asked: Options, name: str) -> list[Guess]:
    """A key or IV as the hex that it should be, and as the text that it may be taken for."""
    value = asked.get(name)
    if not isinstance(value, str) or field_encoding(asked, name) != "hex":
        return [] if (given := field_bytes(asked, name)) is None else [Guess(given)]
    spellings = []
    with suppress(InputError):
        spellings.append(Guess(parse_hex(value, name)))
    detail = f"The {noun(name)}'s characters are taken as text, not read as hex."
    with suppress(UnicodeEncodeError):
        spellings.append(guess(value.strip().encode(), f"{name}_text", detail))
    return distinct(spellings)


def _fitted(given: Guess, name: str, size: int) -> Guess:
    """Cut or filled to `size`, as PHP does without a word."""
    if len(given.value) > size:
        detail = f"The {noun(name)} is cut to its first {size} bytes."
        return given.then(given.value[:size], f"{name}_long", detail)
    detail = f"Zeros fill the {noun(name)} to {size} bytes."
    return given.then(given.value.ljust(size, b"\0"), f"{name}_short", detail)


def _turned(data: bytes, size: int) -> bytes:
    return b"".join(data[at : at + size][::-1] for at in range(0, len(data), size))


def _orders(spec: CipherSpec, asked: Options, key: Guess) -> Iterator[Keyed]:
    """Each layout, byte order and order of the key, less those that come to the same cipher."""
    size = spec.word_bits // 8 if spec.byte_orders else WORD_BYTES
    turned = _turned(key.value, size)
    reordered = [
        key.then(key.value[::-1], "key_order", "The key's bytes are reversed."),
        key.then(turned[::-1], "key_order", "The key's words are in reverse order."),
        key.then(turned, "key_order", "The bytes within each of the key's words are reversed."),
    ]
    orders = spec.byte_orders or ("little",)
    stated = choose("byte_order", asked.get("byte_order") if spec.byte_orders else None, orders)
    plain = Setup(spec, key.value, bytes(iv_size(spec, None)), next(iter(spec.modes), None))
    for layout in layouts(spec):
        seen = set()
        keys = [key, *reordered] if layout is AS_IT_IS or layout.inside else [key]
        for each, order in product(keys, dict.fromkeys([stated, *orders])):
            detail = f"The byte order is {order}, not {stated}: {_BYTE_ORDERS[order]}."
            differences = each.differences + (Difference("byte_order", detail),) * (order != stated)
            differences += (layout.difference,) if layout.difference else ()
            if distance(differences, layout) > MAX_DISTANCE:
                continue
            setup = replace(plain, key=layout.arrange_key(each.value), byte_order=order)
            if (cipher := (setup.little_endian_key, setup.big_endian_blocks)) not in seen:
                seen.add(cipher)
                yield Keyed(setup, layout, differences)


def _starts(spec: CipherSpec, asked: Options, ciphertexts: list[Guess]) -> Iterator[Start]:
    stated, given = stated_mode(asked), _spellings(asked, "iv")
    aad, instead = field_bytes(asked, "aad") or b"", f", not {stated.label}" if stated else ""
    for mode in spec.modes or (None,):
        other: tuple[Difference, ...] = ()
        if mode and mode != stated:
            other = (Difference("mode", f"The mode is {mode.label}{instead}."),)
        start = Start(mode, b"", aad if tag_size(spec, mode) else b"", other, 0)
        if not (size := iv_size(spec, mode)):
            yield start
            continue
        sizes = mode.iv_sizes(spec.block_bytes) if mode else [size]
        for iv in _ivs(given, size, sizes, counts=bool(mode and mode.has_counter)):
            yield start._replace(iv=iv.value, differences=other + iv.differences)
        lengths = dict.fromkeys([size, *(len(iv.value) for iv in given if not iv.differences)])
        for length, sealed in product(lengths, ciphertexts[:2]):
            if length in sizes and 0 < length < len(sealed.value):
                first = Difference(
                    "iv_prefix", f"The ciphertext's first {length} bytes are the IV."
                )
                yield Start(mode, sealed.value[:length], start.aad, (*other, first), length)


def _ivs(given: list[Guess], size: int, sizes: Sequence[int], *, counts: bool) -> list[Guess]:
    ivs = [iv for iv in given if len(iv.value) in sizes]
    ivs += [_fitted(iv, "iv", size) for iv in given]
    for iv in (each.value for each in given if not each.differences):
        if len(iv) == size:
            swapped = "The bytes within each 32-bit word of the IV are reversed."
            ivs.append(guess(iv[::-1], "iv_order", "The IV's bytes are reversed."))
            ivs.append(guess(_turned(iv, WORD_BYTES), "iv_order", swapped))
        elif 0 < len(iv) < size and counts:
            for first, order in _FIRST_COUNTS:
                count = first.to_bytes(size - len(iv), order)
                detail = f"The IV is followed by a {order}-endian counter that starts at {first}."
                ivs.append(guess(iv + count, "iv_short", detail))
    return distinct([*ivs, guess(bytes(size), "iv_zero", "The IV is all zeros.")])
