"""Little-endian words, for the reference ciphers."""

from collections.abc import Iterable


def rotate_left(word: int, count: int, bits: int) -> int:
    word &= (1 << bits) - 1
    count %= bits
    return (word << count | word >> (bits - count)) & (1 << bits) - 1


def to_words(data: bytes, size: int) -> list[int]:
    """Words of `size` bytes; zeros fill the last."""
    return [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]


def to_bytes(words: Iterable[int], size: int) -> bytes:
    return b"".join((word % 256**size).to_bytes(size, "little") for word in words)
