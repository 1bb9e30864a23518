"""A small model checker on z3. It knows nothing of ciphers."""
