"""f32 to 8-bit codes. One kernel serves every format, target and rule: they are its constants."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from vcvt._fast.arrays import Bytes, Words, copy, frozen_words
from vcvt._fast.jit import BYTES_OUT, WORDS_IN, kernel
from vcvt._fast.lanes import BLOCK, Lanes, block_loop
from vcvt._tables.formats import Format, Specials
from vcvt._tables.rules import Rules

_Field = TypeVar("_Field")

_MAGNITUDE, _EXPONENT, _MANTISSA = 0x7FFFFFFF, 0x7F800000, 0x007FFFFF
_NEAREST, _STOCHASTIC, _WIDE_SEED, _WRAP_NEAREST = range(4)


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


@lru_cache(maxsize=512)
def narrowing_constants(fmt: Format, rules: Rules, fp16_ovfl: bool, stochastic: bool) -> Words:
    dropped = 23 - fmt.mantissa_bits
    if not stochastic:
        rounding = _NEAREST
    elif rules["sr-rounding"] == "wrap-nearest":
        rounding = _WRAP_NEAREST
    else:
        rounding = _WIDE_SEED if rules["sr-subnormal"] == "wide-seed" else _STOCHASTIC
    clamps_infinity = fp16_ovfl and rules["sr-infinity" if stochastic else "pk-infinity"] == "saturate"
    unsigned_zero = fmt.specials is Specials.ZERO_NAN
    return frozen_words(
        Constants(
            rounding=rounding,
            smallest_normal=128 - fmt.bias << 23,
            to_units=fmt.bias - 1 + fmt.mantissa_bits << 23,
            dropped_bits=dropped,
            unused_seed_bits=32 - dropped,
            overflow_code=fmt.max_code + (not fp16_ovfl),
            infinity_code=fmt.max_code + (not clamps_infinity),
            nan_code=0x7F if rules["narrow-nan"] == "keep-sign" and not unsigned_zero else fmt.default_nan,
            zero_sign=0 if unsigned_zero else 0x80,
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


def _loop(rounding: Callable[[Lanes, Lanes, Constants[Lanes]], Lanes]) -> Any:
    def body(values: Lanes, seeds: Lanes, given: Constants[Lanes]) -> Lanes:
        magnitude = values & _MAGNITUDE
        # Overflow, signs and special values are handled on bytes, which takes a quarter of the instructions.
        codes = rounding(magnitude, seeds, given).pack(signed=False).unsigned_min(given.overflow_code)
        past_infinity = (magnitude - _EXPONENT).pack(signed=True)
        signs = values.pack(signed=True) & 0x80
        signs = signs.unless(codes.equals(0), signs & given.zero_sign)
        codes = codes.unless(past_infinity.equals(0), given.infinity_code).unless(
            past_infinity > 0, given.nan_code
        )
        return (codes | signs).in_order()

    return block_loop(body, Constants)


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
