"""Source codes that stand for constants."""

from functools import cache
from typing import NamedTuple

from vcvt._tables.formats import BF16, F32, WORD, Format, float_bits, ones

LITERAL = 255

_INTEGERS = {128 + n: n for n in range(65)} | {192 + n: -n for n in range(1, 17)}
_FLOATS = dict(enumerate(("0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"), 240))

INLINE_TEXT = {code: str(number) for code, number in _INTEGERS.items()} | _FLOATS


class ConstantType(NamedTuple):
    """How an operand reads a constant: the format of a float, and the width of an integer."""

    format: Format = F32
    width: int = 32


PLAIN = ConstantType()


def inline_bits(code: int, kind: ConstantType) -> int:
    """An integer is raw bits, even in a float operand. In bf16, LLVM truncates 1/(2 pi)."""
    if code in _INTEGERS:
        return _INTEGERS[code] & WORD
    value = float(_FLOATS[code])
    return float_bits(value) >> 16 if kind.format is BF16 else float_bits(value, kind.format)


@cache
def _codes(kind: ConstantType) -> dict[int, int]:
    return {inline_bits(code, kind) & ones(kind.width): code for code in INLINE_TEXT}


def constant_code(bits: int, kind: ConstantType) -> int:
    """The inline constant with these bits, or else LITERAL."""
    return _codes(kind).get(bits, LITERAL)
