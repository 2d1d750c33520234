"""The libraries' casts on f32 bits. They use only integers, so the host's flags cannot matter.

They share nothing with the emulator's rounders, so that a diff of the two tests both, and no rule of a GPU
changes a library. Numba widens every result to 64 bits. Narrowing each with `u32` lets LLVM use
32-bit lanes.
"""

from typing import Any

import numpy as np
from numba import types
from numpy import uint32 as u32
from numpy.typing import NDArray

from vcvt.fast import BYTES_OUT, WORDS_IN, WORDS_OUT, Bytes, Words, inline, kernel

_HALVES_OUT = types.uint16[::1]
_SIGN, _MAGNITUDE, _INFINITY, _MANTISSA = 0x80000000, 0x7FFFFFFF, 0x7F800000, 0x007FFFFF


@inline
def _in_place(magnitude: Any, smallest_normal: Any) -> tuple[Any, Any]:
    """The result's code with 23 mantissa bits, and 1 if a subnormal's shift lost any."""
    exponent, significand = u32(magnitude & _INFINITY), u32(magnitude & _MANTISSA | (1 << 23))
    raised = max(exponent, smallest_normal)
    shift = min(u32(u32(raised - exponent) >> 23), u32(31)) & 31
    shifted = u32(significand >> shift)
    return u32(shifted + raised - smallest_normal), u32(u32(shifted << shift) != significand)


@inline
def _nearest_even(fixed_point: Any, dropped: Any) -> Any:
    odd = u32(fixed_point >> dropped) & 1
    return u32(u32(fixed_point + (1 << dropped >> 1) - 1 + odd) >> dropped)


@kernel(WORDS_IN, WORDS_IN, WORDS_IN, BYTES_OUT)
def ck_narrow(values: Words, seeds: Words, constants: Words, codes: Bytes) -> None:
    """No seeds means nearest even. `ck._Constants` names the constants."""
    smallest, normal, largest, dropped, padding, overflow_code, nan_code, zero_sign = constants
    dropped, padding = dropped & 31, padding & 31
    for index in range(values.size):
        magnitude, sign = u32(values[index] & _MAGNITUDE), u32((values[index] >> 24) & 0x80)
        fixed_point, lost = _in_place(magnitude, normal)
        if seeds.size:
            # The seed lands on the source's own last place, so what lies below that never carries.
            seed = u32(seeds[index] << padding) & ((1 << dropped) - 1)
            code = u32(u32(fixed_point + seed) >> dropped)
        else:
            code = _nearest_even(u32(fixed_point | lost), dropped)
        code = u32(0) if magnitude < smallest else code
        code = overflow_code if magnitude > largest else code
        code = nan_code if magnitude > u32(_INFINITY) else code
        codes[index] = code | (sign if code else u32(sign & zero_sign))


@kernel(WORDS_IN, types.uint32, WORDS_OUT)
def clamp_finite(values: Words, largest: int, clamped: Words) -> None:
    for index in range(values.size):
        magnitude = u32(values[index] & _MAGNITUDE)
        limited = min(magnitude, u32(largest)) if magnitude < u32(_INFINITY) else magnitude
        clamped[index] = values[index] & _SIGN | limited


@kernel(WORDS_IN, types.boolean, _HALVES_OUT)
def to_bfloat16(values: Words, truncate: bool, bits: NDArray[np.uint16]) -> None:
    for index in range(values.size):
        value = values[index]
        finite = u32(value >> 16) if truncate else _nearest_even(value, 16)
        special = u32((value >> 16) | u32(value & 0xFFFF != 0))
        bits[index] = special if value & _INFINITY == _INFINITY else finite


@kernel(WORDS_IN, _HALVES_OUT)
def to_half(values: Words, bits: NDArray[np.uint16]) -> None:
    for index in range(values.size):
        magnitude = u32(values[index] & _MAGNITUDE)
        fixed_point, lost = _in_place(magnitude, u32((127 - 14) << 23))
        rounded = min(_nearest_even(u32(fixed_point | lost), 13), u32(0x7C00))
        nan = u32(0x7E00 | ((magnitude >> 13) & 0x3FF))
        bits[index] = ((values[index] >> 16) & 0x8000) | (nan if magnitude > u32(_INFINITY) else rounded)
