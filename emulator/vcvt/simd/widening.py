"""Codes of 8 bits or fewer to f32."""

from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from vcvt.isa import Nan, Specials
from vcvt.machine import SCALE_BIAS, Arithmetic
from vcvt.simd.lanes import Lanes, Words, frozen_words

_Field = TypeVar("_Field")

_HEADROOM = 4  # exponents below the format's own, which its subnormals take
SAFE_SCALES = range(32, 224)  # under these, every code gives zero or a normal f32


class WideningConstants(NamedTuple, Generic[_Field]):
    shift: _Field  # of the byte that `widen_words` reads
    offset: _Field  # takes a normal code to one with an even rebias, above the subnormals' exponents
    binade: _Field  # the codes in one
    top_shift: _Field
    second_shift: _Field
    top_rebias: _Field
    max_code: _Field
    infinity_code: _Field
    lone_nan_code: _Field
    nan_top: _Field  # the top byte of a NaN
    nan_sign: _Field  # the sign bit that a NaN may inherit


@lru_cache(maxsize=512)
def widening_constants(how: Arithmetic, shift: int = 0) -> Words:
    fmt = how.source
    headroom = _HEADROOM + (127 - fmt.bias) % 2
    return frozen_words(
        WideningConstants(
            shift=shift,
            offset=headroom << fmt.mantissa_bits,
            binade=1 << fmt.mantissa_bits,
            top_shift=fmt.mantissa_bits + 1,
            second_shift=7 - fmt.mantissa_bits,
            top_rebias=(127 - fmt.bias - headroom) // 2,
            max_code=fmt.max_code,
            infinity_code=fmt.max_code + 1 if fmt.specials is Specials.IEEE else 0xFF,  # no magnitude
            lone_nan_code=0x80 if fmt.specials is Specials.ZERO_NAN else 0xFF,  # else a NaN anyway
            nan_top=0xFF if how.nan is Nan.NEGATIVE else 0x7F,
            nan_sign=0x80 if how.nan is Nan.SIGNED else 0,
        )
    )


def _normalised(magnitude: Lanes, given: WideningConstants[Lanes]) -> Lanes:
    """With an exponent and a hidden bit, even if subnormal.

    Each binade of subnormals is a line twice as steep as the one above, and the lowest line is the right one.
    """
    result, offset = magnitude + given.offset, given.offset
    for _ in range(3):
        magnitude, offset = magnitude.saturating_add(magnitude), offset - given.binade
        result = result.unsigned_min(magnitude.saturating_add(offset))
    return result


def _widen(codes: Lanes, given: WideningConstants[Lanes]) -> Lanes:
    """Only the top two bytes of a result can be other than zero, so all the work is on bytes."""
    magnitude, sign = codes & 0x7F, codes & 0x80
    normal, is_zero = _normalised(magnitude, given), magnitude.equals(0)
    top = ((normal >> given.top_shift) + given.top_rebias).unless(is_zero, 0) | sign
    second = (normal << given.second_shift).unless(is_zero, 0)
    is_nan = (magnitude > given.max_code) | codes.equals(given.lone_nan_code)
    is_infinite = magnitude.equals(given.infinity_code)
    top = top.unless(is_nan, (sign & given.nan_sign) | given.nan_top).unless(is_infinite, sign | 0x7F)
    return top.above(second.unless(is_nan, 0xC0).unless(is_infinite, 0x80))


def widen_from_bytes(codes: Lanes, scales: Lanes | None, given: WideningConstants[Lanes]) -> Lanes:
    """A code's sign is its byte's top bit. Unless the code is a zero, its scale is one of SAFE_SCALES."""
    if scales is not None:  # the exponent's last bit lies in the second byte, and its others in the top one
        raised = scales.as_packed() + 1
        given = given._replace(
            offset=raised.filled(0).unless((raised & 1) > 0, given.binade) + given.offset,
            top_rebias=(raised >> 1) + given.top_rebias - (SCALE_BIAS + 1) // 2,
        )
    return _widen(codes.as_packed(), given)


def widen_unsigned(codes: Lanes, given: WideningConstants[Lanes]) -> Lanes:
    """Eight bits of magnitude leave a byte no room. So a code is lowered by steps of the top byte."""
    codes, step = codes.as_packed(), codes.filled(given.binade) << 1
    lowered = codes.unsigned_min((codes & (step - 1)) | step)
    rebias = ((codes - lowered) >> given.top_shift) + given.top_rebias
    is_finite = codes.saturating_sub(given.max_code).equals(0)
    return _widen(
        lowered.filled(0x7F).unless(is_finite, lowered),
        given._replace(top_rebias=rebias, max_code=codes.filled(0x7E)),
    )


def widen_from_words(words: Lanes, unused: Lanes, given: WideningConstants[Lanes]) -> Lanes:
    return _widen(((words >> given.shift) & 0xFF).pack(signed=False), given)
