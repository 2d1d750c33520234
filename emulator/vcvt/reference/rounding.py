"""One rounder for every format.

A magnitude is placed between two codes of the result's format; each rounding mode then picks one of them.
Codes run on past the largest finite one, so that overflow can be tested after rounding.
"""

from typing import NamedTuple

from vcvt.isa import Format


class Magnitude(NamedTuple):
    """Exactly significand * 2^exponent."""

    significand: int
    exponent: int


class Position(NamedTuple):
    """A magnitude lies remainder / 2^bits of the way from the code `below` to the next."""

    below: int
    remainder: int
    bits: int


def magnitude_of(code: int, fmt: Format) -> Magnitude:
    """Of a finite code, without its sign."""
    exponent, mantissa = divmod(code & ~fmt.sign_bit, 1 << fmt.mantissa_bits)
    if exponent == 0:
        return Magnitude(mantissa, fmt.min_exponent - fmt.mantissa_bits)
    return Magnitude((1 << fmt.mantissa_bits) + mantissa, exponent - fmt.bias - fmt.mantissa_bits)


def locate(magnitude: Magnitude, fmt: Format) -> Position:
    significand, exponent = magnitude
    if significand == 0:
        return Position(0, 0, 0)
    binade = max(significand.bit_length() - 1 + exponent, fmt.min_exponent)
    bits = (binade - fmt.mantissa_bits) - exponent  # how many lie below the result's last place
    units, remainder = divmod(significand << max(-bits, 0), 1 << max(bits, 0))
    return Position(((binade - fmt.min_exponent) << fmt.mantissa_bits) + units, remainder, max(bits, 0))


def is_tie(position: Position) -> bool:
    return 2 * position.remainder == 1 << position.bits


def nearest_even(position: Position) -> int:
    if is_tie(position):
        return position.below + position.below % 2
    return position.below + (2 * position.remainder > 1 << position.bits)


def stochastic(position: Position, seed: int, fraction_bits: int) -> int:
    """Cut the fraction to `fraction_bits`, add as many of the seed's top bits, and truncate."""
    fraction = (position.remainder << fraction_bits) >> position.bits
    random = (seed << fraction_bits) >> 32
    return position.below + ((fraction + random) >> fraction_bits)
