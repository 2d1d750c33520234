"""f16 and bf16 to codes, rounded to nearest even on 16-bit lanes: twice as many to a vector as f32."""

from vcvt.isa import F32, Format
from vcvt.machine import SCALE_BIAS
from vcvt.simd.lanes import Lanes
from vcvt.simd.narrowing import NarrowingConstants, finish


def halves_codes(
    source: Format,
    values: Lanes,
    scales: Lanes,
    given: NarrowingConstants[Lanes],
    *,
    reads_subnormals: bool = False,
) -> Lanes:
    """The codes, in memory's order. `scales` are exponent fields, as halves.

    The source's subnormals must all give zero, as those of bf16 do under ORDINARY_SCALES; or with
    `reads_subnormals`, they must lie below the result's normal values. No scale may be NaN.
    """
    places, hidden = source.mantissa_bits, 1 << source.mantissa_bits
    magnitude = values & (source.sign_bit - 1)
    result_places = values.filled(23) - given.dropped_bits
    lowest_normal = scales + (given.smallest_normal >> 23) + (source.bias - F32.bias - SCALE_BIAS)
    all_zero = lowest_normal - result_places - 2  # binades count from the highest that gives only zero
    if reads_subnormals:
        exponent = (magnitude >> places).max(1)
        significand, binade = magnitude - ((exponent - 1) << places), (exponent - all_zero).max(0)
    else:
        significand, binade = (values & (hidden - 1)) | hidden, (magnitude >> places).saturating_sub(all_zero)
    up_to_normal = binade.min(result_places + 2)
    fixed_point = significand * up_to_normal.half_power_of_two()
    units = (fixed_point + (hidden - 1) + ((fixed_point >> places + 1) & 1)) >> places + 1
    rounded = units + ((binade - up_to_normal) << result_places)

    past_infinity = (magnitude - (source.max_code + 1)).pack(signed=True)
    packed = values.pack(signed=True)
    return finish(rounded, past_infinity, packed.filled(0).unless(packed < 0, 0xFF), given).in_order(16)
