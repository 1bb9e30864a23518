"""AES and Salsa20 on the simulated board agree with programs that we did not write."""

import random
import shutil
import subprocess

import pytest
from Crypto.Cipher import AES, Salsa20

#: Either side of a block of each cipher, and several blocks.
LENGTHS = (1, 15, 16, 17, 63, 64, 65, 300)
WHOLE_BLOCKS = ("ecb", "cbc")


def cases(name, iv_bytes, key_bytes=16, unit=1):
    """A key, an IV and a message for each length, the same on every run."""
    chance = random.Random(name)
    for length in LENGTHS:
        message = chance.randbytes(length + -length % unit)
        yield chance.randbytes(key_bytes), chance.randbytes(iv_bytes), message


def pycryptodome(mode, key, iv):
    options = {
        "ecb": {},
        "cbc": {"iv": iv},
        "cfb": {"iv": iv, "segment_size": 128},
        "ofb": {"iv": iv},
        "ctr": {"nonce": b"", "initial_value": iv},
    }
    return AES.new(key, getattr(AES, f"MODE_{mode.upper()}"), **options[mode])


def aes(mode, key, iv, padding):
    options = {"cipher": "aes128", "mode": mode, "key": key}
    if mode != "ecb":
        options["iv"] = iv
    if mode in WHOLE_BLOCKS:
        options["padding"] = padding
    return options


@pytest.mark.parametrize("mode", ["ecb", "cbc", "cfb", "ofb", "ctr"])
def test_aes_agrees_with_pycryptodome(board, mode):
    for key, iv, message in cases(mode, 16, unit=16 if mode in WHOLE_BLOCKS else 1):
        options = aes(mode, key, iv, "none")
        assert board.encrypt(message, **options).data == pycryptodome(mode, key, iv).encrypt(
            message
        )
        assert board.decrypt(message, **options).data == pycryptodome(mode, key, iv).decrypt(
            message
        )


@pytest.mark.parametrize(("nonce_bytes", "aad_bytes"), [(16, 0), (12, 16), (33, 21)])
def test_aes_in_eax_agrees_with_pycryptodome(board, nonce_bytes, aad_bytes):
    aad = random.Random(aad_bytes).randbytes(aad_bytes)
    for key, nonce, message in cases("eax", nonce_bytes):
        theirs = AES.new(key, AES.MODE_EAX, nonce=nonce)
        theirs.update(aad)
        ciphertext, tag = theirs.encrypt_and_digest(message)
        options = {"cipher": "aes128", "mode": "eax", "key": key, "iv": nonce, "aad": aad}
        ours = board.encrypt(message, **options)
        assert (ours.data, ours.tag) == (ciphertext, tag)
        assert board.decrypt(ciphertext, tag=tag, **options).data == message


@pytest.mark.parametrize("key_bytes", [16, 32])
def test_salsa20_agrees_with_pycryptodome(board, key_bytes):
    for key, nonce, message in cases("salsa20", 8, key_bytes):
        ciphertext = Salsa20.new(key, nonce).encrypt(message)
        options = {"cipher": "salsa20", "key": key, "iv": nonce}
        assert board.encrypt(message, **options).data == ciphertext
        assert board.decrypt(ciphertext, **options).data == message


@pytest.mark.skipif(not shutil.which("openssl"), reason="no openssl on PATH")
@pytest.mark.parametrize("mode", ["ecb", "cbc", "cfb", "ofb", "ctr"])
def test_aes_agrees_with_openssl(board, mode):
    for key, iv, message in cases(f"openssl {mode}", 16):
        command = ["openssl", "enc", f"-aes-128-{mode}", "-K", key.hex()]
        command += [] if mode == "ecb" else ["-iv", iv.hex()]
        ciphertext = subprocess.run(command, input=message, capture_output=True, check=True).stdout
        options = aes(mode, key, iv, "pkcs7")
        assert board.encrypt(message, **options).data == ciphertext
        assert board.decrypt(ciphertext, **options).data == message
