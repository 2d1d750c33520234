"""Any format to f16, bf16 or f32, with a scale and every rounding. It works on integers alone."""

from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from vcvt.isa import WORD, Nan, Rounding, Seeds, Specials
from vcvt.machine import DOWN, NAN_SCALE, SCALE_BIAS, UP, Arithmetic
from vcvt.simd.lanes import Lanes, Words, frozen_words
from vcvt.simd.narrowing import seed_field

_Field = TypeVar("_Field")

_NO_CODE = WORD
_GUARD = 2  # bits below an f32's last place, so that even an exact result has a place to round at


class GeneralConstants(NamedTuple, Generic[_Field]):
    source_sign: _Field  # just above the codes, where they have none
    source_mantissa_bits: _Field
    source_max: _Field
    source_infinity: _Field
    source_lone_nan: _Field
    least_input: _Field  # smaller magnitudes are flushed
    rebias: _Field
    dropped_bits: _Field
    nearest: _Field  # this and the next three are all ones or zero
    stochastic: _Field
    away_if_positive: _Field
    away_if_negative: _Field
    fraction_bits: _Field  # that a seed is added to
    seed_shift: _Field
    seed_mask: _Field
    added_mask: _Field  # of the seed's top half, where that is added to the source's bits
    mantissa_bits: _Field
    sign: _Field
    infinity: _Field
    least_output: _Field
    least_signed: _Field  # 1 where a zero result loses its sign
    overflow_code: _Field
    past_f32_code: _Field
    past_f32_exponent: _Field
    infinity_code: _Field
    nan_code: _Field
    nan_sign: _Field  # the sign bit that a NaN may inherit
    payload_mask: _Field
    ceiling: _Field  # 1.0 under clamp, else all ones


@lru_cache(maxsize=1024)
def general_constants(how: Arithmetic) -> Words:
    source, fmt = how.source, how.result
    infinity, has_payload = fmt.max_code + 1, how.nan in (Nan.PAYLOAD, Nan.UNCHANGED)
    quiet = infinity if how.nan is Nan.UNCHANGED else fmt.default_nan & ~fmt.sign_bit
    quiet = fmt.magnitudes - 1 if how.nan is Nan.SIGNED and how.narrows else quiet
    seed_shift, seed_mask = seed_field(how)
    return frozen_words(
        GeneralConstants(
            source_sign=source.magnitudes,
            source_mantissa_bits=source.mantissa_bits,
            source_max=source.max_code,
            source_infinity=source.max_code + 1 if source.specials is Specials.IEEE else _NO_CODE,
            source_lone_nan=source.sign_bit if source.specials is Specials.ZERO_NAN else _NO_CODE,
            least_input=1 << source.mantissa_bits if how.flushes_inputs else 1,
            rebias=fmt.bias + how.omod_exponent - source.bias - source.mantissa_bits - 127 - SCALE_BIAS
            & WORD,
            dropped_bits=23 + _GUARD - fmt.mantissa_bits,
            nearest=WORD * (how.rounding is Rounding.NEAREST),
            stochastic=WORD * (how.rounding is Rounding.STOCHASTIC),
            away_if_positive=WORD * (how.direction == UP),
            away_if_negative=WORD * (how.direction == DOWN),
            fraction_bits=max(23 - fmt.mantissa_bits, 1),
            seed_shift=seed_shift,
            seed_mask=seed_mask,
            added_mask=WORD * (how.seeds is Seeds.ADDED),
            mantissa_bits=fmt.mantissa_bits,
            sign=fmt.sign_bit,
            infinity=infinity,
            least_output=1 << fmt.mantissa_bits if how.flushes_outputs else 0,
            least_signed=int(how.omod_exponent != 0),
            overflow_code=infinity - how.clamps_overflow,
            past_f32_code=infinity - how.clamps_past_f32,
            past_f32_exponent=fmt.bias + 127,
            infinity_code=infinity - how.clamps_infinity,
            nan_code=fmt.default_nan if how.nan is Nan.NEGATIVE else quiet,
            nan_sign=fmt.sign_bit if has_payload or how.nan is Nan.SIGNED else 0,
            payload_mask=(1 << fmt.mantissa_bits) - 1 if has_payload else 0,
            ceiling=fmt.bias << fmt.mantissa_bits if how.clamp else WORD,
        )
    )


def _round(
    significand: Lanes, lost: Lanes, away: Lanes, seeds: Lanes, given: GeneralConstants[Lanes]
) -> Lanes:
    """`lost` is how many more bits than usual fall off, because the result is subnormal."""
    shift = (lost + given.dropped_bits).min(28)
    fraction = (shift.filled(1) << shift) - 1
    to_nearest = (fraction >> 1) + ((significand >> shift) & 1)
    plain = (significand + ((to_nearest & given.nearest) | (fraction & away))) >> shift
    random = (seeds >> given.seed_shift) & given.seed_mask
    by_seed = ((significand >> (lost + _GUARD).min(28)) + random) >> given.fraction_bits
    return plain.unless(given.stochastic < 0, by_seed)


def general_codes(words: Lanes, seeds: Lanes, scales: Lanes, given: GeneralConstants[Lanes]) -> Lanes:
    """Only widening has a scale here, so it multiplies. Only f32 sources have seeds."""
    bits, scales = words.to_words() + ((seeds >> 16) & given.added_mask), scales.to_words()
    magnitude, is_positive = bits & (given.source_sign - 1), (bits & given.source_sign).equals(0)
    field = (magnitude >> given.source_mantissa_bits).max(1)
    # Through a float, exactly, to find the leading bit.
    normal = (magnitude - ((field - 1) << given.source_mantissa_bits)).int_to_float()
    exponent = (normal >> 23) + field + scales + given.rebias
    away = given.away_if_negative.unless(is_positive, given.away_if_positive)
    significand = ((normal & 0x7FFFFF) | 0x800000) << _GUARD
    code = _round(significand, (exponent.filled(1) - exponent).max(0), away, seeds, given)
    code += (exponent - 1).max(0).min(given.infinity >> given.mantissa_bits) << given.mantissa_bits
    limit = given.overflow_code.unless(exponent > given.past_f32_exponent, given.past_f32_code)
    code = code.unsigned_min(
        limit.unless((given.nearest | given.stochastic | away).equals(0), given.infinity - 1)
    )
    code = code.unless((magnitude < given.least_input) | (code < given.least_output), 0)

    is_infinite = magnitude.equals(given.source_infinity)
    is_nan = ((magnitude > given.source_max) ^ is_infinite) | scales.equals(NAN_SCALE)
    is_nan |= bits.equals(given.source_lone_nan) & (given.source_lone_nan > 0)
    sign, top = given.sign.unless(is_positive, 0), exponent.filled(23)
    payload = (
        magnitude << (top - given.source_mantissa_bits) >> (top - given.mantissa_bits)
    ) & given.payload_mask
    result = code.unless(is_infinite, given.infinity_code) | sign.unless(code < given.least_signed, 0)
    result = result.unless(is_nan, given.nan_code | (sign & given.nan_sign) | payload)
    return result.unless(
        (given.ceiling > 0) & (is_nan | (is_positive ^ is_positive.filled(1))), 0
    ).unsigned_min(given.ceiling)
