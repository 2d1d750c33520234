"""Source codes that stand for constants."""

from vcvt._tables.formats import WORD, float_bits, ones

LITERAL = 255

_INTEGERS = {128 + n: n for n in range(65)} | {192 + n: -n for n in range(1, 17)}
_FLOATS = dict(enumerate(("0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"), 240))

INLINE_TEXT = {code: str(number) for code, number in _INTEGERS.items()} | _FLOATS


def inline_bits(code: int, width: int) -> int:
    """What an operand of that width reads. An integer is raw bits, even in a float operand."""
    return _INTEGERS[code] & WORD if code in _INTEGERS else float_bits(float(_FLOATS[code]), width)


_CODES = {width: {inline_bits(code, width) & ones(width): code for code in INLINE_TEXT} for width in (16, 32)}


def constant_code(bits: int, width: int) -> int:
    """The inline constant with these bits, or else LITERAL."""
    return _CODES[width].get(bits, LITERAL)
