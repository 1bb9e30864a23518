"""Simeck, after Yang et al., "The Simeck Family of Lightweight Block Ciphers"."""

from speckbox_model.ciphers.feistel.reference import FeistelCipher


class Cipher(FeistelCipher):
    """Simeck under one key, which the paper writes as t[2], t[1], t[0] above k[0]."""

    def _feedback(self, keys: list[int]) -> int:
        return self._f(keys[1])
