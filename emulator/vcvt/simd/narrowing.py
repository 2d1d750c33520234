"""f32 to codes of 8 bits or fewer. One design serves every format and rule: they are its constants."""

from collections.abc import Callable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from vcvt.isa import WORD, Nan, Rounding, Seeds, Specials, ones
from vcvt.machine import NAN_SCALE, SCALE_BIAS, Arithmetic
from vcvt.simd.lanes import Lanes, Words, frozen_words

_Field = TypeVar("_Field")

_MAGNITUDE, _EXPONENT, _MANTISSA = 0x7FFFFFFF, 0x7F800000, 0x007FFFFF
NEAREST, STOCHASTIC, WIDE_SEED, WRAP_NEAREST = range(4)
_LOWEST, _HIGHEST = 64, 160  # exponent fields of a scaled value
ORDINARY_SCALES = range(SCALE_BIAS - _LOWEST + 1, NAN_SCALE)  # under these, an f32 subnormal gives zero
_ROUNDINGS = {
    Rounding.NEAREST: NEAREST,
    Rounding.STOCHASTIC: STOCHASTIC,
    Rounding.WIDE_SEED: WIDE_SEED,
    Rounding.WRAP_NEAREST: WRAP_NEAREST,
}


class NarrowingConstants(NamedTuple, Generic[_Field]):
    rounding: _Field
    smallest_normal: _Field  # as f32
    to_units: _Field  # added to f32 bits, it divides by the smallest subnormal
    dropped_bits: _Field  # 23 - M, for M mantissa bits
    unused_seed_bits: _Field  # 32 - dropped_bits
    overflow_code: _Field
    infinity_code: _Field
    nan_code: _Field
    zero_sign: _Field  # the sign bit that a zero may carry
    sign: _Field
    source_precision: _Field  # a mask of the f32 bits that the source's format has
    shift: _Field  # of the byte that a code takes in a word
    seed_shift: _Field  # this and the mask give a scaled conversion its random bits
    seed_mask: _Field


Round = Callable[[Lanes, Lanes, NarrowingConstants[Lanes]], Lanes]


def seed_field(how: Arithmetic) -> tuple[int, int]:
    """A shift and a mask that put the random bits against the bits that an f32 has and the result lacks."""
    dropped = max(23 - how.result.mantissa_bits, 1)
    shift = 16 - (23 - how.source.mantissa_bits) if how.seeds is Seeds.LOW_BITS else 32 - dropped
    counted = {Seeds.WHOLE: WORD, Seeds.ADDED: 0}.get(how.seeds, ones(16) << 16)
    return shift, (counted >> shift) & ones(dropped)


@lru_cache(maxsize=1024)
def narrowing_constants(how: Arithmetic, shift: int = 0) -> Words:
    fmt, dropped = how.result, 23 - how.result.mantissa_bits
    has_beyond, unsigned_zero = fmt.specials is not Specials.NONE, fmt.specials is Specials.ZERO_NAN
    nan_code = (
        fmt.magnitudes - 1
        if not has_beyond or (how.nan is Nan.SIGNED and not unsigned_zero)
        else fmt.default_nan
    )
    seed_shift, seed_mask = seed_field(how)
    return frozen_words(
        NarrowingConstants(
            rounding=_ROUNDINGS[how.rounding],
            smallest_normal=128 - fmt.bias << 23,
            to_units=fmt.bias - 1 + fmt.mantissa_bits << 23,
            dropped_bits=dropped,
            unused_seed_bits=32 - dropped,
            overflow_code=fmt.max_code + (has_beyond and not how.clamps_overflow),
            infinity_code=fmt.default_nan
            if how.infinity_to_nan
            else fmt.max_code + (has_beyond and not how.clamps_infinity),
            nan_code=nan_code,
            zero_sign=0 if unsigned_zero else fmt.sign_bit,
            sign=fmt.sign_bit,
            source_precision=WORD << 23 - how.source.mantissa_bits & WORD,
            shift=shift,
            seed_shift=seed_shift,
            seed_mask=seed_mask,
        )
    )


def _split(magnitude: Lanes, given: NarrowingConstants[Lanes]) -> tuple[Lanes, Lanes]:
    """The magnitude as an f32 in units of the result's last place, and its excess over the lowest binade.

    The excess stays in the exponent field: shifted down by the dropped bits, it completes the code.
    The f32 is never subnormal, so the host's flush-to-zero flags cannot matter.
    """
    excess = (magnitude & _EXPONENT).excess_over(given.smallest_normal)
    return magnitude + given.to_units - excess, excess


