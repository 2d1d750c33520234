"""Reads the pieces of one line of assembly: words, numbers and registers."""

import math
import re
from functools import cache

from vcvt.asm.expressions import INTEGER, literal_value, signed_64
from vcvt.errors import VcvtError, quoted
from vcvt.isa import Target

_FLOAT = r"([-+]?)\s*((?:\d+\.\d*|\.\d+)(?:e[-+]?\d+)?|\d+e[-+]?\d+)(?![\w.])"
_HEX_FLOAT = r"([-+]?)\s*(0x(?:[0-9a-f]+\.?[0-9a-f]*|\.[0-9a-f]+)p[-+]?\d+)(?![\w.])"
_INTEGER = rf"([-+]?)\s*({INTEGER})(?![\w.])"
_RANGE = r"(v|s|ttmp)\s*\[\s*(\d{1,9})\s*(?::\s*(\d{1,9})\s*)?\]"


@cache
def _after_space(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\s*(?:{pattern})", re.ASCII)


def unset_symbol(operand: str) -> VcvtError:
    return VcvtError(f"{quoted(operand)} has a symbol that is not set; put its .set line above")


class Scanner:
    def __init__(self, text: str, target: Target) -> None:
        self._written, self._text = text, text.lower()
        self._position = 0
        self.target = target

    @property
    def rest(self) -> str:
        return self._text[self._position :].strip()

    def take(self, pattern: str) -> re.Match[str] | None:
        """Steps over the pattern if it comes next."""
        found = _after_space(pattern).match(self._text, self._position)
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

    def number(self) -> int | float | None:
        """The number that comes next, if one does."""
        if found := self.take(_FLOAT) or self.take(_HEX_FLOAT):
            text = found[1] + found[2]
            try:
                value = float.fromhex(text) if "x" in text else float(text)
            except OverflowError:
                value = math.inf
            if math.isinf(value):
                raise VcvtError(f"{quoted(text)} is out of range for a float; give its bits in hex")
            return value
        number = self._integer()
        if number is not None and abs(number) < 1 << 64:  # LLVM reads numbers as signed 64-bit integers
            return signed_64(number)
        return number

    def register(self, count: int = 1) -> int:
        """The source code of the first of `count` consecutive registers."""
        code, given = self._register_list() if self.take(r"\[") else self._register_range()
        if given != count:
            family = self.target.family
            name = family.special_sources.get(code) or family.register_names[code]
            bank = "s" if name[0] == "s" else "v"
            wanted = "one register" if count == 1 else f"{count} registers, such as {bank}[0:{count - 1}],"
            raise VcvtError(f"expected {wanted} at {name}")
        return code

    def _register_range(self) -> tuple[int, int]:
        """The first one's code, and how many there are."""
        if found := self.take(_RANGE):
            name, count = f"{found[1]}{int(found[2])}", int(found[3] or found[2]) - int(found[2]) + 1
        elif found := self.take(r"(?:v|s|ttmp)\s*\[[^\]]*?\b[a-z_][^\]]*\]"):
            raise unset_symbol(self._written[found.start() : found.end()].strip())
        else:
            name, count = self.need(r"([a-z]\w*)\b(?!\s*[:(])", "a register or a constant")[1], 1
        family = self.target.family
        for code, special in family.special_sources.items():
            if special in (name, f"src_{name}"):
                return code, 1
        if name not in family.register_codes:
            raise VcvtError(
                f"{quoted(name)} is no register that vcvt models on {self.target.name}; those are "
                f"v0 to v255, s0 to s{family.sgprs - 1}, ttmp0 to ttmp15, vcc_lo, vcc_hi and m0"
            )
        return family.register_codes[name], count

    def _register_list(self) -> tuple[int, int]:
        ranges = [self._register_range()]
        while self.take(","):
            ranges.append(self._register_range())
        self.need(r"\]", "']' after the list of registers")
        first = ranges[0][0]
        if ranges != [(first + step, 1) for step in range(len(ranges))]:
            raise VcvtError("a list must hold single registers, each the one after the last")
        return first, len(ranges)

    def _integer(self) -> int | None:
        found = self.take(_INTEGER)
        if not found:
            return None
        number = literal_value(found[2])
        return -number if found[1] == "-" else number
