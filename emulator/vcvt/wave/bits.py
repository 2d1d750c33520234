"""Bit vectors, on which every instruction is written once.

A value is an int where all lanes share it, and a tuple where each has its own. While a kernel is being
compiled it may be a Symbol instead, and an operation on it emits code where it would have computed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Protocol

from vcvt.isa import ones
from vcvt.wave.primitives import PRIMITIVES


class CodeWriter(Protocol):
    def emit(self, primitive: str, width: int, operands: Sequence["Bits"]) -> "Bits":
        """Any of PRIMITIVES, and `ballot`, `spread` and `permute`."""


@dataclass(frozen=True, slots=True)
class Symbol:
    """A value that only the compiled code will know."""

    writer: CodeWriter
    name: str
    has_lanes: bool


def _binary(primitive: str) -> Callable[["Bits", "Bits | int"], "Bits"]:
    return lambda self, other: compute(primitive, self.width, self, self.like(other))


def _shift(primitive: str) -> Callable[["Bits", "Bits | int"], "Bits"]:
    def shift(self: "Bits", count: "Bits | int") -> "Bits":
        count = count.to(self.width) if isinstance(count, Bits) else self.like(count)
        return compute(primitive, self.width, self, count & (self.width - 1))

    return shift


@dataclass(frozen=True, slots=True, eq=False)
class Bits:
    """Arithmetic wraps, `<` and `>` are unsigned, and a shift takes its count modulo the width."""

    width: int
    value: int | tuple[int, ...] | Symbol

    __add__, __sub__, __mul__ = _binary("add"), _binary("sub"), _binary("mul")
    __and__, __or__, __xor__ = _binary("and"), _binary("or"), _binary("xor")
    __lshift__, __rshift__, signed_shift = _shift("shl"), _shift("lshr"), _shift("ashr")

    def __bool__(self) -> bool:
        raise TypeError("an instruction cannot branch on data; use select")

    def __invert__(self) -> "Bits":
        return self ^ -1

    def __neg__(self) -> "Bits":
        return self.like(0) - self

    def __lt__(self, other: "Bits | int") -> "Bits":
        return self.less(other, False)

    def __gt__(self, other: "Bits | int") -> "Bits":
        return self.like(other).less(self, False)

    @property
    def has_lanes(self) -> bool:
        return self.value.has_lanes if isinstance(self.value, Symbol) else isinstance(self.value, tuple)

    @property
    def top(self) -> "Bits":
        return self.less(0, True)

    def like(self, other: "Bits | int") -> "Bits":
        return other if isinstance(other, Bits) else constant(self.width, other)

    def equals(self, other: "Bits | int") -> "Bits":
        return compute("eq", 1, self, self.like(other))

    def less(self, other: "Bits | int", signed: bool) -> "Bits":
        return compute("slt" if signed else "ult", 1, self, self.like(other))

    def min(self, other: "Bits | int", signed: bool) -> "Bits":
        return select(self.less(other, signed), self, other)

    def max(self, other: "Bits | int", signed: bool) -> "Bits":
        return select(self.less(other, signed), other, self)

    def clamped(self, low: int, high: int) -> "Bits":
        return self.max(low, True).min(high, True)

    def to(self, width: int, signed: bool = False) -> "Bits":
        if width == self.width:
            return self
        return compute("trunc" if width < self.width else "sext" if signed else "zext", width, self)

    def field(self, offset: "Bits | int", width: int) -> "Bits":
        return (self >> offset).to(width)

    def with_field(self, offset: "Bits | int", field: "Bits") -> "Bits":
        return self & ~(self.like(ones(field.width)) << offset) | field.to(self.width) << offset

    def parts(self, width: int) -> list["Bits"]:
        return [self.field(offset, width) for offset in range(0, self.width, width)]

    def apply(self, primitive: str) -> "Bits":
        return compute(primitive, self.width, self)

    def lane(self, index: int) -> int:
        """Of a value that is known."""
        assert not isinstance(self.value, Symbol)
        return self.value if isinstance(self.value, int) else self.value[index]


def constant(width: int, number: int) -> Bits:
    return Bits(width, number & ones(width))


TRUE, FALSE = constant(1, 1), constant(1, 0)


def compute(primitive: str, width: int, *operands: Bits) -> Bits:
    if writer := _writer(operands):
        return writer.emit(primitive, width, operands)
    function, mask, given = PRIMITIVES[primitive], ones(width), operands[-1].width
    values = [each.value for each in operands]
    if all(isinstance(each, int) for each in values):
        return Bits(width, function(given, *values) & mask)
    columns = [each if isinstance(each, tuple) else repeat(each) for each in values]
    return per_lane(width, [each & mask for each in map(function, repeat(given), *columns)])


def per_lane(width: int, values: Sequence[int]) -> Bits:
    return Bits(width, values[0] if len(set(values)) == 1 else tuple(values))


def select(condition: Bits, chosen: Bits | int, otherwise: Bits | int) -> Bits:
    """Where both choices are ints, the result has 32 bits."""
    model = next((each for each in (chosen, otherwise) if isinstance(each, Bits)), constant(32, 0))
    if isinstance(condition.value, int):
        return model.like(chosen if condition.value else otherwise)
    return compute("select", model.width, condition, model.like(chosen), model.like(otherwise))


def first_of(*cases: tuple[Bits, Bits | int], otherwise: Bits) -> Bits:
    """The value of the first case whose condition holds."""
    for condition, value in reversed(cases):
        otherwise = select(condition, value, otherwise)
    return otherwise


def join(*parts: Bits) -> Bits:
    """One, two or four parts of one width, the first lowest."""
    if (half := len(parts) // 2) == 0:
        return parts[0]
    low, high = join(*parts[:half]), join(*parts[half:])
    return compute("join", 2 * low.width, low, high)


def ballot(condition: Bits, lanes: int) -> Bits:
    """A bit for each lane, as one value."""
    if not condition.has_lanes:
        return condition.to(lanes, signed=True)
    if writer := _writer([condition]):
        return writer.emit("ballot", lanes, [condition])
    return Bits(lanes, sum(condition.lane(index) << index for index in range(lanes)))


def spread(mask: Bits) -> Bits:
    """Each lane's own bit of a mask."""
    if writer := _writer([mask]):
        return writer.emit("spread", 1, [mask])
    return per_lane(1, [mask.lane(0) >> index & 1 for index in range(mask.width)])


def permute(value: Bits, source: Bits) -> Bits:
    """In each lane, the value of the lane that `source` names there."""
    if not value.has_lanes:
        return value
    if writer := _writer([value, source]):
        return writer.emit("permute", value.width, [value, source])
    sources = source.value if isinstance(source.value, tuple) else [source.lane(0)]
    return per_lane(value.width, [value.lane(each) for each in sources])


def _writer(operands: Sequence[Bits]) -> CodeWriter | None:
    return next((each.value.writer for each in operands if isinstance(each.value, Symbol)), None)
