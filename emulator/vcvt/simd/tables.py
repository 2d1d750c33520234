"""Rounds to nearest even on bytes alone, by AVX-512's look-ups in tables of up to 128 bytes (VBMI).

A value's exponent picks a row, and its mantissa a column. Mantissas that round alike at every exponent share
a column, so the table has 6 rows of 17 at most.
"""

import numpy as np

from vcvt.isa import BF16, F32, Format, ones
from vcvt.machine import SCALE_BIAS
from vcvt.simd.lanes import Lanes
from vcvt.simd.narrowing import NarrowingConstants

_MANTISSAS, _BINADES = 1 << BF16.mantissa_bits, 64


def rounded_to_odd(words: Lanes) -> Lanes:
    """f32 to bf16, with the last bit set if any was lost. That rounds to a code just as the f32 does."""
    low, high = _halved(words)
    return high | low.unsigned_min(1)


def _halved(lanes: Lanes) -> tuple[Lanes, Lanes]:
    parts = lanes.viewed(lanes.width // 2)
    return parts.picked(range(0, parts.count, 2)), parts.picked(range(1, parts.count, 2))


def _fields(source: Format, values: Lanes) -> tuple[Lanes, Lanes, Lanes]:
    """Seven bits of mantissa, under a bit that look-ups ignore; the exponent; and the byte with the sign."""
    low, top = _halved(values)
    if source is BF16:
        return low, _halved(values << 1)[1], top
    return _halved(values << 5)[1] | (low & 7).unsigned_min(1), (top >> 2) & 0x1F, top


def looked_up_codes(source: Format, values: Lanes, scales: Lanes, given: NarrowingConstants[int]) -> Lanes:
    """The codes of 64 values, in memory's order. `scales` are bytes.

    It takes bf16 under ORDINARY_SCALES, and f16 without a scale, to a format that has no larger bias.
    """
    places = F32.mantissa_bits - given.dropped_bits
    # Binades count from the highest that gives only zero. Each up to the lowest normal one has its own row.
    lowest_normal, binades = places + 2, np.arange(_BINADES)
    fixed_point, one = (
        np.arange(_MANTISSAS, 2 * _MANTISSAS) << binades[: lowest_normal + 1, None],
        4 * _MANTISSAS,
    )
    bias = F32.bias + 1 - (given.smallest_normal >> F32.mantissa_bits)
    if bias == source.bias:  # the binade below the normal ones then holds the source's subnormals
        fixed_point[-2] = np.arange(_MANTISSAS) << lowest_normal
    units = (fixed_point + one // 2 - 1 + fixed_point // one % 2) // one
    table, columns = np.unique(units, axis=1, return_inverse=True)
    row_starts = binades.clip(0, lowest_normal) * table.shape[1]
    first_codes = ((binades - lowest_normal) << places).clip(0, 0xFF)

    mantissa, exponent, top = _fields(source, values)
    all_zero = scales + (source.bias - bias + 1 - lowest_normal - SCALE_BIAS)
    binade = exponent - all_zero if bias == source.bias else exponent.saturating_sub(all_zero)
    binade = binade.unsigned_min(_BINADES - 1)
    codes = (binade.looked_up(row_starts) + mantissa.looked_up(columns)).looked_up(table)
    codes = codes.saturating_add(binade.looked_up(first_codes)).unsigned_min(given.overflow_code)
    beyond = mantissa.looked_up([given.infinity_code] + [given.nan_code] * (_MANTISSAS - 1))
    codes = codes.unless(exponent.equals(ones(source.exponent_bits)), beyond)
    signs = top if given.sign == 0x80 else top.filled(0).unless(top < 0, 0xFF)
    return codes | (signs & codes.filled(given.sign).unless(codes.equals(0), given.zero_sign))
