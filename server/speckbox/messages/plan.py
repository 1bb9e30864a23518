"""From a caller's fields to a checked plan for one message. Every front end comes this way."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import get_args

from speckbox.errors import InputError, noun
from speckbox.messages.options import (
    Bytes,
    Options,
    as_bytes,
    check_names,
    choose,
    declared,
    field_bytes,
    field_encoding,
    fold,
)
from speckbox.messages.padding import Padding, default_padding
from speckbox.messages.passphrase import SALT_BYTES, passphrase_bytes, stretch
from speckbox_model import catalog, modes
from speckbox_model.modes import MODES, CounterOrder, Mode
from speckbox_model.setup import Setup, iv_size, tag_size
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
    key = field_bytes(options, "key")
    setup = Setup(
        cipher=spec,
        key=bytes(spec.key_bytes) if key is None else _key(spec, key, options),
        iv=_iv(spec, mode, options, decrypt),
        mode=mode,
        byte_order=choose("byte_order", options.get("byte_order"), spec.byte_orders or ["little"]),
        counter=choose("counter", options.get("counter"), get_args(CounterOrder)),
        aad=field_bytes(options, "aad") or b"",
        decrypt=decrypt,
    )
    padding = default_padding(mode)
    if options.get("padding") is not None:
        padding = choose("padding", options["padding"], get_args(Padding))
    tag = _tag(options.get("tag"), setup.tag_bytes) if decrypt and setup.tag_bytes else b""
    if passphrase is None:
        return Plan(setup, padding, tag)
    salt = _salt(options.get("salt"), decrypt)
    stretched = stretch(passphrase_bytes(passphrase), salt, spec.key_bytes)
    return Plan(replace(setup, key=stretched), padding, tag, salt)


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
        bits = " or ".join(str(8 * size) for size in mode.block_sizes)
        raise InputError(
            "unsupported_mode",
            "mode",
            f"{spec.id} has no mode {mode}. Choose from {', '.join(map(str, spec.modes))}, "
            f"or take a cipher with a {bits}-bit block.",
        )
    return mode


def _refuse_unused(options: Options, spec: CipherSpec, mode: Mode | None, decrypt: bool) -> None:
    tagged, counting = modes.names(lambda m: m.tag_bytes), modes.names(lambda m: m.has_counter)
    untagged = not tag_size(spec, mode)
    unauthenticated = f"Mode {mode}" if mode else spec.id
    unauthenticated += f" does not authenticate (mode {tagged} and ascon-aead128 do)"
    padded = fold(str(options.get("padding"))) != "none"
    reasons = (
        ("mode", not spec.modes, f"{spec.id} is a stream cipher, and needs no mode"),
        ("padding", padded and not spec.modes, f"{spec.id} takes any length"),
        ("byte_order", not spec.byte_orders, f"{spec.id} has only one byte order"),
        ("salt", options.get("passphrase") is None, "Only a passphrase takes a salt"),
        ("iv", not iv_size(spec, mode), f"Mode {mode} takes no IV"),
        ("counter", not (mode and mode.has_counter), f"Only mode {counting} has a counter order"),
        ("aad", untagged, unauthenticated),
        ("tag", untagged, unauthenticated),
        ("tag", not decrypt, "Encryption makes the tag"),
    )
    for name, unused, reason in reasons:
        if unused and options.get(name) is not None:
            what = "the associated data" if name == "aad" else name
            raise InputError("unused_field", name, f"{reason}: leave out {what}.")


def _key(spec: CipherSpec, key: bytes, options: Options) -> bytes:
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
    if not (mode and mode.iv == "any") and len(iv) != iv_size(spec, mode):
        raise _wrong_length("iv", spec, lambda other: [iv_size(other, mode)], len(iv), options)
    return iv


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


def _tag(value: Bytes | None, size: int) -> bytes:
    if value is None:
        raise InputError("missing_field", "tag", "Give the tag that encryption returned.")
    tag = as_bytes(value, "tag")
    if len(tag) != size:
        raise InputError(
            "wrong_length",
            "tag",
            f"The tag needs {size} bytes, got {len(tag)}. Give the whole tag.",
        )
    return tag


def _wrong_length(
    name: str,
    spec: CipherSpec,
    sizes: Callable[[CipherSpec], Sequence[int]],
    got: int,
    options: Options,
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
