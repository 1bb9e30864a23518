"""Parts that ciphers, modes and the engine share."""
