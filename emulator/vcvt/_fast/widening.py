"""8-bit codes to f32."""

from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from vcvt._fast.arrays import Bytes, Words, copy, frozen_words
from vcvt._fast.jit import BYTES_IN, WORDS_IN, WORDS_OUT, kernel
from vcvt._fast.lanes import BLOCK, Lanes, block_loop
from vcvt._machine.arithmetic import Arithmetic
from vcvt._tables.formats import Specials
from vcvt._tables.numerics import Nan

_Field = TypeVar("_Field")

_NO_CODE = 0x100
_SIGN, _INFINITY, _QUIET_NAN = 0x80000000, 0x7F800000, 0x7FC00000


class Constants(NamedTuple, Generic[_Field]):
    added_bits: _Field  # 23 - M, for M mantissa bits
    rebias: _Field
    first_normal_code: _Field
    subnormal_rebias: _Field  # taken from the f32 bits of a subnormal's mantissa
    max_code: _Field
    infinity_code: _Field
    lone_nan_code: _Field
    nan_bits: _Field
    nan_sign: _Field  # the sign bit that a NaN may inherit


@lru_cache(maxsize=512)
def widening_constants(how: Arithmetic) -> Words:
    fmt = how.source
    return frozen_words(
        Constants(
            added_bits=23 - fmt.mantissa_bits,
            rebias=127 - fmt.bias << 23,
            first_normal_code=1 << fmt.mantissa_bits,
            subnormal_rebias=fmt.bias - 1 + fmt.mantissa_bits << 23,
            max_code=fmt.max_code,
            infinity_code=fmt.max_code + 1 if fmt.specials is Specials.IEEE else _NO_CODE,
            lone_nan_code=0x80 if fmt.specials is Specials.ZERO_NAN else _NO_CODE,
            nan_bits=_QUIET_NAN | (_SIGN if how.nan is Nan.NEGATIVE else 0),
            nan_sign=_SIGN if how.nan is Nan.SIGNED else 0,
        )
    )


def _widen(code_bytes: Lanes, unused: Lanes, given: Constants[Lanes]) -> Lanes:
    codes = code_bytes.to_words()
    magnitude, sign = codes & 0x7F, (codes << 24) & _SIGN
    subnormal = (magnitude.int_to_float() - given.subnormal_rebias).max(0)
    bits = ((magnitude << given.added_bits) + given.rebias).unless(
        magnitude < given.first_normal_code, subnormal
    )
    is_nan = (magnitude > given.max_code) | codes.equals(given.lone_nan_code)
    bits = (bits | sign).unless(is_nan, given.nan_bits | (sign & given.nan_sign))
    return bits.unless(magnitude.equals(given.infinity_code), sign | _INFINITY)


_widen_loop = block_loop(_widen, Constants)


@kernel(BYTES_IN, WORDS_IN, WORDS_OUT)
def widen_blocks(codes: Bytes, constants: Words, values: Words) -> None:
    """Whole blocks only."""
    _widen_loop(codes, codes, constants, values)


@kernel(BYTES_IN, WORDS_IN, WORDS_OUT, allocates=True)
def widen_array(codes: Bytes, constants: Words, values: Words) -> None:
    last_codes, last_values = np.zeros(BLOCK, np.uint8), np.empty(BLOCK, np.uint32)
    whole = values.size - values.size % BLOCK
    widen_blocks(codes, constants, values)
    copy(codes[whole:], last_codes)
    widen_blocks(last_codes, constants, last_values)
    copy(last_values, values[whole:])
