"""S-boxes from their tables."""

from collections.abc import Sequence
from functools import reduce
from operator import and_, xor
from typing import Any

from migen import Case, Constant, Module, Signal


def lookup(module: Module, table: Sequence[int], value: Any, name: str) -> Signal:
    """`table[value]`, as a `case` statement."""
    result = Signal(max=max(table) + 1, name=name)
    module.comb += Case(value, {n: result.eq(entry) for n, entry in enumerate(table)})
    return result


def sliced(table: Sequence[int], words: Sequence[Any]) -> list[Any]:
    """The S-box on every bit position of `words` at once; `words[0]` has the lowest bits.

    Each output is written as an XOR of products of the inputs.
    """
    ones = Constant(2 ** len(words[0]) - 1, len(words[0]))

    def product(mask: int) -> Any:
        return reduce(and_, [word for n, word in enumerate(words) if mask >> n & 1] or [ones])

    def appears(mask: int, bit: int) -> bool:
        return bool(sum(e >> bit & 1 for value, e in enumerate(table) if value & mask == value) % 2)

    return [
        reduce(xor, (product(mask) for mask in range(len(table)) if appears(mask, bit)))
        for bit in range(len(words))
    ]