def nearest(magnitude: Lanes, seeds: Lanes, given: NarrowingConstants[Lanes]) -> Lanes:
    units, excess = _split(magnitude, given)
    return units.float_to_int(nearest_even=True) + (excess >> given.dropped_bits)


def stochastic(magnitude: Lanes, seeds: Lanes, given: NarrowingConstants[Lanes]) -> Lanes:
    units, excess = _split(magnitude, given)
    fixed_point = (units + (given.dropped_bits << 23)).float_to_int(nearest_even=False) + excess
    return (fixed_point + (seeds >> given.unused_seed_bits)) >> given.dropped_bits


def wide_seed(magnitude: Lanes, seeds: Lanes, given: NarrowingConstants[Lanes]) -> Lanes:
    units, excess = _split(magnitude, given)
    fixed_point = (units + (24 << 23)).float_to_int(nearest_even=False)
    codes = ((fixed_point + (seeds >> 8)) >> 24) + (excess >> given.dropped_bits)
    return codes.unless(fixed_point < 1 << 23, 0)


def wrap_nearest(magnitude: Lanes, seeds: Lanes, given: NarrowingConstants[Lanes]) -> Lanes:
    mantissa = (magnitude + (seeds >> given.unused_seed_bits)) & _MANTISSA
    return nearest((magnitude & _EXPONENT) | mantissa, seeds, given)


def short_stochastic(magnitude: Lanes, seeds: Lanes, given: NarrowingConstants[Lanes]) -> Lanes:
    """A 16-bit source keeps no more fraction bits in a subnormal result than in a normal one."""
    units, excess = _split(magnitude, given)
    fixed_point = (units + (given.dropped_bits << 23)).float_to_int(
        nearest_even=False
    ) & given.source_precision
    return (fixed_point + excess + ((seeds >> given.seed_shift) & given.seed_mask)) >> given.dropped_bits


def _divided(magnitude: Lanes, scales: Lanes) -> Lanes:
    """By the scale, exactly; but held within a range where every format still gives zero or overflows."""
    magnitude = magnitude.unless(magnitude < 1 << 23, magnitude.int_to_float() - (149 << 23))
    divisor, highest = (scales - SCALE_BIAS) << 23, (scales + (_HIGHEST - SCALE_BIAS)).min(255) << 23
    return magnitude.max(divisor + (_LOWEST << 23)).min(highest) - divisor


def finish(rounded: Lanes, past_infinity: Lanes, signs: Lanes, given: NarrowingConstants[Lanes]) -> Lanes:
    """Overflow, signs and special values are handled on bytes, which takes a quarter of the instructions.

    `signs` has the result's sign bit set where the value is negative; its other bits do not count.
    """
    codes = rounded.pack(signed=False).unsigned_min(given.overflow_code)
    signs &= codes.filled(given.sign).unless(codes.equals(0), given.zero_sign)
    codes = codes.unless(past_infinity.equals(0), given.infinity_code).unless(
        past_infinity > 0, given.nan_code
    )
    return codes | signs


def plain_codes(rounding: Round, values: Lanes, seeds: Lanes, given: NarrowingConstants[Lanes]) -> Lanes:
    magnitude = values & _MAGNITUDE
    past_infinity, signs = (magnitude - _EXPONENT).pack(signed=True), values.pack(signed=True)
    return finish(rounding(magnitude, seeds, given), past_infinity, signs, given)


def scaled_codes(
    rounding: Round,
    are_ordinary: bool,
    values: Lanes,
    seeds: Lanes,
    scales: Lanes,
    given: NarrowingConstants[Lanes],
) -> Lanes:
    """It is quicker if the scales `are_ordinary`: all among ORDINARY_SCALES."""
    magnitude, scales, packed = values & _MAGNITUDE, scales.to_words(), values.pack(signed=True)
    past_infinity = (magnitude - _EXPONENT).pack(signed=True)
    if are_ordinary:  # the scale moves the result's range, and leaves the value as it is
        divisor = (scales - SCALE_BIAS) << 23
        given = given._replace(
            smallest_normal=given.smallest_normal + divisor, to_units=given.to_units - divisor
        )
        magnitude = magnitude.max(divisor + (_LOWEST << 23))
    else:
        past_infinity = past_infinity.unless((scales - (NAN_SCALE - 1)).pack(signed=True) > 0, 1)
        magnitude = _divided(magnitude, scales)
    signs = packed.filled(0).unless(packed < 0, 0xFF)
    return finish(rounding(magnitude, seeds, given), past_infinity, signs, given)
