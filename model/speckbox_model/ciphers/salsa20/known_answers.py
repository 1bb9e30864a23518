"""Key, plaintext, ciphertext and nonce, from eSTREAM."""

ANSWERS = {
    "salsa20": (
        "80000000000000000000000000000000",
        "0000000000000000000000000000000000000000",
        "4dfa5e481da23ea09a31022050859936da52fcee",
        "0000000000000000",
    ),
}
