"""Key, plaintext and ciphertext, from FIPS 197."""

ANSWERS = {
    "aes128": (
        "000102030405060708090a0b0c0d0e0f",
        "00112233445566778899aabbccddeeff",
        "69c4e0d86a7b0430d8cdb78070b4c55a",
    ),
}
