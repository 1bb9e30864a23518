"""AES's S-box as arithmetic, in a quarter of the 4-input LUTs that its table takes.

GF(2^8) has a subfield of 16 elements, the nibbles. Each byte is aY + bY^16 for two nibbles a and b.
Its 16th power swaps them, and its 17th, the norm, is a nibble. So its inverse is b and a, each
divided by the norm: three products of nibbles, and a table of 16. Every map here is worked out from
`_Z` and `_Y`.
"""

from collections.abc import Callable
from functools import reduce
from operator import xor
from typing import Any

from migen import Cat, Constant, Replicate, Signal

from speckbox_gateware.parts.part import Part
from speckbox_gateware.parts.sbox import lookup
from speckbox_model.ciphers.aes import SBOX

#: A nibble's bits stand for 1, Z, Z^2 and Z^3. Many pairs work; this one takes few LUTs.
_Z, _Y = 0x5C, 0xFF


def _times(a: int, b: int) -> int:
    """In AES's field."""
    product = 0
    for bit in reversed(range(8)):
        product = product << 1 ^ 0x11B * (product >> 7) ^ a * (b >> bit & 1)
    return product


def _power(a: int, exponent: int) -> int:
    return reduce(_times, [a] * exponent, 1)


def _inverse(a: int) -> int:
    return _power(a, 254)


#: As bytes.
_NIBBLES = [reduce(xor, (_power(_Z, n) * (bits >> n & 1) for n in range(4))) for bits in range(16)]
#: The byte for each pair of nibbles, a below b.
_BYTES = [_times(a, _Y) ^ _times(b, _power(_Y, 16)) for b in _NIBBLES for a in _NIBBLES]
#: The norm is (ab + (a + b)^2 * _WEIGHT) / _SCALE.
_SCALE = _inverse(_power(_Y ^ _power(_Y, 16), 2))
_WEIGHT = _times(_power(_Y, 17), _SCALE)
#: What the affine map makes of each pair of nibbles, without its constant.
_AFFINE = {1 << bit: SBOX[_inverse(_BYTES[1 << bit])] ^ SBOX[0] for bit in range(8)}
_RECIPROCALS = [_NIBBLES.index(_times(_inverse(nibble), _SCALE)) for nibble in _NIBBLES]


def _linear(function: Callable[[int], int], value: Signal) -> Any:
    """An invertible function that is linear over GF(2), as XORs of the bits of `value`."""
    bits = range(len(value))
    images = [function(1 << bit) for bit in bits]
    return Cat(reduce(xor, (value[n] for n in bits if images[n] >> bit & 1)) for bit in bits)


def _on_nibbles(function: Callable[[int], int], value: Signal) -> Any:
    return _linear(lambda bits: _NIBBLES.index(function(_NIBBLES[bits])), value)


class NibbleProduct(Part):
    def __init__(self) -> None:
        super().__init__("nibble_product", "A product in GF(2^4), by shifting and adding.")
        self.a, self.b, self.result = Signal(4), Signal(4), Signal(4)

        # # #

        shifted = [self.b]
        for n in (1, 2, 3):
            shifted.append(self.wire(f"b{n}", _on_nibbles(lambda b: _times(b, _Z), shifted[-1])))
        terms = (Replicate(self.a[n], 4) & b for n, b in enumerate(shifted))
        self.comb += self.result.eq(reduce(xor, terms))


class TowerSbox(Part):
    def __init__(self) -> None:
        super().__init__(
            "sbox",
            "The S-box: the inverse in GF(2^8), then the affine map. A change of basis makes the "
            "byte a pair (a, b) in GF(2^4), whose inverse is (b, a) divided by the pair's norm.",
        )
        self.value, self.result = Signal(8), Signal(8)

        # # #

        pair = self.wire("pair", _linear(_BYTES.index, self.value))
        a, b = pair[:4], pair[4:]
        square = _on_nibbles(lambda n: _times(_times(n, n), _WEIGHT), self.wire("sum", a ^ b))
        norm = self.wire("norm", NibbleProduct().place(self, "a_times_b", a=a, b=b) ^ square)
        reciprocal = lookup(self, _RECIPROCALS, norm, "reciprocal")
        low = NibbleProduct().place(self, "b_over_norm", a=b, b=reciprocal)
        high = NibbleProduct().place(self, "a_over_norm", a=a, b=reciprocal)
        inverse = self.wire("inverse", Cat(low, high))
        self.comb += self.result.eq(_linear(_AFFINE.__getitem__, inverse) ^ Constant(SBOX[0], 8))
