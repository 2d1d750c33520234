"""f16 and bf16 to codes, rounded to nearest even on 16-bit lanes: twice as many to a vector as f32."""

from vcvt.isa import F32, Format
from vcvt.machine import NAN_SCALE, SCALE_BIAS
from vcvt.simd.lanes import Lanes
from vcvt.simd.narrowing import NarrowingConstants, finish


def halves_codes(source: Format, values: Lanes, scales: Lanes, given: NarrowingConstants[Lanes]) -> Lanes:
    """The codes, in memory's order. `scales` are exponent fields, as halves.

    No subnormal of the source may give a normal result. For bf16 that holds from LEAST_BLOCK_SCALE up.
    """
    places, hidden = source.mantissa_bits, 1 << source.mantissa_bits
    magnitude = values & (source.sign_bit - 1)
    if source.bias == F32.bias:  # its subnormals give zero, however they are read
        exponent, significand = magnitude >> places, (values & (hidden - 1)) | hidden
    else:
        exponent = (magnitude >> places).max(1)
        significand = magnitude - ((exponent - 1) << places)
    result_places = values.filled(23) - given.dropped_bits
    lowest_normal = scales + (given.smallest_normal >> 23) + (source.bias - F32.bias - SCALE_BIAS)
    # Binades are counted from the highest one that rounds to zero throughout.
    binade = (exponent - (lowest_normal - result_places - 2)).max(0)
    up_to_normal = binade.min(result_places + 2)
    fixed_point = significand * up_to_normal.half_power_of_two()
    units = (fixed_point + (hidden - 1) + ((fixed_point >> places + 1) & 1)) >> places + 1
    rounded = units + ((binade - up_to_normal) << result_places)

    past_infinity = (magnitude - (source.max_code + 1)).unless(scales.equals(NAN_SCALE), 1).pack(signed=True)
    packed = values.pack(signed=True)
    return finish(rounded, past_infinity, packed.filled(0).unless(packed < 0, 0xFF), given).in_order(16)
