"""From a caller's fields to a checked plan for one message. Every front end comes this way."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import get_args

from speckbox.errors import InputError, noun
from speckbox.messages.options import (
    Bytes,
    MacOptions,
    Options,
    as_bytes,
    check_names,
    choose,
    choose_number,
    declared,
    field_bytes,
    field_encoding,
    fold,
    listed,
)
from speckbox.messages.padding import Padding, default_padding
from speckbox.messages.passphrase import SALT_BYTES, passphrase_bytes, stretch
from speckbox_model import catalog, modes
from speckbox_model.modes import CMAC, MODES, CounterOrder, Mode
from speckbox_model.setup import Setup, iv_size, tag_size, tag_sizes
from speckbox_model.specs import CipherSpec


@dataclass(frozen=True)
class Plan:
    """What the board is told, and what the host adds: padding, the tag to expect, a salt."""

    setup: Setup
    padding: Padding
    expected_tag: bytes = field(default=b"", repr=False)
    salt: bytes | None = None


def make_plan(options: Options, *, decrypt: bool) -> Plan:
    """Check `options`, fill in the defaults, and draw an IV or salt that encryption lacks.

    With a passphrase this runs scrypt, once all else has been found right.
    """
    check_names(options, declared(Options))
    passphrase = options.get("passphrase")
    spec = find_cipher(options.get("cipher"))
    mode = find_mode(spec, options.get("mode"))
    _refuse_unused(options, spec, mode, decrypt)
    key, (width, offset) = field_bytes(options, "key"), _counter(spec, options)
    setup = Setup(
        cipher=spec,
        key=bytes(spec.key_bytes) if key is None else _key(spec, key, options),
        iv=_iv(spec, mode, options, decrypt),
        mode=mode,
        byte_order=choose("byte_order", options.get("byte_order"), spec.byte_orders or ["little"]),
        counter=choose("counter", options.get("counter"), get_args(CounterOrder)),
        aad=field_bytes(options, "aad") or b"",
        decrypt=decrypt,
        short_tag=_short_tag(spec, mode, options),
        counter_bytes=width,
        counter_offset=offset,
    )
    padding = default_padding(mode)
    if options.get("padding") is not None:
        padding = choose("padding", options["padding"], get_args(Padding))
    tag = _tag(options.get("tag"), setup) if decrypt and setup.tag_bytes else b""
    if passphrase is None:
        return Plan(setup, padding, tag)
    salt = _salt(options.get("salt"), decrypt)
    stretched = stretch(passphrase_bytes(passphrase), salt, spec.key_bytes)
    return Plan(replace(setup, key=stretched), padding, tag, salt)


def make_mac_plan(options: MacOptions) -> Plan:
    """Check the options of a MAC. The plan lacks its message, and expects any tag that is given."""
    check_names(options, declared(MacOptions))
    spec = find_cipher(options.get("cipher"))
    if CMAC not in spec.all_modes:
        fix = f"Take a block cipher with a {_block_bits(CMAC)}-bit block, such as aes128."
        raise InputError("unsupported_mode", "cipher", f"{spec.id} has no CMAC. {fix}")
    if options.get("byte_order") is not None and not spec.byte_orders:
        detail = f"{spec.id} has only one byte order: leave out byte_order."
        raise InputError("unused_field", "byte_order", detail)
    setup = Setup(
        spec,
        _key(spec, field_bytes(options, "key") or b"", options),
        mode=CMAC,
        byte_order=choose("byte_order", options.get("byte_order"), spec.byte_orders or ["little"]),
        short_tag=_short_tag(spec, CMAC, options),
    )
    return Plan(setup, "none", b"" if options.get("tag") is None else _tag(options["tag"], setup))


def find_cipher(cipher: str | None) -> CipherSpec:
    """The cipher of that id, however it is spelt, or the default one."""
    try:
        return catalog.find(catalog.DEFAULT_CIPHER if cipher is None else cipher)
    except catalog.UnknownCipherError as error:
        raise InputError("unknown_cipher", "cipher", str(error)) from None


def find_mode(spec: CipherSpec, value: str | None) -> Mode | None:
    """The mode of that name, or the default one; None for a stream cipher."""
    if not spec.modes:
        return None
    mode = MODES[choose("mode", value, list(MODES))]
    if mode not in spec.modes:
        raise InputError(
            "unsupported_mode",
            "mode",
            f"{spec.id} has no mode {mode}. Choose from {', '.join(map(str, spec.modes))}, "
            f"or take a cipher with a {_block_bits(mode)}-bit block.",
        )
    return mode


def _block_bits(mode: Mode) -> str:
    return listed([8 * size for size in mode.block_sizes])


def _refuse_unused(options: Options, spec: CipherSpec, mode: Mode | None, decrypt: bool) -> None:
    tagged = ", ".join(name for name, each in MODES.items() if each.authenticates)
    counting, uncounted = modes.names(lambda m: m.has_counter), not (mode and mode.has_counter)
    untagged = not tag_size(spec, mode)
    unauthenticated = f"Mode {mode}" if mode else spec.id
    unauthenticated += f" does not authenticate (modes {tagged} and ascon-aead128 do)"
    padded = fold(str(options.get("padding"))) != "none"
    reasons = (
        ("mode", not spec.modes, f"{spec.id} is a stream cipher, and needs no mode"),
        ("padding", padded and not spec.modes, f"{spec.id} takes any length"),
        ("byte_order", not spec.byte_orders, f"{spec.id} has only one byte order"),
        ("salt", options.get("passphrase") is None, "Only a passphrase takes a salt"),
        ("iv", not iv_size(spec, mode), f"Mode {mode} takes no IV"),
        ("counter", uncounted, f"Only mode {counting} has a counter order"),
        ("counter_bytes", uncounted, f"Only mode {counting} has a counter to choose"),
        ("counter_offset", uncounted, f"Only mode {counting} has a counter to choose"),
        ("tag_bytes", untagged, unauthenticated),
        ("aad", untagged, unauthenticated),
        ("tag", untagged, unauthenticated),
        ("tag", not decrypt, "Encryption makes the tag"),
    )
    for name, unused, reason in reasons:
        if unused and options.get(name) is not None:
            what = "the associated data" if name == "aad" else name
            raise InputError("unused_field", name, f"{reason}: leave out {what}.")


def _counter(spec: CipherSpec, options: Options) -> tuple[int | None, int | None]:
    size, where = spec.block_bytes, f"in a block of {spec.block_bytes} bytes"
    width = choose_number("counter_bytes", options.get("counter_bytes"), range(1, size + 1), where)
    where = f"for a counter of {width or size} bytes {where}"
    where += "" if width else ", or set counter_bytes too"
    places = range(size - (width or size) + 1)
    return width, choose_number("counter_offset", options.get("counter_offset"), places, where)


def _short_tag(spec: CipherSpec, mode: Mode | None, options: MacOptions) -> int | None:
    where = f"for {spec.id} in {mode}" if mode else f"for {spec.id}"
    return choose_number("tag_bytes", options.get("tag_bytes"), tag_sizes(spec, mode), where)


def _key(spec: CipherSpec, key: bytes, options: MacOptions) -> bytes:
    if len(key) not in spec.key_sizes:
        raise _wrong_length("key", spec, lambda other: other.key_sizes, len(key), options)
    return key


def _iv(spec: CipherSpec, mode: Mode | None, options: Options, decrypt: bool) -> bytes:
    iv = field_bytes(options, "iv")
    if not iv_size(spec, mode):
        return b""
    if iv is None:
        if decrypt:
            raise InputError("missing_field", "iv", "Give the IV that encryption returned.")
        return secrets.token_bytes(iv_size(spec, mode))
    size = iv_size(spec, mode)
    if len(iv) in (mode.iv_sizes(spec.block_bytes) if mode else [size]):
        return iv
    if mode and mode.iv == "any":
        sizes = f"{mode.nonce_sizes[0]} or more" if len(mode.nonce_sizes) > 255 else None
        needs = f"The nonce of {mode.label} needs {sizes or listed(mode.nonce_sizes)} bytes"
        raise InputError("wrong_length", "iv", f"{needs}, got {len(iv)}. The usual is {size}.")
    if mode and mode.has_counter and 0 < len(iv) < size:
        rest = size - len(iv)
        one = (1).to_bytes(rest, choose("counter", options.get("counter"), ("big", "little")))
        detail = (
            f"The IV of {spec.id} needs {size} bytes, got {len(iv)}. In {mode.label} it is the "
            "whole first block: a nonce, then the counter's first value. If this is the nonce, add "
            f"{bytes(rest).hex()} to count from 0, or {one.hex()} from 1, and set counter_bytes to "
            f"{rest} and counter_offset to {len(iv)}."
        )
        raise InputError("wrong_length", "iv", detail)
    raise _wrong_length("iv", spec, lambda other: [iv_size(other, mode)], len(iv), options)


def _salt(value: Bytes | None, decrypt: bool) -> bytes:
    if value is None:
        if decrypt:
            raise InputError("missing_field", "salt", "Give the salt that encryption returned.")
        return secrets.token_bytes(SALT_BYTES)
    salt = as_bytes(value, "salt")
    if len(salt) != SALT_BYTES:
        fix = f"Give {2 * SALT_BYTES} hex digits."
        raise InputError(
            "wrong_length", "salt", f"The salt needs {SALT_BYTES} bytes, got {len(salt)}. {fix}"
        )
    return salt


def _tag(value: Bytes | None, setup: Setup) -> bytes:
    if value is None:
        raise InputError("missing_field", "tag", "Give the tag that encryption returned.")
    tag = as_bytes(value, "tag")
    if len(tag) != setup.tag_bytes:
        fix = "Give the whole tag"
        if len(tag) in tag_sizes(setup.cipher, setup.mode):
            fix += f", or set tag_bytes to {len(tag)} if the sender's tags have that length"
        detail = f"The tag needs {setup.tag_bytes} bytes, got {len(tag)}. {fix}."
        raise InputError("wrong_length", "tag", detail)
    return tag


def _wrong_length(
    name: str,
    spec: CipherSpec,
    sizes: Callable[[CipherSpec], Sequence[int]],
    got: int,
    options: MacOptions,
) -> InputError:
    what = noun(name)
    needs, digits = (" or ".join(str(scale * n) for n in sizes(spec)) for scale in (1, 2))
    given, in_hex = options.get(name), field_encoding(options, name) == "hex"
    detail = f"The {what} of {spec.id} needs {needs} bytes, got {got}. "
    detail += f"Give {digits} hex digits" if in_hex else f"Give all of the {what} and no more"
    family = (other for other in catalog.CATALOG.values() if other.family == spec.family)
    if fits := [other.id for other in family if got in sizes(other)]:
        detail += f", or choose a size that this {what} fits: {', '.join(fits)}"
    if in_hex and isinstance(given, str) and given.isalnum() and len(given) in sizes(spec):
        detail += f". If its {len(given)} characters are meant as text, set {name}_encoding to utf8"
    return InputError("wrong_length", name, detail + ".")
