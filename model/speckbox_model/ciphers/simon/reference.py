"""Simon, after Beaulieu et al., "The SIMON and SPECK Families of Lightweight Block Ciphers"."""

from speckbox_model.ciphers.feistel.reference import FeistelCipher


class Cipher(FeistelCipher):
    """Simon under one key."""

    def _feedback(self, keys: list[int]) -> int:
        word = self._rotate_left(keys[-1], -3)
        if len(keys) == 4:
            word ^= keys[1]
        return word ^ self._rotate_left(word, -1)
