"""The board against PyCryptodome, on seeded random cases."""

from itertools import product
from random import Random

import pytest
from Crypto.Cipher import AES
from Crypto.Hash import CMAC
from Crypto.Util import Padding

from speckbox_model import reference
from speckbox_model.catalog import CATALOG
from speckbox_model.modes import ECB
from speckbox_model.setup import Setup

LENGTHS = (0, 1, 15, 16, 17, 32, 45)
AES_SIZES = [cipher for cipher, spec in CATALOG.items() if spec.family == "aes"]
#: Each mode's legal lengths of nonce, as far as they differ in kind, and of tag.
AEADS = {
    "gcm": (AES.MODE_GCM, [*range(1, 18), 32, 100], [4, 8, 12, 13, 14, 15, 16]),
    "ccm": (AES.MODE_CCM, range(7, 14), range(4, 17, 2)),
    "eax": (AES.MODE_EAX, [1, 12, 16, 17], range(4, 17)),
}


class Wrapped:
    """A cipher of the model, dressed as a module of PyCryptodome, which lends it its modes."""

    MODE_ECB, MODE_CBC = AES.MODE_ECB, AES.MODE_CBC

    def __init__(self, spec, byte_order):
        self.block_size, self._spec, self._order = spec.block_bytes, spec, byte_order

    def new(self, key, mode, iv=b""):
        return _Keyed(Setup(self._spec, key, mode=ECB, byte_order=self._order), iv)


class _Keyed:
    def __init__(self, setup, iv):
        self._cipher, self._chain = reference.block_function(setup), iv
        self._size = setup.cipher.block_bytes

    def encrypt(self, data):
        out = b""
        for at in range(0, len(data), self._size):
            block = bytes(data[at : at + self._size])
            if self._chain:
                block = bytes(a ^ b for a, b in zip(block, self._chain, strict=True))
            out += self._cipher(block)
            self._chain = self._chain and out[-self._size :]
        return out


def both_ways(board, plaintext, ciphertext, tag=None, **options):
    sealed = board.encrypt(plaintext, **options)
    assert (sealed.data, sealed.tag) == (ciphertext, tag), options
    assert board.decrypt(ciphertext, tag=tag, **options).data == plaintext


@pytest.mark.parametrize("mode", AEADS)
def test_every_length_of_nonce_and_tag(board, mode):
    random, (theirs, nonces, tags) = Random(mode), AEADS[mode]
    for nonce_bytes, tag_bytes in product(nonces, tags):
        cipher = random.choice(AES_SIZES)
        key, iv = random.randbytes(CATALOG[cipher].key_bytes), random.randbytes(nonce_bytes)
        aad, data = (random.randbytes(random.choice(LENGTHS)) for _ in range(2))
        other = AES.new(key, theirs, nonce=iv, mac_len=tag_bytes)
        other.update(aad)
        options = {"cipher": cipher, "mode": mode, "key": key, "iv": iv, "aad": aad}
        both_ways(board, data, *other.encrypt_and_digest(data), tag_bytes=tag_bytes, **options)


@pytest.mark.parametrize("size", [0xFEFF, 0xFF00])
def test_ccm_writes_a_long_length_of_associated_data_otherwise(board, size):
    key, iv, aad = bytes(16), bytes(13), Random(size).randbytes(size)
    other = AES.new(key, AES.MODE_CCM, nonce=iv)
    other.update(aad)
    options = {"cipher": "aes128", "mode": "ccm", "key": key, "iv": iv, "aad": aad}
    both_ways(board, b"hello", *other.encrypt_and_digest(b"hello"), **options)


def test_gcms_counter_wraps_in_32_bits(board):
    """Wycheproof's nonce for a J0 that ends in ffffffff under this key."""
    key = bytes.fromhex("00112233445566778899aabbccddeeff")
    iv, data = bytes.fromhex("99821c2dd5daecded07300f577f7aff1"), bytes(40)
    sealed = AES.new(key, AES.MODE_GCM, nonce=iv).encrypt_and_digest(data)
    assert AES.new(key, AES.MODE_ECB).decrypt(sealed[0][:16])[12:] == bytes(4)
    both_ways(board, data, *sealed, cipher="aes128", mode="gcm", key=key, iv=iv)


@pytest.mark.parametrize("order", ["big", "little"])
def test_a_counter_of_any_width_and_place_wraps_and_carries_into_nothing(board, order):
    random = Random(order)
    for width in range(1, 17):
        for offset in range(17 - width):
            key, iv, data = random.randbytes(16), random.randbytes(16), random.randbytes(70)
            before, after, first = iv[:offset], iv[offset + width :], 256**width - 2
            counts = (((first + n) % 256**width).to_bytes(width, order) for n in range(5))
            blocks = [before + count + after for count in counts]
            keystream = AES.new(key, AES.MODE_ECB).encrypt(b"".join(blocks))
            sealed = bytes(a ^ b for a, b in zip(data, keystream, strict=False))
            options = {"cipher": "aes128", "mode": "ctr", "key": key, "iv": blocks[0]}
            options |= {"counter": order, "counter_bytes": width, "counter_offset": offset}
            both_ways(board, data, sealed, **options)


@pytest.mark.parametrize("size", LENGTHS)
def test_cfb8_and_iso7816(board, size):
    random = Random(size)
    key, iv, data = random.randbytes(16), random.randbytes(16), random.randbytes(size)
    options = {"cipher": "aes128", "key": key, "iv": iv}
    both_ways(board, data, AES.new(key, AES.MODE_CFB, iv).encrypt(data), mode="cfb8", **options)
    sealed = AES.new(key, AES.MODE_CBC, iv).encrypt(Padding.pad(data, 16, "iso7816"))
    both_ways(board, data, sealed, mode="cbc", padding="iso7816", **options)


@pytest.mark.parametrize("cipher", [*AES_SIZES, "speck64-128"])
def test_cmac(board, cipher):
    random, spec = Random(cipher), CATALOG[cipher]
    order = "big" if spec.byte_orders else None
    module = AES if spec.family == "aes" else Wrapped(spec, order)
    for size, tag_bytes in product((*LENGTHS, 8, 3000), range(4, spec.block_bytes + 1, 2)):
        key, data = random.randbytes(spec.key_bytes), random.randbytes(size)
        tag = CMAC.new(key, data, module, mac_len=tag_bytes).digest()
        assert board.mac(data, cipher=cipher, key=key, byte_order=order, tag_bytes=tag_bytes) == tag


@pytest.mark.parametrize("size", LENGTHS)
def test_eax_on_a_64_bit_block_is_three_cmacs_and_ctr(board, size):
    random, module = Random(size), Wrapped(CATALOG["speck64-128"], "little")
    key, iv, aad, data = (random.randbytes(each) for each in (16, 5, 9, size))

    def omac(tweak, message):
        return int.from_bytes(CMAC.new(key, tweak.to_bytes(8) + message, module).digest())

    options = {"cipher": "speck64-128", "key": key}
    sealed = board.encrypt(data, mode="ctr", iv=omac(0, iv).to_bytes(8), **options).data
    tag = (omac(0, iv) ^ omac(1, aad) ^ omac(2, sealed)).to_bytes(8)
    both_ways(board, data, sealed, tag, mode="eax", iv=iv, aad=aad, **options)
