"""The few operations that all instructions are built from, on Python's integers.

These definitions are the plain back end's arithmetic, and they fold constants for the compiling one. Each
takes the width of its last operand, and then its operands. Its caller cuts the result to its width.
"""

import math
from collections.abc import Callable
from fractions import Fraction

from vcvt.isa import F16, F32, F64, Format
from vcvt.machine import DOWN, NEAREST, UP
from vcvt.reference import Magnitude, locate, magnitude_of, nearest_even

FLOAT_FORMATS = {16: F16, 32: F32, 64: F64}


def signed(width: int, bits: int) -> int:
    return bits - (bits >> (width - 1) << width)


def encode(value: Fraction | float, fmt: Format, direction: int = NEAREST) -> int:
    """Rounds once, with the conversions' own rounder. A fraction's denominator is a power of two."""
    is_negative = value < 0 or (isinstance(value, float) and math.copysign(1, value) < 0)
    sign, infinity = fmt.sign_bit if is_negative else 0, fmt.max_code + 1
    if isinstance(value, float) and not math.isfinite(value):
        return fmt.default_nan if math.isnan(value) else sign | infinity
    numerator, denominator = value.as_integer_ratio()
    position = locate(Magnitude(abs(numerator), 1 - denominator.bit_length()), fmt)
    if direction == NEAREST:
        return sign | min(nearest_even(position), infinity)
    is_away = direction == (DOWN if is_negative else UP)
    return sign | min(position.below + (is_away and position.remainder > 0), fmt.max_code + is_away)


def _exact(bits: int, fmt: Format) -> Fraction | float:
    """A float for a zero, which has a sign, and for Inf and NaN."""
    if not 0 < bits & ~fmt.sign_bit <= fmt.max_code:
        return fmt.value(bits)
    significand, exponent = magnitude_of(bits, fmt)
    return Fraction(-significand if bits & fmt.sign_bit else significand) * Fraction(2) ** exponent


def _fma(width: int, direction: int, a: int, b: int, c: int) -> int:
    fmt = FLOAT_FORMATS[width]
    x, y, z = (_exact(each, fmt) for each in (a, b, c))
    if not (math.isfinite(x) and math.isfinite(y)):
        return encode(float(x) * float(y) + float(z), fmt)
    if not math.isfinite(z):
        return c
    if total := Fraction(x) * Fraction(y) + Fraction(z):
        return encode(total, fmt, direction)
    signs = ((a ^ b) & fmt.sign_bit, c & fmt.sign_bit)
    return max(signs) if direction == DOWN else min(signs)


def _integral(rounding: Callable[[Fraction], int]) -> Callable[[int, int], int]:
    def primitive(width: int, bits: int) -> int:
        fmt = FLOAT_FORMATS[width]
        value = _exact(bits, fmt)
        return (
            bits if isinstance(value, float) else encode(Fraction(rounding(value)), fmt) | bits & fmt.sign_bit
        )

    return primitive


def _on_f64(function: Callable[[float], float], at_zero: float) -> Callable[[int, int], int]:
    """Python raises where C gives Inf or NaN."""

    def primitive(width: int, bits: int) -> int:
        try:
            return encode(function(value := F64.value(bits)), F64)
        except (ValueError, ZeroDivisionError):
            return encode(at_zero if value == 0 else math.nan, F64)
        except OverflowError:
            return encode(math.inf, F64)

    return primitive


def _truncated(width: int, bits: int) -> int:
    return int(_exact(bits, FLOAT_FORMATS[width]))


PRIMITIVES: dict[str, Callable[..., int]] = {
    "add": lambda width, a, b: a + b,
    "sub": lambda width, a, b: a - b,
    "mul": lambda width, a, b: a * b,
    "and": lambda width, a, b: a & b,
    "or": lambda width, a, b: a | b,
    "xor": lambda width, a, b: a ^ b,
    "shl": lambda width, a, count: a << count,
    "lshr": lambda width, a, count: a >> count,
    "ashr": lambda width, a, count: signed(width, a) >> count,
    "eq": lambda width, a, b: a == b,
    "ult": lambda width, a, b: a < b,
    "slt": lambda width, a, b: signed(width, a) < signed(width, b),
    "select": lambda width, condition, a, b: a if condition else b,
    "trunc": lambda width, a: a,
    "zext": lambda width, a: a,
    "sext": signed,
    "join": lambda width, low, high: high << width | low,
    "ctpop": lambda width, a: a.bit_count(),
    "ctlz": lambda width, a: width - a.bit_length(),
    "bitreverse": lambda width, a: int(f"{a:0{width}b}"[::-1], 2),
    # On f32 and f64. The bits of a NaN result are not defined here, but in `Floats`.
    "fma": _fma,
    "olt": lambda width, a, b: _exact(a, FLOAT_FORMATS[width]) < _exact(b, FLOAT_FORMATS[width]),
    "oeq": lambda width, a, b: _exact(a, FLOAT_FORMATS[width]) == _exact(b, FLOAT_FORMATS[width]),
    "fpext": lambda width, a: encode(_exact(a, F32), F64),
    "fptrunc": lambda width, direction, a: encode(_exact(a, F64), F32, direction),
    "floor": _integral(math.floor),
    "ceil": _integral(math.ceil),
    "ftrunc": _integral(math.trunc),
    "roundeven": _integral(round),
    # Between 32-bit integers and floats. The value must fit, and an integer becomes an f64.
    "fptosi": _truncated,
    "fptoui": _truncated,
    "sitofp": lambda width, a: encode(Fraction(signed(width, a)), F64),
    "uitofp": lambda width, a: encode(Fraction(a), F64),
    # On f64, for the instructions that are approximate.
    "reciprocal": _on_f64(lambda x: 1 / x if x else math.copysign(math.inf, x), math.inf),
    "sqrt": _on_f64(math.sqrt, 0.0),
    "exp2": _on_f64(math.exp2, 1.0),
    "log2": _on_f64(math.log2, -math.inf),
    "sin": _on_f64(math.sin, 0.0),
}
