"""Parts that the reference ciphers share."""
