"""f32 to codes of 8 bits or fewer. One kernel serves every format and rule: they are its constants."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from vcvt._fast.arrays import Bytes, Words, copy, frozen_words
from vcvt._fast.jit import BYTES_IN, BYTES_OUT, WORDS_IN, kernel
from vcvt._fast.lanes import BLOCK, Lanes, block_loop
from vcvt._machine.arithmetic import NAN_SCALE, SCALE_BIAS, Arithmetic
from vcvt._tables.formats import WORD, Specials
from vcvt._tables.numerics import Nan, Rounding

_Field = TypeVar("_Field")

_MAGNITUDE, _EXPONENT, _MANTISSA = 0x7FFFFFFF, 0x7F800000, 0x007FFFFF
_NEAREST, _STOCHASTIC, _WIDE_SEED, _WRAP_NEAREST = range(4)
_LOWEST, _HIGHEST = 64, 160  # exponent fields of a scaled value
LEAST_BLOCK_SCALE = SCALE_BIAS - _LOWEST + 1
_ROUNDINGS = {
    Rounding.NEAREST: _NEAREST,
    Rounding.STOCHASTIC: _STOCHASTIC,
    Rounding.WIDE_SEED: _WIDE_SEED,
    Rounding.WRAP_NEAREST: _WRAP_NEAREST,
}


class Constants(NamedTuple, Generic[_Field]):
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


@lru_cache(maxsize=1024)
def narrowing_constants(how: Arithmetic) -> Words:
    fmt, dropped = how.result, 23 - how.result.mantissa_bits
    has_beyond, unsigned_zero = fmt.specials is not Specials.NONE, fmt.specials is Specials.ZERO_NAN
    nan_code = (
        fmt.sign_bit - 1
        if not has_beyond or (how.nan is Nan.SIGNED and not unsigned_zero)
        else fmt.default_nan
    )
    return frozen_words(
        Constants(
            rounding=_ROUNDINGS[how.rounding],
            smallest_normal=128 - fmt.bias << 23,
            to_units=fmt.bias - 1 + fmt.mantissa_bits << 23,
            dropped_bits=dropped,
            unused_seed_bits=32 - dropped,
            overflow_code=fmt.max_code + (has_beyond and not how.clamps_overflow),
            infinity_code=fmt.max_code + (has_beyond and not how.clamps_infinity),
            nan_code=nan_code,
            zero_sign=0 if unsigned_zero else fmt.sign_bit,
            sign=fmt.sign_bit,
            source_precision=WORD << 23 - how.source.mantissa_bits & WORD,
        )
    )


def _split(magnitude: Lanes, given: Constants[Lanes]) -> tuple[Lanes, Lanes]:
    """The magnitude as an f32 in units of the result's last place, and its excess over the lowest binade.

    The excess stays in the exponent field: shifted down by the dropped bits, it completes the code.
    The f32 is never subnormal, so the host's flush-to-zero flags cannot matter.
    """
    excess = (magnitude & _EXPONENT).excess_over(given.smallest_normal)
    return magnitude + given.to_units - excess, excess


def _nearest(magnitude: Lanes, seeds: Lanes, given: Constants[Lanes]) -> Lanes:
    units, excess = _split(magnitude, given)
    return units.float_to_int(nearest_even=True) + (excess >> given.dropped_bits)


def _stochastic(magnitude: Lanes, seeds: Lanes, given: Constants[Lanes]) -> Lanes:
    units, excess = _split(magnitude, given)
    fixed_point = (units + (given.dropped_bits << 23)).float_to_int(nearest_even=False) + excess
    return (fixed_point + (seeds >> given.unused_seed_bits)) >> given.dropped_bits


def _wide_seed(magnitude: Lanes, seeds: Lanes, given: Constants[Lanes]) -> Lanes:
    units, excess = _split(magnitude, given)
    fixed_point = (units + (24 << 23)).float_to_int(nearest_even=False)
    codes = ((fixed_point + (seeds >> 8)) >> 24) + (excess >> given.dropped_bits)
    return codes.unless(fixed_point < 1 << 23, 0)


def _wrap_nearest(magnitude: Lanes, seeds: Lanes, given: Constants[Lanes]) -> Lanes:
    mantissa = (magnitude + (seeds >> given.unused_seed_bits)) & _MANTISSA
    return _nearest((magnitude & _EXPONENT) | mantissa, seeds, given)


def _short_stochastic(magnitude: Lanes, seeds: Lanes, given: Constants[Lanes]) -> Lanes:
    """A 16-bit source keeps no more fraction bits in a subnormal result than in a normal one."""
    units, excess = _split(magnitude, given)
    fixed_point = (units + (given.dropped_bits << 23)).float_to_int(
        nearest_even=False
    ) & given.source_precision
    return (fixed_point + excess + (seeds >> given.unused_seed_bits)) >> given.dropped_bits


def _divided(magnitude: Lanes, scales: Lanes, small_scales: bool) -> Lanes:
    """By the scale, exactly; but held within a range where every format still gives zero or overflows."""
    if small_scales:  # under the others, an f32 subnormal is below that range anyway
        magnitude = magnitude.unless(magnitude < 1 << 23, magnitude.int_to_float() - (149 << 23))
    divisor, highest = (scales - SCALE_BIAS) << 23, (scales + (_HIGHEST - SCALE_BIAS)).min(255) << 23
    return magnitude.max(divisor + (_LOWEST << 23)).min(highest) - divisor


def _finish(rounded: Lanes, past_infinity: Lanes, signs: Lanes, given: Constants[Lanes]) -> Lanes:
    """Overflow, signs and special values are handled on bytes, which takes a quarter of the instructions."""
    codes = rounded.pack(signed=False).unsigned_min(given.overflow_code)
    signs = signs.unless(codes.equals(0), signs & given.zero_sign)
    codes = codes.unless(past_infinity.equals(0), given.infinity_code).unless(
        past_infinity > 0, given.nan_code
    )
    return (codes | signs).in_order()


def _loop(rounding: Callable[[Lanes, Lanes, Constants[Lanes]], Lanes]) -> Any:
    def body(values: Lanes, seeds: Lanes, given: Constants[Lanes]) -> Lanes:
        magnitude = values & _MAGNITUDE
        past_infinity, signs = (magnitude - _EXPONENT).pack(signed=True), values.pack(signed=True) & 0x80
        return _finish(rounding(magnitude, seeds, given), past_infinity, signs, given)

    return block_loop(body, Constants)


def _scaled_loop(rounding: Callable[[Lanes, Lanes, Constants[Lanes]], Lanes], by_block: bool) -> Any:
    def body(values: Lanes, seeds: Lanes, scales: Lanes, given: Constants[Lanes]) -> Lanes:
        magnitude, scales, packed = values & _MAGNITUDE, scales.to_words(), values.pack(signed=True)
        is_nan_scale = (scales - (NAN_SCALE - 1)).pack(signed=True) > 0
        past_infinity = (magnitude - _EXPONENT).pack(signed=True).unless(is_nan_scale, 1)
        signs = packed.filled(0).unless(packed < 0, given.sign)
        return _finish(
            rounding(_divided(magnitude, scales, not by_block), seeds, given), past_infinity, signs, given
        )

    return block_loop(body, Constants, inputs=3, third_by_block=by_block)


_scaled_nearest, _block_scaled_nearest = (_scaled_loop(_nearest, by_block) for by_block in (False, True))
_scaled_stochastic, _block_scaled_stochastic = (
    _scaled_loop(_short_stochastic, by_block) for by_block in (False, True)
)
_nearest_loop, _stochastic_loop = _loop(_nearest), _loop(_stochastic)
_wide_seed_loop, _wrap_nearest_loop = _loop(_wide_seed), _loop(_wrap_nearest)


@kernel(WORDS_IN, WORDS_IN, WORDS_IN, BYTES_OUT)
def narrow_blocks(values: Words, seeds: Words, constants: Words, codes: Bytes) -> None:
    """Whole blocks only. `seeds` has one for each value, or one block that repeats."""
    if constants[0] == _NEAREST:
        _nearest_loop(values, seeds, constants, codes)
    elif constants[0] == _STOCHASTIC:
        _stochastic_loop(values, seeds, constants, codes)
    elif constants[0] == _WIDE_SEED:
        _wide_seed_loop(values, seeds, constants, codes)
    else:
        _wrap_nearest_loop(values, seeds, constants, codes)


@kernel(WORDS_IN, WORDS_IN, WORDS_IN, BYTES_OUT, allocates=True)
def narrow_array(values: Words, seeds: Words, constants: Words, codes: Bytes) -> None:
    """Any length. `seeds` has one for each value, or one for all."""
    last_values, last_seeds = np.zeros(BLOCK, np.uint32), np.empty(BLOCK, np.uint32)
    last_codes, whole = np.empty(BLOCK, np.uint8), codes.size - codes.size % BLOCK
    for lane in range(BLOCK):
        last_seeds[lane] = seeds[min(whole + lane, seeds.size - 1)]
    if seeds.size == 1:
        narrow_blocks(values, last_seeds, constants, codes)
    else:
        narrow_blocks(values, seeds, constants, codes)
    copy(values[whole:], last_values)
    narrow_blocks(last_values, last_seeds, constants, last_codes)
    copy(last_codes, codes[whole:])


@kernel(WORDS_IN, WORDS_IN, WORDS_IN, WORDS_IN, BYTES_OUT)
def narrow_scaled_words(values: Words, seeds: Words, scales: Words, constants: Words, codes: Bytes) -> None:
    """Whole blocks only. `scales` holds exponent fields."""
    if constants[0] == _NEAREST:
        _scaled_nearest(values, seeds, scales, constants, codes)
    else:
        _scaled_stochastic(values, seeds, scales, constants, codes)


@kernel(WORDS_IN, WORDS_IN, BYTES_IN, WORDS_IN, BYTES_OUT)
def narrow_scaled(values: Words, seeds: Words, scales: Bytes, constants: Words, codes: Bytes) -> None:
    """Whole blocks only. A scale for each value; or for each block, and none below LEAST_BLOCK_SCALE."""
    if scales.size == codes.size and constants[0] == _NEAREST:
        _scaled_nearest(values, seeds, scales, constants, codes)
    elif scales.size == codes.size:
        _scaled_stochastic(values, seeds, scales, constants, codes)
    elif constants[0] == _NEAREST:
        _block_scaled_nearest(values, seeds, scales, constants, codes)
    else:
        _block_scaled_stochastic(values, seeds, scales, constants, codes)
