"""Bit vectors of any width, as C++ expressions on 64-bit words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

WORD = 64
ZERO = "0x0ull"


def word_count(width: int) -> int:
    return -(-width // WORD)


def literal(value: int) -> str:
    return f"{value % (1 << WORD):#x}ull"


@dataclass(frozen=True)
class Bits:
    """One expression for each word, lowest first. Every bit past `width` is zero."""

    words: Sequence[str]
    width: int

    @classmethod
    def constant(cls, value: int, width: int) -> Self:
        value %= 1 << width
        return cls([literal(value >> low) for low in range(0, width, WORD)], width)

    @classmethod
    def masked(cls, words: Sequence[str], width: int) -> Self:
        """From words of which the last may have bits past `width`."""
        *whole, last = words
        if width % WORD and last != ZERO:
            last = f"({last} & {literal((1 << width % WORD) - 1)})"
        return cls([*whole, last], width)

    @classmethod
    def flag(cls, condition: str) -> Self:
        return cls([f"uint64_t({condition})"], 1)

    @property
    def any(self) -> str:
        """An expression that is zero only if every bit is."""
        return _either(self.words)

    def window(self, low: int, width: int) -> "Bits":
        """`width` bits from `low` up, with zeros where that lies outside: a slice or a shift."""
        words = []
        for start in range(low, low + width, WORD):
            index, offset = divmod(start, WORD)
            parts = []
            if start < self.width and (word := self._word(index)) != ZERO:
                parts.append(f"({word} >> {offset})" if offset else word)
            if offset and start - offset + WORD < low + width and self._word(index + 1) != ZERO:
                parts.append(f"({self._word(index + 1)} << {WORD - offset})")
            words.append(_either(parts))
        return Bits.masked(words, width) if low + width < self.width else Bits(words, width)

    def _word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ZERO

    def bitwise(self, operator: str, other: "Bits") -> "Bits":
        pairs = zip(self.words, other.words, strict=True)
        return Bits([f"({a} {operator} {b})" for a, b in pairs], self.width)

    def inverted(self) -> "Bits":
        return self.bitwise("^", Bits.constant(-1, self.width))

    def below(self, other: "Bits") -> "Bits":
        """Whether this is the smaller, without sign."""
        (a, b), *higher = zip(self.words, other.words, strict=True)
        less = f"{a} < {b}"
        for a, b in higher:
            less = f"{a} == {b} ? {less} : {a} < {b}"
        return Bits.flag(less)


def choose(condition: str, then: Bits, otherwise: Bits) -> Bits:
    pairs = zip(then.words, otherwise.words, strict=True)
    return Bits([f"({condition} ? {a} : {b})" for a, b in pairs], then.width)


def concatenate(parts: Sequence[Bits]) -> Bits:
    """The first of `parts` is the lowest."""
    width, low, placed = sum(part.width for part in parts), 0, []
    for part in parts:
        placed.append(part.window(-low, width).words)
        low += part.width
    return Bits([_either(column) for column in zip(*placed, strict=True)], width)


def _either(words: Iterable[str]) -> str:
    terms = [word for word in words if word != ZERO] or [ZERO]
    return terms[0] if len(terms) == 1 else f"({' | '.join(terms)})"
