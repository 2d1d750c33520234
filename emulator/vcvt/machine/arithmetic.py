"""A conversion's numerics, with every rule's choice made."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from vcvt.isa import F32, FP16_OVFL, ByRule, Format, Instruction, Nan, Rounding, Rules

_Value = TypeVar("_Value")

NEAREST, UP, DOWN, TOWARD_ZERO = range(4)  # as MODE numbers them
SCALE_BIAS, NAN_SCALE = 127, 255


@dataclass(frozen=True)
class Arithmetic:
    """All that decides an element's result, but for its bits, its seed and its scale."""

    source: Format
    result: Format
    rounding: Rounding  # never BY_MODE, unless `direction` is not NEAREST
    direction: int
    nan: Nan
    flushes_inputs: bool
    flushes_outputs: bool
    clamps_overflow: bool
    clamps_infinity: bool
    clamps_past_f32: bool
    omod_exponent: int = 0  # unless it is 0, a zero result is +0
    clamp: bool = False

    @property
    def narrows(self) -> bool:
        return self.result.width < self.source.width


def resolve(value: _Value | ByRule[_Value], rules: Rules) -> _Value:
    while isinstance(value, ByRule):
        value = value.values[rules[value.rule]]
    return value


@lru_cache(maxsize=4096)
def arithmetic_for(instruction: Instruction, rules: Rules, mode: int) -> Arithmetic:
    numerics, result = instruction.numerics, rules.format(instruction.result.format or "")
    rounding = resolve(numerics.rounding, rules)
    direction = (mode >> 2) & 3 if rounding is Rounding.BY_MODE else NEAREST
    keeps_inputs, keeps_outputs = (
        resolve(numerics.inputs, rules).value,
        resolve(numerics.outputs, rules).value << 1,
    )
    clamps = bool(mode & FP16_OVFL) and result is not F32
    return Arithmetic(
        rules.format(instruction.sources[0].format or ""),
        result,
        Rounding.NEAREST if rounding is Rounding.BY_MODE and direction == NEAREST else rounding,
        direction,
        resolve(numerics.nan, rules),
        flushes_inputs=bool(keeps_inputs & ~mode),
        flushes_outputs=bool(keeps_outputs & ~mode),
        clamps_overflow=clamps,
        clamps_infinity=clamps and resolve(numerics.clamps_infinity, rules),
        clamps_past_f32=clamps and resolve(numerics.clamps_past_f32, rules),
    )
