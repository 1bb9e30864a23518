"""From a caller's key or passphrase to the keys of one envelope."""

import hmac
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated

from speckbox.encodings.secrets import SavedPassphrase
from speckbox.envelope.header import CHECK_BYTES, COSTS, Header, SecretKind
from speckbox.errors import InputError
from speckbox.messages.options import (
    Option,
    SecretOptions,
    check_names,
    declared,
    field_bytes,
)
from speckbox.messages.passphrase import COST, passphrase_bytes, stretch
from speckbox_model.catalog import DEFAULT_CIPHER

NONCE_BYTES = 16


class SealOptions(SecretOptions, total=False):
    """The secret, and the choices that the header records. None means the default."""

    cipher: Annotated[
        str | None,
        Option(
            "ID",
            f"One that `speckbox ciphers` says can seal. Default: {DEFAULT_CIPHER}.",
            variable=True,
        ),
    ]
    cost: Annotated[
        int | None,
        Option(
            "N",
            f"{COSTS[0]} to {COSTS[-1]}: each step doubles the work of trying a passphrase. "
            f"Default: {COST}.",
            kind=int,
        ),
    ]


@dataclass(frozen=True)
class Secret:
    kind: SecretKind
    value: bytes = field(repr=False)


@dataclass(frozen=True, repr=False)
class Keys:
    """What one header and one secret give."""

    check: bytes
    key: bytes
    nonce: bytes


def read_secret(options: SecretOptions, known: Collection[str]) -> Secret:
    """The one secret in `options`, all of whose names must be `known`."""
    check_names(options, known)
    if (key := field_bytes(options, "key")) is not None:
        return Secret("key", key)
    return Secret("passphrase", passphrase_bytes(options["passphrase"]))  # type: ignore[arg-type]


def possible_secrets(options: SecretOptions) -> list[Secret]:
    """What an envelope may have been sealed with: a passphrase file can have two readings."""
    secrets = [read_secret(options, declared(SecretOptions))]
    passphrase = options.get("passphrase")
    if isinstance(passphrase, SavedPassphrase) and passphrase.whole:
        with suppress(InputError):
            secrets.append(Secret("passphrase", passphrase_bytes(passphrase.whole)))
    return secrets


def derive(header: Header, secret: Secret) -> Keys:
    """HKDF-SHA-256 over the whole header, so that an edit anywhere in it changes every key."""
    cipher, material = header.cipher, secret.value
    if secret.kind != header.secret:
        fix = f"This envelope was sealed with a {header.secret}. Give that, not a {secret.kind}."
        raise InputError("wrong_secret", secret.kind, fix)
    if secret.kind == "passphrase":
        material = stretch(material, b"speckbox-v1 scrypt" + header.salt, 32, header.cost)
    elif len(material) != cipher.key_bytes:
        raise InputError(
            "wrong_length",
            "key",
            f"The envelope's cipher, {cipher.id}, needs a key of {cipher.key_bytes} bytes, "
            f"got {len(material)}. Give {2 * cipher.key_bytes} hex digits.",
        )
    extracted = hmac.digest(header.salt, material, "sha256")

    def expand(label: bytes, size: int) -> bytes:
        return hmac.digest(extracted, label + bytes(header) + b"\x01", "sha256")[:size]

    return Keys(
        check=expand(b"check", CHECK_BYTES),
        key=expand(b"key", cipher.key_bytes),
        nonce=expand(b"nonce", NONCE_BYTES),
    )
