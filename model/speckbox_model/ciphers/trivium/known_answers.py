"""Key, plaintext, ciphertext and nonce, from eSTREAM."""

ANSWERS = {
    "trivium": (
        "80000000000000000000",
        "0000000000000000000000000000000000000000",
        "38eb86ff730d7a9caf8df13a4420540dbb7b6514",
        "00000000000000000000",
    ),
}
