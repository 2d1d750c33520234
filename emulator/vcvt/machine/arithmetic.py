"""A conversion's numerics, with every rule's choice made."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from vcvt.isa import (
    CONVERSIONS,
    F32,
    FP16_OVFL,
    ByRule,
    Format,
    Instruction,
    Nan,
    Negative,
    Rounding,
    Rules,
    Seeds,
    Specials,
)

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
    infinity_to_nan: bool = False
    seeds: Seeds = Seeds.WHOLE  # under the others, an element's half is the top half of its seed
    negative: Negative = Negative.MAGNITUDE

    @property
    def narrows(self) -> bool:
        return self.result.width < self.source.width


def plain_arithmetic(source: Format, result: Format) -> Arithmetic:
    """As IEEE 754 converts: to nearest even, with nothing flushed or clamped."""
    return Arithmetic(
        source, result, Rounding.NEAREST, NEAREST, Nan.PAYLOAD, False, False, False, False, False
    )


def resolve(value: _Value | ByRule[_Value], rules: Rules) -> _Value:
    while isinstance(value, ByRule):
        value = value.values[rules[value.rule]]
    return value


def with_clamp(instruction: Instruction, rules: Rules) -> Instruction | None:
    chooser = instruction.with_clamp
    variant = chooser.values[rules[chooser.rule]] if chooser else None
    assert not isinstance(variant, ByRule)
    return variant


@lru_cache(maxsize=256)
def conversions_of(rules: Rules) -> tuple[Instruction, ...]:
    """The target's records, and after them what clamp makes of some under these rules."""
    own = [each for each in CONVERSIONS if each.exists_on(rules.target)]
    clamped = (with_clamp(each, rules) for each in own if each.encodings[rules.target.family].format_clamp)
    return *own, *filter(None, clamped)


@lru_cache(maxsize=4096)
def arithmetic_for(instruction: Instruction, rules: Rules, mode: int) -> Arithmetic:
    numerics, result = instruction.numerics, rules.format(instruction.result.format or "")
    rounding = resolve(numerics.rounding, rules)
    direction = (mode >> 2) & 3 if rounding is Rounding.BY_MODE else NEAREST
    keeps_inputs, keeps_outputs = (
        resolve(numerics.inputs, rules).value,
        resolve(numerics.outputs, rules).value << 1,
    )
    clamps = (bool(mode & FP16_OVFL) or resolve(numerics.always_clamps, rules)) and result is not F32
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
        infinity_to_nan=clamps
        and result.specials is Specials.IEEE
        and resolve(numerics.infinity_to_nan, rules),
        seeds=resolve(numerics.seeds, rules),
        negative=resolve(numerics.negative, rules),
    )
