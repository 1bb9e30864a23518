"""The ways in which another tool may have set up its cipher: all but the message and padding."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from speckbox.encodings import parse_hex
from speckbox.errors import InputError, noun
from speckbox.messages.options import Options, choose, field_bytes, field_encoding
from speckbox.messages.plan import find_cipher, make_plan
from speckbox.mismatch.question import Difference, Guess, distinct, guess
from speckbox_model.catalog import CATALOG
from speckbox_model.modes import MODES, CounterOrder, Mode
from speckbox_model.setup import iv_size, tag_size
from speckbox_model.specs import CipherSpec

_BYTE_ORDERS = {
    "little": "key and block are little-endian, y before x and k0 first",
    "big": "key and block are big-endian, x before y and k0 last",
    "big-k0-first": "words are big-endian, x before y, and the key has k0 first",
}
_SWAPPED = Difference(
    "block_words",
    "The two words of each block change places. No setting does that: swap the halves of the IV "
    "and of each block going in, as adopting does, and of each block coming out.",
)


@dataclass(frozen=True, repr=False)
class Trial:
    spec: CipherSpec
    mode: Mode | None
    options: Options
    differences: tuple[Difference, ...]
    #: Whether the key is other bytes than the question's.
    rekeyed: bool
    #: Bytes at the start of the ciphertext that are the IV.
    skip: int
    #: Whether the halves of each block change places.
    swapped: bool


def swap_halves(data: bytes, size: int) -> bytes:
    """`data` with the two words of each whole block exchanged."""
    whole = len(data) - len(data) % size
    half = size // 2
    blocks = (data[at + half : at + size] + data[at : at + half] for at in range(0, whole, size))
    return b"".join(blocks) + data[whole:]


def trials(asked: Options, ciphertexts: list[Guess]) -> list[Trial]:
    """Every set-up worth a try, fewest differences first. Some may prove not to be valid."""
    stated = find_cipher(asked.get("cipher"))
    keys, ivs = _keys(asked), _spellings(asked, "iv")
    found: list[Trial] = []
    for spec in dict.fromkeys([stated, *CATALOG.values()]):
        alike = spec.family == stated.family or spec.block_bits == stated.block_bits
        alike |= not spec.modes and not stated.modes
        for key in keys:
            if alike and len(key.value) in spec.key_sizes:
                detail = f"The cipher is {spec.name}, not {stated.name}."
                other = () if spec == stated else (Difference("cipher", detail),)
                start = Guess(key.value, other + key.differences)
                found += _of_cipher(spec, asked, start, _ivs(spec, key, ivs, ciphertexts))
    return sorted(found, key=lambda each: len(each.differences))


def stated_mode(asked: Options) -> Mode | None:
    modes = find_cipher(asked.get("cipher")).modes
    return MODES[choose("mode", asked.get("mode") or None, list(MODES))] if modes else None


def _of_cipher(spec: CipherSpec, asked: Options, key: Guess, ivs: list[Guess]) -> Iterator[Trial]:
    swaps = (False, True) if spec.byte_orders else (False,)
    for (order, ordered), (mode, counter, moded), swapped in product(
        _key_orders(spec, asked, key), _modes(spec, asked), swaps
    ):
        if swapped and mode and mode.authenticates:
            continue
        for iv in ivs if iv_size(spec, mode) else [Guess(b"")]:
            start = swap_halves(iv.value, spec.block_bytes) if swapped else iv.value
            options = Options(
                key=ordered.value,
                iv=start if iv_size(spec, mode) else None,
                cipher=spec.id,
                mode=mode.name if mode else None,
                byte_order=order,
                counter=counter,
                aad=field_bytes(asked, "aad") if tag_size(spec, mode) else None,
            )
            differences = ordered.differences + moded + iv.differences + (_SWAPPED,) * swapped
            codes = {each.code for each in differences}
            skip = len(iv.value) if "iv_prefix" in codes else 0
            rekeyed = bool(codes & {"key_order", "key_text"})
            yield Trial(spec, mode, options, differences, rekeyed, skip, swapped)


def _keys(asked: Options) -> list[Guess]:
    if asked.get("key") is None or asked.get("passphrase") is not None:
        return [Guess(make_plan({**asked, "tag": None}, decrypt=False).setup.key)]
    return _spellings(asked, "key")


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


def _key_orders(spec: CipherSpec, asked: Options, key: Guess) -> list[tuple[str | None, Guess]]:
    """Each byte order with each layout of the key, less those that come to the same cipher."""
    layouts = [
        Guess(key.value),
        guess(key.value[::-1], "key_order", "The key's bytes are reversed."),
    ]
    if not spec.byte_orders:
        return [(None, Guess(each.value, key.differences + each.differences)) for each in layouts]
    size = spec.word_bits // 8
    words = [key.value[at : at + size] for at in range(0, len(key.value), size)]
    turned = b"".join(word[::-1] for word in words)
    layouts += [
        guess(turned[::-1], "key_order", "The key's words are in reverse order."),
        guess(turned, "key_order", "The bytes within each of the key's words are reversed."),
    ]
    stated = choose("byte_order", asked.get("byte_order"), spec.byte_orders)
    found: dict[tuple[bytes, bool], tuple[str | None, Guess]] = {}
    for layout, order in product(layouts, dict.fromkeys([stated, *spec.byte_orders])):
        options = Options(key=layout.value, cipher=spec.id, byte_order=order)
        setup = make_plan(options, decrypt=False).setup
        detail = f"The byte order is {order}, not {stated}: {_BYTE_ORDERS[order]}."
        other = () if order == stated else (Difference("byte_order", detail),)
        both = Guess(layout.value, key.differences + other + layout.differences)
        found.setdefault((setup.little_endian_key, setup.big_endian_blocks), (order, both))
    return list(found.values())


def _modes(
    spec: CipherSpec, asked: Options
) -> list[tuple[Mode | None, CounterOrder | None, tuple[Difference, ...]]]:
    stated = stated_mode(asked)
    orders: tuple[CounterOrder, ...] = ("big", "little")
    usual = choose("counter", asked.get("counter"), orders)
    found: list[tuple[Mode | None, CounterOrder | None, tuple[Difference, ...]]] = []
    for mode in spec.modes:
        instead = f", not {stated.label}" if stated else ""
        other = (Difference("mode", f"The mode is {mode.label}{instead}."),) * (mode != stated)
        for counter in orders if mode.has_counter else (None,):
            counts = Difference("counter", f"The counter counts up {counter}-endian.")
            found.append((mode, counter, other + (counts,) * (counter not in (None, usual))))
    return found or [(None, None, ())]


def _ivs(spec: CipherSpec, key: Guess, given: list[Guess], ciphertexts: list[Guess]) -> list[Guess]:
    size = len(make_plan(Options(key=key.value, cipher=spec.id), decrypt=False).setup.iv)
    ivs = list(given)
    for iv in (each.value for each in given if not each.differences):
        if len(iv) == size:
            ivs.append(guess(iv[::-1], "iv_order", "The IV's bytes are reversed."))
        elif 0 < len(iv) < size:
            ivs.append(guess(iv.ljust(size, b"\0"), "iv_short", "Zeros fill the IV to its size."))
            one = iv.ljust(size - 1, b"\0") + b"\1"
            ivs.append(guess(one, "iv_short", "The IV is followed by a counter that starts at 1."))
    ivs.append(guess(bytes(size), "iv_zero", "The IV is all zeros."))
    return distinct(ivs) + [
        guess(each.value[:size], "iv_prefix", f"The ciphertext's first {size} bytes are the IV.")
        for each in ciphertexts[:2]
        if len(each.value) > size
    ]
