"""Key, plaintext, ciphertext, nonce, associated data and tag.

From Phelix's reference implementation.
"""

ANSWERS = {
    "phelix": (
        "979c012ec130c0dd7c38e8ed747f39f9b710776c6c5a90189590cf3cd8b95359",
        "b7a56a3863ef45b7d7a5601659523f98b65de71ad93dcdd5c03378b62b77e4086126",
        "f1d514267a7fbf2418e9118027ce8a455c9cc5cd54529120fe215ca7c04b11633076",
        "ce2a62bf0c462e23485a4ab1ae9156b8",
        "dc41",
        "ba8ac98823b01022f754c64f8e2e0b04",
    ),
}
