"""Each preset against answers of the implementation that it is named for."""

import pytest

from speckbox.messages.presets import PRESETS, with_preset
from tests.server.support import SONNET, SONNET_HEX

SPECK64_KEY = "0001020308090a0b1011121318191a1b"
SPECK64_BLOCK = "2d4375747465723b", "8b024e4548a56f8c"
#: By preset: cipher, mode, key, IV, plaintext, ciphertext.
ANSWERS = {
    # Their FPGA's output.
    "de-meyer-ross": [
        (None, None, "0201000a09081211101a1918", "735e10b6445d", SONNET.encode().hex(), SONNET_HEX)
    ],
    # Linux's crypto/testmgr.h.
    "nsa-linux": [("speck64-128", "ecb", SPECK64_KEY, None, *SPECK64_BLOCK)],
    # TestVectors/speck.txt, simon.txt and simeck.txt.
    "cryptopp": [
        ("speck64-128", "ecb", SPECK64_KEY, None, *SPECK64_BLOCK),
        ("simon64-128", "ecb", SPECK64_KEY, None, "756e64206c696b65", "7aa0dfb920fcc844"),
        ("simeck32-64", "ecb", "1918111009080100", None, "65656877", "770d2c76"),
        (
            *("speck64-96", "ctr", "c72cbd543750780fbcd5cb64", "e4fe17997b0f8028"),
            *("2f75d63915e9e524d98df7f6f5b32ffb", "ab692394fb3a7b7d4a356673075c947e"),
        ),
    ],
    # The Arduino Cryptography Library's TestSpeck.ino.
    "rustcrypto-arduino": [
        (
            *("speck128-128", "ecb", "0f0e0d0c0b0a09080706050403020100", None),
            *("6c617669757165207469206564616d20", "a65d9851797832657860fedf5c570d18"),
        )
    ],
}


@pytest.mark.parametrize("preset", [each.id for each in PRESETS])
def test_a_preset_gives_its_own_answers(board, preset):
    for cipher, mode, key, iv, plaintext, ciphertext in ANSWERS[preset]:
        options = {"cipher": cipher, "mode": mode, "key": key, "iv": iv, "padding": "none"}
        result = board.encrypt(bytes.fromhex(plaintext), **with_preset(options, preset))
        assert result.data.hex() == ciphertext


def test_the_designers_count_up_the_first_word_of_the_iv(board):
    """So an IV of one less than their block reaches that block second."""
    options = {"cipher": "speck64-128", "mode": "ctr", "key": SPECK64_KEY, "iv": "2c4375747465723b"}
    keystream = board.encrypt(bytes(16), **with_preset(options, "nsa-linux")).data
    assert keystream[8:].hex() == SPECK64_BLOCK[1]
