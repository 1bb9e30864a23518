"""A second reader of version 1, from docs/envelopes.md alone. It imports nothing of `speckbox`."""

import base64
import hashlib
import hmac
import io
import re
import unicodedata

from speckbox_model import modes, reference
from speckbox_model.ciphers.speck import SPECS as SPECK
from speckbox_model.setup import Setup


def hkdf(secret, salt, info, size):
    prk, block, out = hmac.new(salt, secret, hashlib.sha256).digest(), b"", b""
    while len(out) < size:
        block = hmac.new(prk, block + info + bytes([len(out) // 32 + 1]), hashlib.sha256).digest()
        out += block
    return out[:size]


def read(envelope, *, key=None, passphrase=None):
    if not envelope.startswith(b"\x89speckbox"):
        text = re.sub(rb"[>=]|[^\x21-\x7e]", b"", envelope)
        digits = re.search(rb"(?i:speckbox-v1:)([A-Za-z0-9+/]*)\.", text)[1]
        envelope = b"\x89speckbox\x01" + base64.b64decode(digits + b"==")
    file = io.BytesIO(envelope)
    assert file.read(10) == b"\x89speckbox\x01"
    name = file.read(file.read(1)[0]).decode()
    (cipher,) = (spec for spec in SPECK if spec.id == name and spec.block_bits == 128)
    cost, salt = file.read(1)[0], file.read(16)
    header = envelope[: file.tell()]
    if cost:
        words = unicodedata.normalize("NFC", passphrase).encode()
        salted = b"speckbox-v1 scrypt" + salt
        key = hashlib.scrypt(words, salt=salted, n=1 << cost, r=8, p=1, maxmem=1 << 30, dklen=32)
    assert file.read(32) == hkdf(key, salt, b"check" + header, 32)
    subkey = hkdf(key, salt, b"key" + header, cipher.key_bytes)
    base = int.from_bytes(hkdf(key, salt, b"nonce" + header, 16))
    message, index, last = b"", 0, False
    while not last:
        segment = file.read(4112)
        last = file.tell() == len(envelope)
        assert len(segment) > 16 or index == 0
        nonce = (base ^ (index << 8 | last)).to_bytes(16)
        plain, tag = reference.run(
            Setup(cipher, subkey, nonce, modes.EAX, decrypt=True), segment[:-16]
        )
        assert tag == segment[-16:]
        message, index = message + plain, index + 1
    return message
