"""Key, plaintext and ciphertext, from NESSIE."""

ANSWERS = {
    "serpent128": (
        "80000000000000000000000000000000",
        "00000000000000000000000000000000",
        "264e5481eff42a4606abda06c0bfda3d",
    ),
}
