"""Key, plaintext and ciphertext, from Yang et al., CHES 2015."""

ANSWERS = {
    "simeck32-64": ("1918111009080100", "65656877", "770d2c76"),
    "simeck48-96": ("1a19181211100a0908020100", "72696320646e", "f3cf25e33b36"),
    "simeck64-128": ("1b1a1918131211100b0a090803020100", "656b696c20646e75", "45ce69025f7ab7ed"),
}
