"""Key, plaintext and ciphertext, from Beierle et al., CRYPTO 2016."""

ANSWERS = {
    "skinny64-64": ("f5269826fc681238", "06034f957724d19d", "bb39dfb2429b8ac7"),
    "skinny64-128": ("9eb93640d088da6376a39d1c8bea71e1", "cf16cfe8fd0f98aa", "6ceda1f43de92b9e"),
    "skinny128-128": (
        "4f55cfb0520cac52fd92c15f37073e93",
        "f20adb0eb08b648a3b2eeed1f0adda14",
        "22ff30d498ea62d7e45b476e33675b74",
    ),
}
