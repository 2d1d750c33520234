"""Reads the pieces of one line of assembly: words, numbers and registers."""

import re

from vcvt._asm.constants import INLINE_TEXT, ConstantType, inline_bits
from vcvt._errors import VcvtError, quoted
from vcvt._tables.formats import float_bits, ones
from vcvt._tables.targets import Target

_FLOAT = r"([-+]?)\s*((?:\d+\.\d*|\.\d+)(?:e[-+]?\d+)?|\d+e[-+]?\d+)(?![\w.])"
_INTEGER = r"([-+]?)\s*(0x[0-9a-f]{1,32}|0b[01]{1,64}|0[0-7]{0,32}|[1-9]\d{0,32})(?![\w.])"
_RANGE = r"([vs])\s*\[\s*(\d{1,9})\s*(?::\s*(\d{1,9})\s*)?\]"


class Scanner:
    def __init__(self, text: str, target: Target) -> None:
        self._text = text.lower()
        self._position = 0
        self.target = target

    @property
    def rest(self) -> str:
        return self._text[self._position :].strip()

    def take(self, pattern: str) -> re.Match[str] | None:
        """Steps over the pattern if it comes next."""
        found = re.compile(rf"\s*(?:{pattern})", re.ASCII).match(self._text, self._position)
        if found:
            self._position = found.end()
        return found

    def need(self, pattern: str, what: str) -> re.Match[str]:
        found = self.take(pattern)
        if not found:
            raise self.expected(what)
        return found

    def expected(self, what: str) -> VcvtError:
        return VcvtError(
            f"expected {what}, found {quoted(self.rest) if self.rest else 'the end of the line'}"
        )

    def integer(self, what: str, low: int, high: int) -> int:
        number = self._integer()
        if number is None:
            raise self.expected(what)
        if not low <= number <= high:
            raise VcvtError(f"{what} must be from {low} to {high}, not {number}")
        return number

    def constant(self, kind: ConstantType) -> int | None:
        """The bits of the number that comes next, if one does."""
        if found := self.take(_FLOAT):
            return _constant_bits(found[1] + found[2], kind)
        number, width = self._integer(), kind.width
        if number is None:
            return None
        if 1 << 63 <= number < 1 << 64:  # LLVM reads numbers as signed 64-bit integers
            number -= 1 << 64
        if not -(1 << (width - 1)) <= number <= ones(width):
            raise VcvtError(f"{number:#x} does not fit this {width}-bit operand")
        return number & ones(width)

    def register(self, count: int = 1) -> int:
        """The source code of the first of `count` consecutive registers."""
        if found := self.take(_RANGE):
            name, given = f"{found[1]}{int(found[2])}", int(found[3] or found[2]) - int(found[2]) + 1
        else:
            name, given = self.need(r"([a-z]\w*)\b(?!\s*[:(])", "a register or a constant")[1], 1
        code = self.target.family.register_codes.get(name)
        if code is None:
            raise VcvtError(
                f"{quoted(name)} is no register that this instruction can use on {self.target.name}"
            )
        if given != count:
            wanted = "one register" if count == 1 else f"{count} registers, such as v[0:{count - 1}],"
            raise VcvtError(f"expected {wanted} at {name}")
        return code

    def _integer(self) -> int | None:
        found = self.take(_INTEGER)
        if not found:
            return None
        digits = found[2]
        number = int(digits, 8) if digits.isdigit() and digits.startswith("0") else int(digits, 0)
        return -number if found[1] == "-" else number


def _constant_bits(text: str, kind: ConstantType) -> int:
    """Like LLVM, this rounds a float but refuses one that overflows or underflows."""
    fmt, value = kind.format, float(text)
    if inline := [code for code, spelling in INLINE_TEXT.items() if spelling == text]:
        return inline_bits(inline[0], kind)
    try:
        bits = float_bits(value, fmt)
    except OverflowError:
        bits = fmt.max_code + 1
    subnormal = bits & ~fmt.sign_bit < 1 << fmt.mantissa_bits
    if fmt.is_inf(bits) or (subnormal and fmt.value(bits) != value):
        raise VcvtError(f"{quoted(text)} is out of range for {fmt.name}; give its bits in hex")
    return bits
