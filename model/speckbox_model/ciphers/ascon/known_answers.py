"""Key, plaintext, ciphertext, nonce, associated data and tag.

From Ascon's reference implementation (NIST SP 800-232).
"""

ANSWERS = {
    "ascon-aead128": (
        "000102030405060708090a0b0c0d0e0f",
        "202122232425262728292a2b2c2d2e2f3031",
        "b3b05f0a08c5769749a3b5658bcb1d409c75",
        "101112131415161718191a1b1c1d1e1f",
        "303132333435363738393a3b3c3d3e3f4041",
        "3e4537125e43a411d2ba637f443219ab",
    ),
}
