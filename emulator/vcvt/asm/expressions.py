"""Integer expressions and symbols, as LLVM's assembler evaluates them."""

import operator
import re
from collections.abc import Callable, Mapping

from vcvt.errors import VcvtError, quoted

INTEGER = r"0x[0-9a-f]{1,32}|0b[01]{1,64}|0[0-7]{0,32}|[1-9]\d{0,32}"
SYMBOL = r"[A-Za-z_.$][\w.$]*"

_LITERAL = re.compile(INTEGER, re.I | re.A)
_TOKEN = re.compile(rf"\d[\w.]*(?:(?<=\d[ep]|\.[ep])[-+]\d+)?|{SYMBOL}|<<|>>|[<>=!]=|<>|&&|\|\||\S", re.I)
_NAMES = re.compile(SYMBOL)
_OPERATOR = re.compile(r"[\d)] ?[-+*/%<>&|^=!]|~|(?<!\w)\(")
_REGISTER = re.compile(r"[vsa]\d*|ttmp\d*|vcc|exec|m0")
_DEEPEST = 50


def _divided(left: int, right: int) -> int:
    """Towards zero, as in C."""
    return abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)


def _comparison(test: Callable[[int, int], bool]) -> Callable[[int, int], int]:
    return lambda left, right: -test(left, right)


# From the loosest to the tightest. Unlike C's, the bitwise operators bind tighter than + and -.
_LEVELS: tuple[dict[str, Callable[[int, int], int]], ...] = (
    {"||": lambda left, right: int(bool(left or right))},
    {"&&": lambda left, right: int(bool(left and right))},
    {
        "==": _comparison(operator.eq),
        "!=": _comparison(operator.ne),
        "<>": _comparison(operator.ne),
        "<": _comparison(operator.lt),
        "<=": _comparison(operator.le),
        ">": _comparison(operator.gt),
        ">=": _comparison(operator.ge),
    },
    {"+": operator.add, "-": operator.sub},
    {"|": operator.or_, "&": operator.and_, "^": operator.xor},
    {
        "*": operator.mul,
        "/": _divided,
        "%": lambda left, right: left - right * _divided(left, right),
        "<<": lambda left, right: left << (right & 63),
        ">>": lambda left, right: left % (1 << 64) >> (right & 63),
    },
)
_BINARY = {name: (level, function) for level, row in enumerate(_LEVELS) for name, function in row.items()}
_UNARY: dict[str, Callable[[int], int]] = {
    "-": operator.neg,
    "+": operator.pos,
    "~": operator.invert,
    "!": lambda value: int(not value),
}
_Parsed = tuple[int, int] | None  # a value, and the index of the token after it


def literal_value(digits: str) -> int:
    """A leading zero means octal."""
    return int(digits, 8) if digits.isdigit() and digits.startswith("0") else int(digits, 0)


def signed_64(number: int) -> int:
    return (number + (1 << 63)) % (1 << 64) - (1 << 63)


class _Tokens:
    def __init__(self, text: str, symbols: Mapping[str, int]) -> None:
        self.found, self._symbols = list(_TOKEN.finditer(text)), symbols
        self.words = [*(each[0] for each in self.found), ""]

    def primary(self, at: int, depth: int = 0) -> _Parsed:
        word = self.words[at]
        if depth > _DEEPEST:
            raise VcvtError(f"this expression is over the limit of {_DEEPEST} levels")
        if word in _UNARY:
            inner = self.primary(at + 1, depth + 1)
            return inner and (signed_64(_UNARY[word](inner[0])), inner[1])
        if word == "(":
            inner = self.expression(at + 1, 0, depth + 1)
            return (inner[0], inner[1] + 1) if inner and self.words[inner[1]] == ")" else None
        if _LITERAL.fullmatch(word):
            return signed_64(literal_value(word)), at + 1
        return (self._symbols[word], at + 1) if word in self._symbols else None

    def expression(self, at: int, loosest: int = 0, depth: int = 0) -> _Parsed:
        """The longest one that starts there."""
        left = self.primary(at, depth)
        while left and self.words[left[1]] in _BINARY:
            level, function = _BINARY[self.words[left[1]]]
            if level < loosest or not (right := self.expression(left[1] + 1, level + 1, depth + 1)):
                break
            try:
                left = signed_64(function(left[0], right[0])), right[1]
            except ZeroDivisionError:
                raise VcvtError("this expression divides by zero") from None
        return left


def value_of(text: str, symbols: Mapping[str, int]) -> int | None:
    """None if it holds anything but integers and those symbols."""
    tokens = _Tokens(text, symbols)
    parsed = tokens.expression(0)
    return parsed[0] if parsed and parsed[1] == len(tokens.found) else None


def known_value(text: str, symbols: Mapping[str, int]) -> int:
    if (value := value_of(text, symbols)) is None:
        raise VcvtError(f"{quoted(text)} is no expression of integers and symbols that are set above")
    return value


def evaluated(operands: str, symbols: Mapping[str, int]) -> str:
    """With a number in place of each expression. Registers, modifiers and plain numbers stay as they are."""
    if not _OPERATOR.search(operands) and symbols.keys().isdisjoint(_NAMES.findall(operands)):
        return operands
    tokens, pieces, copied, at, brackets = _Tokens(operands, symbols), [], 0, 0, 0
    words = tokens.words
    while at < len(tokens.found):
        word, before = words[at], words[at - 1]
        brackets += (word == "[") - (word == "]")
        follows_operand = before[-1:].isalnum() or before in (")", "]")
        is_name = (words[at + 1] == ":" and not brackets) or _REGISTER.fullmatch(word)
        if is_name or (follows_operand and word in ("(", "+", "-")) or before == "@":
            parsed = None
        elif before == "|":  # of abs, which closes with another
            parsed = tokens.primary(at)
        else:
            parsed = None if before in _BINARY else tokens.expression(at)
        if not parsed:
            at += 1
            continue
        if (
            not all(each in ("+", "-") for each in words[at : parsed[1] - 1])
            or words[parsed[1] - 1] in symbols
        ):
            pieces += [operands[copied : tokens.found[at].start()], str(parsed[0])]
            copied = tokens.found[parsed[1] - 1].end()
        at = parsed[1]
    return "".join([*pieces, operands[copied:]])
