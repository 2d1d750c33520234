"""Constants: their bits in an operand, and the source codes that stand for them."""

import math
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from vcvt.errors import VcvtError
from vcvt.isa import BF16, F32, WORD, Format, float_bits, ones

LITERAL = 255

_INTEGERS = {128 + n: n for n in range(65)} | {192 + n: -n for n in range(1, 17)}
_FLOATS = dict(enumerate(("0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"), 240))

_INLINE_VALUES = {float(text): code for code, text in _FLOATS.items()}

INLINE_TEXT = {code: str(number) for code, number in _INTEGERS.items()} | _FLOATS


class ConstantType(NamedTuple):
    """How an operand reads a constant: the format of a float, and the width of an integer."""

    format: Format = F32
    width: int = 32
    has_inline: bool = True


PLAIN = ConstantType()


def inline_bits(code: int, kind: ConstantType) -> int:
    """An integer is raw bits, even in a float operand. In bf16, LLVM truncates 1/(2 pi)."""
    if code in _INTEGERS:
        return _INTEGERS[code] & WORD
    value = float(_FLOATS[code])
    return float_bits(value) >> 16 if kind.format is BF16 else float_bits(value, kind.format)


@cache
def _codes(kind: ConstantType) -> dict[int, int]:
    return {inline_bits(code, kind) & ones(kind.width): code for code in INLINE_TEXT if kind.has_inline}


def constant_code(bits: int, kind: ConstantType) -> int:
    """The inline constant with these bits, or else LITERAL."""
    return _codes(kind).get(bits, LITERAL)


@dataclass(frozen=True)
class Constant:
    """A number as it is written."""

    number: int | float
    is_literal: bool = False  # written `lit(...)`, so it takes a word even where an inline constant would do

    def bits(self, kind: ConstantType) -> int:
        if isinstance(self.number, float):
            inline = None if self.is_literal else _INLINE_VALUES.get(self.number)
            return inline_bits(inline, kind) if inline else _nearest_bits(self.number, kind.format)
        if not -(1 << (kind.width - 1)) <= self.number <= ones(kind.width):
            raise VcvtError(f"{self.number:#x} does not fit this {kind.width}-bit operand")
        return self.number & ones(kind.width)

    def code(self, kind: ConstantType) -> int:
        return LITERAL if self.is_literal else constant_code(self.bits(kind), kind)

    def modified(self, absolute: bool, negate: bool, kind: ConstantType) -> "Constant":
        """Of an integer, abs and neg change the top bit."""
        if isinstance(self.number, float):
            value = abs(self.number) if absolute else self.number
            return replace(self, number=-value if negate else value)
        sign = 1 << (kind.width - 1)
        return replace(self, number=(self.bits(kind) & ~(sign * absolute)) ^ (sign * negate))


def _nearest_bits(value: float, fmt: Format) -> int:
    """Like LLVM, this rounds a float once, and refuses one that overflows or underflows."""
    exponent = max(math.frexp(value)[1] - 1, fmt.min_exponent)
    rounded = value - math.remainder(value, 2.0 ** (exponent - fmt.mantissa_bits))
    if abs(rounded) > fmt.value(fmt.max_code) or (abs(rounded) < 2.0**fmt.min_exponent and rounded != value):
        raise VcvtError(f"{value} is out of range for {fmt.name}; give its bits in hex")
    return float_bits(math.copysign(rounded, value), fmt)
